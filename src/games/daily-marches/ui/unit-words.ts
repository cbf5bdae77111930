// A unit's figures and state, in words.
import { NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { Scenario } from '../rules/scenario';
import { WORKS_MULTIPLE } from '../rules/odds';
import { type Board, MOST_FATIGUE, type UnitId } from '../rules/state';
import { canMarch, hexOf, isHeld, strengthOf } from '../rules/units';
import { count, halves, listOf } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import { WORKS_NAMES } from './names';

const ridersOf = ({ leaders }: Scenario, board: Board, unit: UnitId) =>
  leaders.filter((_, leader) => board.leaders[leader] === unit);

/** One that is on the march is not spent until it has moved. */
export const isSpent = (scenario: Scenario, board: Board, id: UnitId) =>
  !canMarch(scenario, board, id) &&
  hexOf(board, id) !== NOWHERE &&
  !board.march?.marchers.some(({ unit }) => unit === id);

/** "Strength 4 of 5, fatigue 3 of 4, disorganised, with Early". */
export function stateWords(scenario: Scenario, board: Board, id: UnitId): string {
  const unit = at(board.units, id);
  const { manpower, fatigue, works } = unit;
  const riders = ridersOf(scenario, board, id).map(({ name }) => name);
  const strength = strengthOf(unit);
  return present([
    `strength ${halves(strength)}${strength < manpower ? ` (${manpower} when in order)` : ''}`,
    `fatigue ${fatigue} of ${MOST_FATIGUE}`,
    unit.exhausted && 'exhausted',
    unit.disorganised && 'disorganised',
    unit.demoralised && 'demoralised',
    works > 0 && `${at(WORKS_NAMES, works)} (×${halves(at(WORKS_MULTIPLE, works))} in defence)`,
    unit.refused && 'flanks refused',
    unit.laying >= 0 && 'to lay a bridge tonight',
    riders.length > 0 && `with ${listOf(riders)}`,
    board.hidden.includes(id) && 'hidden',
    isSpent(scenario, board, id) && (isHeld(scenario, board, id) ? 'held back' : 'too tired to act'),
  ]).join(', ');
}

/** "infantry division, tactics 3, 2 guns". */
export function ratingWords({ units }: Scenario, id: UnitId): string {
  const { arm, size, tactics, guns } = at(units, id);
  return `${arm} ${size}, tactics ${tactics}, ${guns > 0 ? count(guns, 'gun') : 'no guns'}`;
}

export const MAY_RETIRE = 'This cavalry may retire instead of fighting.';

export const percent = (chance: number) => `${Math.round(100 * chance)}%`;
