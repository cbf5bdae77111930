import { clamp } from '../../../engine/clamp';
import { sum } from '../../../engine/lists';
import { crOf, scrOf, seniorOf, spanOf } from '../rules/command';
import type { Scenario } from '../rules/scenario';
import type { Board, Box } from '../rules/state';
import { isWeakened, stepsIn } from '../rules/units';
import { FULL_WEIGHT } from '../rules/battlefield-value';

/** An army in figures. An enemy's are averages, and so are those of an army after a battle yet to be fought. */
export interface Might {
  units: number;
  steps: number;
  commanders: number;
  span: number;
  /** The battle value of its best battlefield, and the hits that this can take. */
  value: number;
  bears: number;
}

export function mightOf(scenario: Scenario, board: Board, box: Box): Might {
  const { units, commanders } = box;
  const span = spanOf(scenario, board, box, seniorOf(scenario, board, commanders)).units;
  const fielded = Math.min(span, units.length);
  // Units are in order, so the first of each arm is its best. One of each is always worth its place.
  const firsts = units.filter((unit, index) => index === 0 || unit >> 1 !== (units[index - 1] ?? 0) >> 1);
  const arms = Math.min(firsts.length, fielded);
  const full = (list: readonly number[]) => sum(list, (unit) => (isWeakened(unit) ? 0 : 1));
  const bears = fielded + Math.min(full(firsts), arms) + Math.min(full(units) - full(firsts), fielded - arms);
  const value = bears + Math.max(arms - 1, 0) * 2;
  return { units: units.length, steps: stepsIn(units), commanders: commanders.length, span, value, bears };
}

/** Its battle value, and a little for a span that recruits could fill. */
export const promiseOf = ({ value, span, units }: Might) => value + Math.max(span - units, 0) * 0.4;

export function meanOf(mights: readonly Might[]): Might {
  const mean = (figure: keyof Might) => sum(mights, (might) => might[figure]) / mights.length;
  return {
    units: mean('units'),
    steps: mean('steps'),
    commanders: mean('commanders'),
    span: mean('span'),
    value: mean('value'),
    bears: mean('bears'),
  };
}

/** Null if the hits leave next to nothing. Units in the box take the places of some that fall. */
export function worn(might: Might, hits: number): Might | null {
  const steps = might.steps - hits;
  if (steps < 0.6) return null;
  const bears = Math.min(might.bears - (hits * might.bears) / might.steps, steps);
  const units = Math.max(Math.min(might.units, steps), 1);
  return { ...might, units, steps, bears, value: (might.value * bears) / might.bears };
}

export interface Outcome {
  chance: number;
  /** The steps that each side can expect to lose in it. */
  attacker: number;
  defender: number;
}

/** The dice, fortune and a doubtful estimate together spread the margin about as a logistic curve of this scale. */
const SPREAD = 1.75;

/** The chance of a significant victory. */
export const chanceOfRout = (edge: number) => 1 / (1 + Math.exp((3.5 - edge) / SPREAD));

/** How an attack with that edge in value would go, if won and if not. A garrison is given by its steps. */
export function clash(edge: number, attacker: Might, defender: Might | undefined, garrison: number) {
  const odds = Math.exp((edge - 0.5) / SPREAD);
  const chance = odds / (1 + odds);
  const fielded = (might: Might | undefined) => (might ? Math.min(might.units, might.span) : 0);
  const hits = (margin: number, winners: number, bears: number) =>
    Math.min(margin, bears, winners < FULL_WEIGHT ? winners : Infinity);
  const returned = (dealt: number, bears: number) => clamp(dealt / 2 - 0.35, 0, bears);
  const bears = (defender?.bears ?? 0) + garrison;
  const dealt = hits(0.5 + (SPREAD * Math.log1p(odds)) / chance, fielded(attacker), bears);
  const taken = hits(
    (SPREAD * Math.log1p(1 / odds)) / (1 - chance + 1e-9) || 1,
    fielded(defender) + Math.sign(garrison),
    attacker.bears,
  );
  const won: Outcome = { chance, attacker: returned(dealt, attacker.bears), defender: dealt };
  const lost: Outcome = { chance: 1 - chance, attacker: taken, defender: returned(taken, bears) };
  return { won, lost };
}

export function ablestFirst(scenario: Scenario, board: Board, commanders: readonly number[]): number[] {
  const rank = (id: number) => crOf(board, id) * 2 + scrOf(scenario, id);
  return commanders.toSorted((a, b) => rank(b) - rank(a));
}
