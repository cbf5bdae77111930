// What extended and forced marches do to the men.
import { at, sum } from '../../../engine/lists';
import { change, type Game, tell } from './game';
import { lose } from './losses';
import type { Scenario } from './scenario';
import { type Board, MOST_FATIGUE, type UnitId } from './state';
import { hasWeather, isCavalry } from './units';

export interface MarchTerm {
  kind: 'union-infantry' | 'irregular' | 'heat' | 'fatigue' | 'exhausted';
  value: number;
}

export const FACES = [1, 2, 3, 4, 5, 6];

/** What is added to the die if the unit marches now. Null if no roll is due. */
export function extendedMarchTerms(scenario: Scenario, board: Board, unit: UnitId): MarchTerm[] | null {
  const { fatigue, exhausted } = at(board.units, unit);
  const reached = Math.min(MOST_FATIGUE, fatigue + 1);
  if (reached < (exhausted ? 2 : 3)) return null;
  const { side, irregular } = at(scenario.units, unit);
  const terms: MarchTerm[] = [];
  if (side === 'union' && !isCavalry(scenario, unit)) terms.push({ kind: 'union-infantry', value: 1 });
  if (irregular) terms.push({ kind: 'irregular', value: 1 });
  if (hasWeather(board, 'heat')) terms.push({ kind: 'heat', value: 1 });
  if (exhausted && reached > 2) terms.push({ kind: 'exhausted', value: reached === MOST_FATIGUE ? 3 : 1 });
  else if (reached === MOST_FATIGUE) terms.push({ kind: 'fatigue', value: 1 });
  return terms;
}

/** The least totals that disorganise a unit, and that cost it 1 manpower as well. */
export const STRAGGLING = 6;
const BREAKING = 8;

const effectOf = (total: number, wasDisorganised: boolean) => ({
  disorganised: total >= STRAGGLING && !wasDisorganised,
  lost: total >= BREAKING || (total >= STRAGGLING && wasDisorganised) ? 1 : 0,
});

/** The chances that a march begun now disorganises the unit, and that it costs 1 manpower. */
export function marchRisk(scenario: Scenario, board: Board, unit: UnitId) {
  const terms = extendedMarchTerms(scenario, board, unit);
  if (!terms) return { disorganised: 0, loss: 0 };
  const { fatigue, disorganised } = at(board.units, unit);
  const spent = fatigue === MOST_FATIGUE;
  const modifier = sum(terms, ({ value }) => value);
  const effects = FACES.map((die) => effectOf(die + modifier, disorganised || spent));
  return {
    disorganised: spent ? 1 : sum(effects, (effect) => Number(effect.disorganised)) / 6,
    loss: sum(effects, ({ lost }) => lost) / 6,
  };
}

export function rollExtendedMarch(game: Game, unit: UnitId, terms: MarchTerm[]): void {
  const die = game.dice.roll();
  const effect = effectOf(die + sum(terms, ({ value }) => value), at(game.state.units, unit).disorganised);
  tell(game, { type: 'extended-march', side: game.state.active, unit, die, terms, ...effect });
  if (effect.disorganised) change(game, unit, { disorganised: true });
  lose(game, [unit], effect.lost, 'stragglers');
}

export const forcedPoints = (die: number) => Math.max(2, die);
/** The least on a forced march's second die that costs 1 manpower. */
export const FORCED_LOSS = 5;

/** Gives the movement points gained. */
export function rollForcedMarch(game: Game, unit: UnitId): number {
  const dice = [game.dice.roll(), game.dice.roll()];
  const [points, lost] = [forcedPoints(at(dice, 0)), at(dice, 1) >= FORCED_LOSS ? 1 : 0];
  tell(game, { type: 'forced-march', side: game.state.active, unit, dice, points, lost });
  change(game, unit, { disorganised: true });
  lose(game, [unit], lost, 'stragglers');
  return points;
}
