// What a player may order, gathered as he would be offered it.
import { at, best, lastOf, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { ActionOf, Move } from './actions';
import { canMove, movesFor } from './marches';
import { holdsEnemy } from './move-refusal';
import { capOf, whyNot } from './prospects';
import type { Scenario } from './scenario';
import { banAgainst } from './special/bans';
import { type Block, canFight } from './state';
import type { View } from './view';

export interface Offer {
  move: Move;
  to: AreaId;
  cap: number;
  attack: boolean;
  by: 'road' | 'rail' | 'sea';
}

/** Where a stack can go, the cheapest and shortest way first. An attack leaves behind those that may not make it. */
export function offersFor(scenario: Scenario, view: View, stack: readonly Readonly<Block>[]): Offer[] {
  const offerOf = (move: Move): Offer => {
    const to = lastOf(move.path);
    const { order } = at(move.orders, 0);
    const by = order === 'rail' || order === 'sea' ? order : 'road';
    return { move, to, by, cap: capOf(view, move), attack: holdsEnemy(view, to) };
  };
  const together = movesFor(scenario, view, stack).map(offerOf);
  const targets = view.stacks[enemyOf(view.active)].flatMap((blocks, area) => (blocks > 0 ? area : []));
  const attacks = targets.flatMap((area) => {
    const able = stack.filter((block) => canFight(block) && !banAgainst(scenario, view, block.id, area));
    const moves = able.length < stack.length ? movesFor(scenario, view, able) : [];
    return moves.map(offerOf).filter(({ to }) => to === area);
  });
  return [...together, ...attacks].sort(
    (a, b) =>
      a.cap - b.cap ||
      Number(b.by === 'road') - Number(a.by === 'road') ||
      a.move.path.length - b.move.path.length,
  );
}

export const samePath = (a: Offer, b: Offer) => a.by === b.by && a.move.path.join() === b.move.path.join();

/** The best of the offers by each road, by rail and by sea. */
export const distinctRoutes = (offers: readonly Offer[]) =>
  offers.filter(
    (each) =>
      each === offers.find((other) => (each.by === 'road' ? samePath(each, other) : other.by === each.by)),
  );

export const ownBlocksAt = (view: View, area: AreaId) => view.own.filter((block) => block.area === area);

export const moversAt = (view: View, area: AreaId) => ownBlocksAt(view, area).filter(canMove);

/** The stacks that can still move, the strongest first. */
export function waitingIn(view: View): AreaId[] {
  const strength = (area: AreaId) => sum(moversAt(view, area), ({ sp }) => sp);
  return unique(view.own.filter(canMove).map(({ area }) => area)).sort((a, b) => strength(b) - strength(a));
}

/** For each area that can be probed, the probe by the best-rated block. */
export function bestProbes({ units }: Scenario, probes: readonly ActionOf<'probe'>[]) {
  return unique(probes.map(({ area }) => area)).flatMap(
    (area) =>
      best(
        probes.filter((probe) => probe.area === area),
        ({ block }) => at(units, block).rating,
      ) ?? [],
  );
}

/** Why those of a stack that could attack an area cannot go there, and the ban if that is why. */
export function obstacleTo(scenario: Scenario, view: View, stack: readonly Readonly<Block>[], area: AreaId) {
  const fighters = stack.filter(canFight);
  const refusal = whyNot(scenario, view, fighters.length > 0 ? fighters : stack, area);
  const [ban] = fighters.flatMap(({ id }) => banAgainst(scenario, view, id, area) ?? []);
  return { refusal, ban: refusal === 'attack-banned' ? ban : undefined };
}
