import { at, noughts, ranked } from '../../../engine/lists';
import { type AreaId, distances, type GameMap } from '../../../engine/map';
import { type BySide, bySide, enemyOf, ofSide, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import { loseStep } from './pieces';
import type { Scenario } from './scenario';
import { countStacks, isInfantry, OFF_MAP, type Stacks, type State } from './state';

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
  return control[area] === side && !ofSide(stacks, enemyOf(side))[area];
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
  // The computer asks it often, so it is a flood of its own, which keeps no distances.
  const enemies = ofSide(stacks, enemyOf(side));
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

const HOMEWARD = new WeakMap<GameMap, BySide<GameMap['roads']>>();

/** The roads from each area, those towards the side's sources first. */
function homewardRoads({ map, sources }: Scenario, side: Side): GameMap['roads'] {
  let known = HOMEWARD.get(map);
  if (!known) {
    known = bySide((each) => {
      const away = distances(map, sources[each]);
      return map.roads.map((roads) => ranked(roads, (to) => -at(away, to)));
    });
    HOMEWARD.set(map, known);
  }
  return ofSide(known, side);
}

const [SUPPLIED, SEARCHED] = [1, 2];

/** The same as `suppliedAreas`, for a few areas: it looks for one way home from each. */
export function quickSupplyTest(scenario: Scenario, { control, stacks }: Ground, side: Side) {
  const enemies = ofSide(stacks, enemyOf(side));
  const roads = homewardRoads(scenario, side);
  const known = noughts(control.length);
  const isOpen = (area: AreaId) => !enemies[area] && control[area] === side;
  for (const source of ofSide(scenario.sources, side)) if (isOpen(source)) known[source] = SUPPLIED;
  const searched: AreaId[] = [];
  const leadsHome = (area: AreaId): boolean => {
    if (known[area]) return known[area] === SUPPLIED;
    if (!isOpen(area)) return false;
    known[area] = SEARCHED;
    searched.push(area);
    for (const to of roads[area] ?? []) if (leadsHome(to)) return true;
    return false;
  };
  return (area: AreaId): boolean => {
    const supplied = area !== OFF_MAP && leadsHome(area);
    // All that was searched is joined to this area, and fares as it does.
    for (let each; (each = searched.pop()) !== undefined;) if (supplied) known[each] = SUPPLIED;
    return supplied;
  };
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
