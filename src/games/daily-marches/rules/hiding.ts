// The secret set-up. A hidden unit is off the board until it is shown, so that no other rule can tell where it is.
import { type Dice, drawFrom } from '../../../engine/dice';
import { hexDistance } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { SeatOrTable } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import { change, type Game, tell } from './game';
import type { Scenario } from './scenario';
import type { State, UnitId, View } from './state';
import { hexOf, onMap, sideOfUnit } from './units';

export const SIGHT = 2;

export function deploy(game: Game, hexes: readonly AreaId[]): void {
  const { scenario, state } = game;
  state.hiddenAt = hexes;
  tell(game, { type: 'deployed', side: state.active, hexes });
  const enemy = enemyOf(state.active);
  for (const unit of onMap(scenario, state, enemy)) search(game, enemy, hexOf(state, unit));
}

export function show(game: Game, unit: UnitId): void {
  const { state } = game;
  const index = state.hidden.indexOf(unit);
  const hex = at(state.hiddenAt, index);
  state.hidden = state.hidden.toSpliced(index, 1);
  state.hiddenAt = state.hiddenAt.toSpliced(index, 1);
  if (state.hidden.length === 0) state.unsearched = [];
  change(game, unit, { hex });
  tell(game, { type: 'revealed', side: sideOfUnit(game.scenario, unit), unit, hex });
}

/** Shows what a unit of that side would find from a hex, and says whether there was anything. */
export function search(game: Game, side: Side, from: AreaId): boolean {
  const { scenario, state } = game;
  if (state.hidden.length === 0 || scenario.deployment?.side === side) return false;
  const isSeen = (hex: AreaId) => hexDistance(scenario.hexes, from, hex) <= SIGHT;
  const found = state.hidden.filter((_, index) => isSeen(at(state.hiddenAt, index)));
  const empty = state.unsearched.filter(isSeen);
  state.unsearched = state.unsearched.filter((hex) => !isSeen(hex));
  if (empty.length > 0) tell(game, { type: 'searched', side, hexes: empty });
  for (const unit of found) show(game, unit);
  return found.length > 0;
}

export const view = ({ deployment }: Scenario, state: State, viewer: SeatOrTable): View => ({
  ...state,
  viewer,
  hiddenAt: viewer === deployment?.side ? state.hiddenAt : [],
});

export function imagine({ deployment }: Scenario, { viewer, ...state }: View, dice: Dice): State {
  if (state.step === 'deployment' || viewer === deployment?.side) return state;
  return { ...state, hiddenAt: state.hidden.map(() => drawFrom(dice, state.unsearched)) };
}
