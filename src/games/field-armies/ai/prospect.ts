// The best thing that one army could do with its next move.
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { isFortification, type Scenario } from '../rules/scenario';
import { gunboatsFor, WORKS } from '../rules/battlefield-value';
import { explore, type Visit } from './approaches';
import { type Field, guardOf } from './field';
import { clash, type Might } from './might';
import type { Force } from './position';
import type { Survey } from './survey';

export interface Prospect {
  target: AreaId;
  gain: number;
  rp: number;
  afloat: boolean;
}

/** What an RP might have bought elsewhere, in VP. */
export const RP = 0.45;

/** At the capital he allows for the enemy being so much stronger than he looks. */
export const DREAD = 4;

/** A slim chance is worth a thought only when the war hangs on it. */
export const isHopeless = (edge: number, prize: number) => edge < (prize > 100 ? -9 : -5);

/** What a turn out of supply costs: its hits, and the reinforcements that cannot come. */
export function famine({ barren, step, temper }: Survey, side: Side, area: AreaId, might: Might): number {
  if (!barren[side][area]) return 0;
  const hits = Math.max(might.units / 4, 1);
  return (hits * 1.5 + (might.steps <= hits ? 1 : 0)) * step * temper.thrift;
}

export const worksOf = (scenario: Scenario, defender: Side, area: AreaId, { standing, garrisons }: Field) =>
  (standing[area]?.redoubt || isFortification(scenario, area) ? WORKS : 0) +
  (garrisons[area] ? gunboatsFor(scenario, defender, area) : 0);

export function gainFrom(
  survey: Survey,
  field: Field,
  force: Force,
  target: AreaId,
  rp: number,
  obstacle: number,
): number {
  const { scenario, home, worth, step } = survey;
  const { side, area: start, might } = force;
  const guard = guardOf(survey, field, target);
  const prize = (guard ?? home[target]) === side ? 0 : (worth[target] ?? 0);
  if (guard === side || (!guard && prize === 0)) return 0;

  // An army too small to leave a garrison gives up the city that it stands in.
  const bound = home[start] !== side && !field.garrisons[start] && might.units < 2;
  const hunger = famine(survey, side, target, might) - famine(survey, side, start, might);
  const price = rp * RP + (bound ? (worth[start] ?? 0) : 0) + Math.max(hunger, 0);
  if (!guard) return prize - price;

  const defender = field.standing[target];
  const garrison = field.garrisons[target] ?? 0;
  // By next turn an army in a city will have left a garrison, and called up the gunboats.
  const settles =
    defender &&
    !garrison &&
    survey.isCity[target] &&
    defender.might.units >= 2 &&
    (side === survey.side || !force.ready) &&
    survey.board.phase !== 'reinforcements';
  const works =
    worksOf(scenario, guard, target, field) + (settles ? gunboatsFor(scenario, guard, target) : 0);
  const dread = side !== survey.side && target === scenario.capital ? DREAD : 0;
  const edge = dread + might.value - (defender?.might.value ?? 0) - garrison - works - obstacle;
  if (isHopeless(edge, prize)) return 0;
  const { won, lost } = clash(edge, might, defender?.might, garrison);
  const spoils = prize + (Math.max(won.defender, garrison) - won.attacker) * step;
  return won.chance * spoils + lost.chance * (lost.defender - lost.attacker) * step - price;
}

export function prospectOf(
  survey: Survey,
  field: Field,
  force: Force,
  reach: number,
  note?: Visit,
): Prospect {
  const prospect = { target: force.area, gain: 0, rp: 0, afloat: false };
  explore(survey, field, force, reach, (target, rp, obstacle, way) => {
    note?.(target, rp, obstacle, way);
    if (!survey.isCity[target] && !field.standing[target]) return;
    const gain = gainFrom(survey, field, force, target, rp, obstacle);
    if (gain <= prospect.gain) return;
    prospect.target = target;
    prospect.gain = gain;
    prospect.rp = rp;
    prospect.afloat = way !== 'foot';
  });
  return prospect;
}
