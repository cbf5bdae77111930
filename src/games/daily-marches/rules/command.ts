// Leaders: their radius, whom they lead and where they may ride.
import { hexDistance, NOWHERE } from '../../../engine/hexes';
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import type { Scenario } from './scenario';
import { type Board, type LeaderId, NOBODY, type UnitId } from './state';
import { canActivate, hexOf, isCavalry, leaderHex, onMap, strengthAt } from './units';
import { ANY_ZONE, has, OCCUPIED, presenceOf } from './zones';

export const RADIUS = 3;
export const DAWN_RIDE = 10;

/** Whether so many steps join two hexes, clear of the enemy and of his zones where no friend stands. */
function isTraced(scenario: Scenario, board: Board, side: Side, from: AreaId, to: AreaId, steps: number) {
  const { hexes } = scenario;
  if (from === NOWHERE || to === NOWHERE) return false;
  const away = hexDistance(hexes, from, to);
  if (away <= 1 || away > steps) return away <= steps;
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const spare = new Map<AreaId, number>();
  function leadsOn(hex: AreaId, left: number): boolean {
    for (let index = hex * 6; index < hex * 6 + 6; index++) {
      const next = hexes.around[index] ?? NOWHERE;
      if (next === to) return true;
      if (next === NOWHERE || hexDistance(hexes, next, to) >= left || (spare.get(next) ?? 0) >= left)
        continue;
      spare.set(next, left);
      const blocked = has(enemy, next, OCCUPIED | ANY_ZONE) && strengthAt(scenario, board, next, side) === 0;
      if (!blocked && leadsOn(next, left - 1)) return true;
    }
    return false;
  }
  return leadsOn(from, steps);
}

export const inRadius = (scenario: Scenario, board: Board, leader: LeaderId, hex: AreaId) =>
  isTraced(scenario, board, at(scenario.leaders, leader).side, leaderHex(board, leader), hex, RADIUS);

export const leadersOf = (scenario: Scenario, side: Side) => scenario.leadersOf[side];

/** The units that he could activate now. A grand division needs all its corps leaders, and uses their radii. */
export function leadable(scenario: Scenario, board: Board, leader: LeaderId): UnitId[] {
  const { kind, units, corps } = at(scenario.leaders, leader);
  const isNear = (hex: AreaId) => inRadius(scenario, board, leader, hex);
  if (kind !== 'grand-division')
    return units.filter((unit) => canActivate(scenario, board, unit) && isNear(hexOf(board, unit)));
  if (!corps.every((each) => isNear(leaderHex(board, each)))) return [];
  const led = corps.map((each) => leadable(scenario, board, each));
  return units.filter((unit) => led.some((each) => each.includes(unit)));
}

export function mayRideWith(scenario: Scenario, leader: LeaderId, unit: UnitId): boolean {
  const { kind, side, units } = at(scenario.leaders, leader);
  if (kind !== 'army' && kind !== 'artillery') return units.includes(unit);
  const facts = at(scenario.units, unit);
  return facts.side === side && !isCavalry(scenario, unit) && (kind === 'army' || facts.guns > 0);
}

/** The units that he may transfer to at dawn. */
export function dawnRides(scenario: Scenario, board: Board, leader: LeaderId): UnitId[] {
  const { side } = at(scenario.leaders, leader);
  if (!board.transferable.includes(leader)) return [];
  const from = leaderHex(board, leader);
  return scenario.unitsOf[side].filter(
    (unit) =>
      unit !== board.leaders[leader] &&
      mayRideWith(scenario, leader, unit) &&
      isTraced(scenario, board, side, from, hexOf(board, unit), DAWN_RIDE),
  );
}

/** He, and the army, artillery and grand division leaders who ride with his unit and may ride with that one. */
export function partyOf(scenario: Scenario, board: Board, leader: LeaderId, unit: UnitId): LeaderId[] {
  const { chief } = at(scenario.leaders, leader);
  return scenario.leaders.flatMap(({ kind }, id) => {
    const follows = kind === 'army' || kind === 'artillery' || id === chief;
    const comes = follows && board.leaders[id] === board.leaders[leader] && mayRideWith(scenario, id, unit);
    return id === leader || comes ? id : [];
  });
}

export function transfer(game: Game, leader: LeaderId, unit: UnitId): void {
  const { scenario, state } = game;
  if (state.leaders[leader] === unit) return;
  state.leaders = state.leaders.with(leader, unit);
  if (unit !== NOBODY)
    tell(game, { type: 'transferred', side: at(scenario.leaders, leader).side, leader, unit });
}

/** The leaders with a unit join the nearest other, one of their own if there is any, or failing all a hidden one. */
export function leave(game: Game, left: UnitId, hex: AreaId): void {
  const { scenario, state } = game;
  scenario.leaders.forEach(({ side }, leader) => {
    if (state.leaders[leader] !== left) return;
    const friends = onMap(scenario, state, side).filter((unit) => unit !== left);
    const own = friends.filter((unit) => mayRideWith(scenario, leader, unit));
    const nearness = (unit: UnitId) => -hexDistance(scenario.hexes, hex, hexOf(state, unit));
    const hidden = state.hidden.find((unit) => mayRideWith(scenario, leader, unit));
    transfer(game, leader, best(own.length > 0 ? own : friends, nearness) ?? hidden ?? NOBODY);
  });
}
