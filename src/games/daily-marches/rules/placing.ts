import { NOWHERE } from '../../../engine/hexes';
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { change, type Game, tell } from './game';
import type { UnitId } from './state';
import { isInfantry, sideOfUnit } from './units';
import { ANY_ZONE, has, presenceOf } from './zones';

export function wake({ state }: Game, side: Side): void {
  if (state.resting[side]) state.resting = { ...state.resting, [side]: false };
}

/** Takes units of one side through these hexes. They leave their works, and infantry takes the objectives. */
export function enter(game: Game, stack: readonly UnitId[], entered: readonly AreaId[]): void {
  const { scenario, state } = game;
  if (entered.length === 0 || stack.length === 0) return;
  const side = sideOfUnit(scenario, at(stack, 0));
  const hex = lastOf(entered);
  const enemy = enemyOf(side);
  for (const unit of stack) change(game, unit, { hex, works: 0, refused: false, laying: NOWHERE });
  if (state.resting[enemy] && has(presenceOf(scenario, state, enemy), hex, ANY_ZONE)) wake(game, enemy);
  if (!stack.some((unit) => isInfantry(scenario, unit))) return;
  for (const each of entered) {
    const objective = scenario.objectives.indexOf(each);
    if (objective < 0 || state.control[objective] === side) continue;
    state.control = state.control.with(objective, side);
    tell(game, { type: 'captured', side, turn: state.turn, hex: each });
    wake(game, enemy);
  }
}
