import { at } from '../../../engine/lists';
import { type LongMarch, longMarch } from '../../../engine/long-march';
import { type AreaId, distancesFrom } from '../../../engine/map';
import type { Refusal } from './actions';
import { keepsToOwnGround } from './dummies';
import { usualLinks } from './marches';
import { holdsEnemy } from './move-refusal';
import { attackersOf, obstacleTo, type Offer } from './offers';
import type { Scenario } from './scenario';
import { type Block, isDummy } from './state';
import type { View } from './view';

type Stack = readonly Readonly<Block>[];

/** The way to an area that none of a stack's `offers` reaches, round the enemy as he now stands. */
export function marchTo(
  scenario: Scenario,
  view: View,
  stack: Stack,
  offers: readonly Offer[],
  goal: AreaId,
): LongMarch<Offer> | null {
  if (holdsEnemy(view, goal) && attackersOf(scenario, view, stack, goal).length === 0) return null;
  const unescorted = stack.every(isDummy);
  const isOpen = (from: AreaId, to: AreaId) =>
    !holdsEnemy(view, from) && (!unescorted || keepsToOwnGround(view, [from, to]));
  const legs = offers
    .filter(({ attack, by }) => !attack && by !== 'sea')
    .map((offer) => ({ offer, path: offer.move.path }));
  const march = longMarch(scenario.map, goal, legs, {
    allowance: usualLinks(scenario, stack),
    costOf: (from, to) => (isOpen(from, to) ? 1 : Infinity),
  });
  return march && { ...march, leg: march.leg.offer };
}

/** Why a stack can neither reach an area nor set out for it. Distance alone is no reason. */
export function obstacleToMarch(scenario: Scenario, view: View, stack: Stack, goal: AreaId) {
  const obstacle = obstacleTo(scenario, view, stack, goal);
  if (obstacle.refusal !== 'too-far') return obstacle;
  const isLinked = ({ map }: Scenario) => at(distancesFrom(map, goal), at(stack, 0).area) < Infinity;
  const barred = stack.every(isDummy) ? 'dummy-stays-home' : 'enemy-in-the-way';
  const cutOff = isLinked(scenario.printed ?? scenario) ? 'river-closed' : 'no-link';
  const refusal: Refusal = isLinked(scenario) ? barred : cutOff;
  return { ...obstacle, refusal };
}
