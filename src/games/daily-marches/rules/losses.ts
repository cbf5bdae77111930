import { NOWHERE } from '../../../engine/hexes';
import { at, best } from '../../../engine/lists';
import { plus } from '../../../engine/side';
import { leave } from './command';
import { change, type Game, tell } from './game';
import type { UnitId } from './state';
import { sideOfUnit } from './units';

/** Each point falls on the largest unit. Stragglers are counted apart, since they score nothing. */
export function lose(game: Game, stack: readonly UnitId[], points: number, as: 'losses' | 'stragglers') {
  const { scenario, state } = game;
  for (let left = points; left > 0; left--) {
    const unit = best(stack, (each) => at(state.units, each).manpower) ?? at(stack, 0);
    const { manpower, hex } = at(state.units, unit);
    if (manpower === 0) return;
    const side = sideOfUnit(scenario, unit);
    state[as] = plus(state[as], side, 1);
    change(game, unit, { manpower: manpower - 1, hex: manpower > 1 ? hex : NOWHERE });
    if (manpower > 1) continue;
    tell(game, { type: 'destroyed', side, unit, hex });
    leave(game, unit, hex);
  }
}

export const survivors = ({ state }: Game, stack: readonly UnitId[]) =>
  stack.filter((unit) => at(state.units, unit).manpower > 0);
