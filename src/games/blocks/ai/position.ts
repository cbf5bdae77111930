// A position between two player-turns: who stands where, and how soon each camp could be anywhere else.
import { type AreaId, type GameMap } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { pontoonsDue, pontoonsLeft } from '../rules/special/pontoons';
import type { State } from '../rules/state';
import { groundOf, needsNoSupply, suppliedAreas } from '../rules/supply';
import { today } from '../rules/today';
import { nextTurnOf } from '../rules/upkeep';
import { type Army, armiesOf, type Camp, helpChance } from './armies';

/** Distances are given as if every block marched this many links a turn. */
export const TURN = 3;

/** The links to each area that a camp can reach in a turn, and 0 for the rest. The enemy's blocks end a march. */
function reachOf({ roads }: GameMap, { area: from, pace }: Camp, enemy: Army): number[] {
  const links = new Array<number>(roads.length).fill(0);
  const queue = [from];
  for (const area of queue) {
    const next = (links[area] ?? 0) + 1;
    for (const to of roads[area] ?? []) {
      if (links[to] !== 0 || to === from) continue;
      links[to] = next;
      if (next < pace && (enemy.campAt[to]?.present ?? 0) < 0.5) queue.push(to);
    }
  }
  return links;
}

export const maySail = ({ map }: Scenario, side: Side, { area, wait }: Camp) =>
  side === 'union' && wait < 1 && map.ports.includes(area);

/** A camp that can march. */
export interface Column {
  camp: Camp;
  reach: readonly number[];
  sails: boolean;
}

/** `ordered` says that the active side has given its orders. Otherwise it has yet to begin. */
export function positionOf(printed: Scenario, state: State, ordered: boolean) {
  const scenario = today(printed, state);
  const { campaign, pontoons } = scenario;
  const ground = groundOf(state);
  const nextTurn = bySide((side) =>
    !ordered && side === state.active ? state.turn : nextTurnOf(scenario, state, side),
  );
  const next = state.step === 'deployment' ? campaign.first : ordered ? enemyOf(state.active) : state.active;
  const { armies, battles } = armiesOf(scenario, state, ground, nextTurn);
  // A game that is won outright is judged as if it went on, or the loser would seem to be spared what was to come.
  const isOutright = scenario.objectives.some(
    ({ area, side, suddenDeath }) => suddenDeath && state.control[area] === side,
  );
  const isCounted = state.result !== null && !isOutright;
  const sides: BySide<Standing> = bySide((side) => {
    const mayBridge =
      pontoons?.side === side &&
      pontoonsLeft(scenario, state) > 0 &&
      pontoonsDue(scenario, state) <= nextTurn[side];
    const { map } = mayBridge ? printed : scenario;
    const army = armies[side];
    const columns: Column[] = [];
    for (const camp of army.camps)
      if (camp.mobile > 0.3)
        columns.push({
          camp,
          reach: reachOf(map, camp, armies[enemyOf(side)]),
          sails: maySail(scenario, side, camp),
        });
    const supplied = needsNoSupply(scenario, side) ? () => true : suppliedAreas(scenario, ground, side);
    return {
      army,
      columns,
      turnsLeft: isCounted ? 0 : Math.max(0, campaign.turns - nextTurn[side] + 1),
      cap: campaign.sides[side].cap + 0.6,
      helps: helpChance(scenario, state.leaders, side),
      // A battlefield is cut off by the enemy on it, until he has been driven away.
      isFed: (area: AreaId) =>
        supplied(area) || (!!ground.stacks[enemyOf(side)][area] && !!map.roads[area]?.some(supplied)),
    };
  });
  return { scenario, state, ground, sides, battles, next, nextTurn: nextTurn[next], isOutright, isCounted };
}

export interface Standing {
  army: Army;
  columns: readonly Column[];
  turnsLeft: number;
  cap: number;
  /** The chance that its leader sends help to a battle. */
  helps: number;
  isFed: (area: AreaId) => boolean;
}

export type Position = ReturnType<typeof positionOf>;
