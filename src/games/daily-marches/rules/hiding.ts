// The secret set-up. A hidden unit is off the board until it is shown, so that no other rule can tell where it is.
import { type Dice, drawFrom } from '../../../engine/dice';
import { hexDistance } from '../../../engine/hexes';
import { at, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { SeatOrTable } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import { change, copyOf, type Game, tell } from './game';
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

const isSeen = ({ hexes }: Scenario, from: AreaId, hex: AreaId) => hexDistance(hexes, from, hex) <= SIGHT;

const isSearching = ({ scenario, state }: Game, side: Side) =>
  state.hidden.length > 0 && scenario.deployment?.side !== side;

/** Whether a unit of that side would find any from a hex. */
export const wouldFind = (game: Game, side: Side, from: AreaId) =>
  isSearching(game, side) && game.state.hiddenAt.some((hex) => isSeen(game.scenario, from, hex));

/** Shows what a unit of that side finds from a hex, and says whether there was anything. */
export function search(game: Game, side: Side, from: AreaId): boolean {
  const { scenario, state } = game;
  if (!isSearching(game, side)) return false;
  const hexes = state.unsearched.filter((hex) => isSeen(scenario, from, hex));
  if (hexes.length === 0) return false;
  const found = state.hidden.filter((_, index) => hexes.includes(at(state.hiddenAt, index)));
  state.unsearched = without(state.unsearched, hexes);
  tell(game, { type: 'searched', side, hexes });
  for (const unit of found) show(game, unit);
  return found.length > 0;
}

export function view({ deployment }: Scenario, state: State, viewer: SeatOrTable): View {
  const seen = copyOf(state) as View;
  seen.viewer = viewer;
  if (viewer !== deployment?.side) seen.hiddenAt = [];
  return seen;
}

export function imagine({ deployment }: Scenario, seen: View, dice: Dice): State {
  const state = copyOf(seen);
  if (state.step !== 'deployment' && seen.viewer !== deployment?.side)
    state.hiddenAt = state.hidden.map(() => drawFrom(dice, state.unsearched));
  return state;
}
