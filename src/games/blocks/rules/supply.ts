import { noughts } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import { loseStep } from './pieces';
import type { Scenario } from './scenario';
import { countStacks, isInfantry, type Stacks, type State } from './state';

/** The public facts that supply and retreats turn on. Every view has them. */
export interface Ground {
  control: readonly Side[];
  stacks: Stacks;
}

export function groundOf(state: State): Ground {
  return { control: state.control, stacks: countStacks(state) };
}

/** Controlled by the side, and free of enemy blocks. */
export function isFriendly({ control, stacks }: Ground, side: Side, area: AreaId): boolean {
  return control[area] === side && !stacks[enemyOf(side)][area];
}

/** The length of each area's chain of supply: Infinity where there is none. */
export function supplyLines(scenario: Scenario, { control, stacks }: Ground, side: Side): number[] {
  const enemies = stacks[enemyOf(side)];
  const open = (area: AreaId) => control[area] === side && !enemies[area];
  return distances(scenario.map, scenario.sources[side].filter(open), (exit) => open(exit.to));
}

export function suppliedAreas(
  scenario: Pick<Scenario, 'map' | 'sources'>,
  { control, stacks }: Ground,
  side: Side,
): (area: AreaId) => boolean {
  // It is traced in every upkeep, so it is a flood of its own, which keeps no distances.
  const enemies = stacks[enemyOf(side)];
  const supplied = noughts(control.length);
  const reached = scenario.sources[side].filter((area) => control[area] === side && !enemies[area]);
  for (const source of reached) supplied[source] = 1;
  for (const area of reached) {
    for (const to of scenario.map.roads[area] ?? []) {
      if (supplied[to] || enemies[to] || control[to] !== side) continue;
      supplied[to] = 1;
      reached.push(to);
    }
  }
  return (area) => supplied[area] === 1;
}

export const needsNoSupply = (scenario: Scenario, side: Side) =>
  scenario.hooks.needsNoSupply.some((hook) => hook(scenario, side));

/** `supplied` is for the active side. */
export function checkSupply(game: Game, supplied: (area: AreaId) => boolean): void {
  const { scenario, state, dice } = game;
  const side = state.active;
  if (needsNoSupply(scenario, side)) return;
  for (const block of state.blocks) {
    if (block.side !== side || !isInfantry(block) || block.status !== 'afield') continue;
    if (supplied(block.area)) continue;
    const die = dice.roll();
    const lostStep = die === 6;
    tell(game, { type: 'unsupplied', side, block: block.id, area: block.area, die, lostStep });
    if (lostStep) loseStep(game, block);
  }
}
