// Laying, mending, burning and losing bridges.
import { type Ends, NOWHERE, sameEnds, sideBetween } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import { isRiver } from './ground';
import type { Scenario } from './scenario';
import type { Board, UnitId } from './state';
import { hasWeather, hexOf, isInfantry, sideOfUnit, strengthAt } from './units';

/** The enemy strength that stops a pontoon from being laid, or destroys one. */
export const BRIDGE_BREAKER = 5;

export const bridgeAt = ({ bridges }: Board, ends: Ends) => bridges.find((each) => sameEnds(each.ends, ends));

/** The hexes over a river from this one. */
export function overTheRiver({ hexes }: Scenario, hex: AreaId): AreaId[] {
  const found: AreaId[] = [];
  for (let index = hex * 6; index < hex * 6 + 6; index++) {
    const to = hexes.around[index] ?? NOWHERE;
    if (isRiver(hexes.sides[index]) && hexes.ground[to] !== 'water') found.push(to);
  }
  return found;
}

const fogShelters = (board: Board) => hasWeather(board, 'fog') || hasWeather(board, 'fog', board.turn - 1);

export function hasPontoonFor(scenario: Scenario, board: Board, side: Side, ends: Ends): boolean {
  const riverAt = (where: Ends) => sideBetween(scenario.hexes, ...where)?.river;
  return scenario.campaign.sides[side].pontoons.some(({ river, most, turn }) => {
    const suits = (where: Ends) => river === 'any' || river === riverAt(where);
    const laid = board.bridges.filter(
      (each) => each.kind === 'pontoon' && each.side === side && !each.spare && suits(each.ends),
    );
    return board.turn >= turn && suits(ends) && laid.length < most;
  });
}

export const isOpposed = (scenario: Scenario, board: Board, side: Side, hex: AreaId) =>
  !hasWeather(board, 'fog') && strengthAt(scenario, board, hex, enemyOf(side)) >= BRIDGE_BREAKER;

/** The hexes to which a unit could lay or mend a bridge, if night fell now. The last day has none. */
export function layingSites(scenario: Scenario, board: Board, unit: UnitId): AreaId[] {
  const { hex, fatigue } = at(board.units, unit);
  const side = sideOfUnit(scenario, unit);
  if (hex === NOWHERE || !isInfantry(scenario, unit) || hasWeather(board, 'rain')) return [];
  if (board.turn === scenario.campaign.turns || fatigue > (scenario.special.layingFatigue?.(board) ?? 0))
    return [];
  return overTheRiver(scenario, hex).filter((to) => {
    const bridge = bridgeAt(board, [hex, to]);
    const crossing = sideBetween(scenario.hexes, hex, to)?.crossing ?? 'ford';
    if (isOpposed(scenario, board, side, to)) return false;
    if (bridge) return bridge.kind === 'burnt';
    return crossing === 'ford' && hasPontoonFor(scenario, board, side, [hex, to]);
  });
}

export function layBridge(game: Game, side: Side, ends: Ends, spare = false): void {
  const { state } = game;
  const burnt = bridgeAt(state, ends);
  state.bridges = burnt
    ? state.bridges.filter((each) => each !== burnt)
    : [...state.bridges, { kind: 'pontoon', ends, side, ...(spare && { spare }) }];
  tell(game, { type: 'bridged', side, ends, mended: !!burnt });
}

/** The far ends of the bridges, ferries and pontoons that a unit could burn. */
export function burningSites(scenario: Scenario, board: Board, unit: UnitId): AreaId[] {
  const hex = hexOf(board, unit);
  return overTheRiver(scenario, hex).filter((to) => {
    const bridge = bridgeAt(board, [hex, to]);
    if (bridge) return bridge.kind === 'pontoon' && !fogShelters(board);
    const crossing = sideBetween(scenario.hexes, hex, to)?.crossing;
    return crossing === 'bridge' || crossing === 'ferry';
  });
}

export function destroyBridge(game: Game, side: Side, ends: Ends): void {
  const { state } = game;
  const pontoon = bridgeAt(state, ends);
  state.bridges = pontoon
    ? state.bridges.filter((each) => each !== pontoon)
    : [...state.bridges, { kind: 'burnt', ends }];
  tell(game, { type: 'bridge-destroyed', side, ends });
}

export function destroyReachedPontoons(game: Game): void {
  const { scenario, state } = game;
  for (const bridge of state.bridges) {
    if (bridge.kind !== 'pontoon' || fogShelters(state)) continue;
    const enemy = enemyOf(bridge.side);
    if (bridge.ends.some((hex) => strengthAt(scenario, state, hex, enemy) >= BRIDGE_BREAKER))
      destroyBridge(game, enemy, bridge.ends);
  }
}
