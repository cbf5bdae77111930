// Where the enemy's blocks could go on his next turn, by all that the viewer knows of them.
import { at, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Reach } from '../../../engine/reach';
import { enemyOf, type Side } from '../../../engine/side';
import type { Move } from './actions';
import { estimateAt } from './estimates';
import type { Event } from './events';
import { movesFor } from './marches';
import { muster } from './pieces';
import type { Scenario, Unit } from './scenario';
import { pontoonsDue, pontoonsLeft } from './special/pontoons';
import { canFight, idleCommand, isCavalry, isDummy, isInfantry, stands } from './state';
import { almanacOf } from './today';
import { commanderOf, nextTurnOf } from './upkeep';
import type { View } from './view';

/** All that the viewer has been told. Without it, a face-down block could be any that is not accounted for. */
export type Log = readonly Event[] | undefined;

/**
 * The board as that side would have it for its next orders, with the most CAP that it can roll. With `luck`, every
 * screen of the viewer's fails, and any pontoon is laid.
 */
export function nextOrdersOf(scenario: Scenario, view: View, side: Side, luck: boolean): View {
  const turn = nextTurnOf(scenario, view, side);
  const sameDay = turn === view.turn;
  const bonus = Number(commanderOf(scenario, view.leaders, side) !== null);
  const cap = scenario.campaign.sides[side].cap + bonus + (sameDay ? scenario.conditions.cap[side] : 0);
  let { almanac, stacks } = view;
  if (almanac && !sameDay) almanac = { ...almanac, rows: [...almanac.rows, null] };
  if (luck && view.viewer === enemyOf(side)) {
    const holds = (area: AreaId) => view.own.some((block) => block.area === area && stands(block));
    stacks = { ...stacks, [view.viewer]: stacks[view.viewer].map((_, area) => Number(holds(area))) };
  }
  const hasPontoons = pontoonsLeft(scenario, view) > 0 && pontoonsDue(scenario, view) <= turn;
  if (luck && hasPontoons && scenario.pontoons?.side === side)
    almanac = { ...almanacOf({ almanac }), bridged: [...scenario.crossings.keys()] };
  const command = { ...idleCommand(), cap: Math.max(cap, 0) };
  return { ...view, turn, active: side, step: 'orders', screened: [], origins: [], command, stacks, almanac };
}

/** The moves of some units that stand together, fresh, on such a board. */
export function movesOf(scenario: Scenario, orders: View, units: readonly Unit[], area: AreaId): Move[] {
  const own = units.map((unit) => ({ ...muster(unit), status: 'afield' as const, area }));
  return movesFor(scenario, { ...orders, own }, own);
}

/** The units seen in a stack, and those that its face-down blocks could be. Garrisons are left out. */
function unitsAt(scenario: Scenario, view: View, log: Log, side: Side, area: AreaId) {
  const { units } = scenario;
  const seen = view.faces.flatMap((face) =>
    face.side === side && face.area === area && face.kind !== 'garrison' ? at(units, face.id) : [],
  );
  const known = estimateAt(scenario, view, log, area, side);
  const hidden = known
    ? [...known.sure, ...known.maybe].map((id) => at(units, id))
    : units.filter(
        ({ id, side: owner }) =>
          owner === side &&
          !view.sightings[id]?.lost &&
          !view.due.includes(id) &&
          !view.faces.some((face) => face.id === id),
      );
  const backs = view.backs.filter((back) => back.side === side && back.area === area);
  const garrisons = hidden.filter((unit) => unit.kind === 'garrison' && unit.area === area);
  const dugIn = backs.every(({ entrenched }) => entrenched);
  const fits = (unit: Unit) => unit.kind !== 'garrison' && !isDummy(unit) && !(dugIn && isCavalry(unit));
  return { seen, possible: backs.length > garrisons.length ? hidden.filter(fits) : [] };
}

/** One of each sort that moves and attacks alike. */
function sortsOf({ bans }: Scenario, units: readonly Unit[]): Unit[] {
  const sortOf = ({ id, kind, moves }: Unit) =>
    [kind, moves, bans.map(({ blocks }) => blocks.includes(id))].join();
  return [...new Map(units.map((unit) => [sortOf(unit), unit])).values()];
}

export const stacksOf = (view: View, side: Side) =>
  view.stacks[side].flatMap((blocks, area) => (blocks > 0 ? area : []));

/** The stacks of a side that may hold a block of some sort which could get to an area. */
export function stacksReaching(
  scenario: Scenario,
  view: View,
  log: Log,
  side: Side,
  goal: AreaId,
  ofSort: (unit: Unit) => boolean,
): AreaId[] {
  const orders = nextOrdersOf(scenario, view, side, true);
  if (orders.turn > scenario.campaign.turns) return [];
  return stacksOf(view, side).filter((area) => {
    const { seen, possible } = unitsAt(scenario, view, log, side, area);
    return sortsOf(scenario, [...seen, ...possible].filter(ofSort)).some((unit) =>
      movesOf(scenario, orders, [unit], area).some(({ path }) => lastOf(path) === goal),
    );
  });
}

/** Face-down blocks are taken for ordinary infantry. Whatever needs a faster block, or luck, is doubtful. */
export function reachOf(scenario: Scenario, view: View, log: Log, side: Side, area: AreaId) {
  const { seen, possible } = unitsAt(scenario, view, log, side, area);
  const infantry = possible.filter(isInfantry);
  const slowest = Math.min(...infantry.map(({ moves }) => moves));
  const ordinary = infantry.length > 0 ? infantry.filter(({ moves }) => moves === slowest) : possible;
  const movesBy = (units: readonly Unit[], luck: boolean) => {
    const orders = nextOrdersOf(scenario, view, side, luck);
    return sortsOf(scenario, units).flatMap((unit) => movesOf(scenario, orders, [unit], area));
  };
  const all = [...seen, ...possible];
  const sure = movesBy([...seen, ...ordinary], false);
  const fast = [...sure, ...movesBy(all, false)];
  // Plain cavalry cannot push a screen aside.
  const moves = [...fast, ...movesBy(all.filter(canFight), true)];
  const goals = moves.map(({ path }) => lastOf(path));
  const areas = unique(goals).map((goal): Reach => {
    const first = goals.indexOf(goal);
    const { orders, path } = at(moves, first);
    const marches = !['rail', 'sea'].includes(at(orders, 0).order);
    return {
      area: goal,
      attack: !!view.stacks[enemyOf(side)][goal],
      doubtful: first >= sure.length,
      links: marches ? path.length - 1 : Infinity,
    };
  });
  const within = (moves: number) => unique(goals.slice(0, moves)).length;
  const [bySpeed, byLuck] = [within(fast.length) > within(sure.length), areas.length > within(fast.length)];
  return { areas, bySpeed, byLuck };
}
