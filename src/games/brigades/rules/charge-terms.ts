import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { ChargeResult, Term } from './events';
import { entryOf, type Field } from './field';
import type { Charger } from './half-turn';
import { corpsLeaderAt } from './leaders';
import { conditionTerms } from './manoeuvre';
import type { Unit } from './state';
import { groundAgainst } from './terrain';

/** Each side has its lead first. `shot` gives the stands that a unit has just lost to fire. */
export interface Fight {
  area: AreaId;
  chargers: readonly Charger[];
  defenders: readonly Unit[];
  breakthrough: boolean;
  shot: (unit: Unit) => number;
}

export const standsIn = (units: readonly Unit[]) => sum(units, ({ stands }) => stands);

function commonTerms(field: Field, fight: Fight, own: readonly Unit[], enemy: readonly Unit[]): Term[] {
  const lead = at(own, 0);
  const terms = conditionTerms(field, lead);
  if (lead.status !== 'good') terms.push({ name: 'disordered', value: -1 });
  if (lead.lowOnAmmunition) terms.push({ name: 'low-on-ammunition', value: -1 });
  const shot = sum(own, fight.shot);
  if (shot > 0) terms.push({ name: 'lost-to-fire', value: -shot });
  const hasCorpsLeader = (unit: Unit) => {
    const { corps, division } = entryOf(field, unit);
    return (
      corps !== null &&
      at(field.state.corps, corps).with === division &&
      corpsLeaderAt(field, corps) === unit.area
    );
  };
  if (own.some(hasCorpsLeader)) terms.push({ name: 'corps-leader', value: 1 });
  else if (own.some((unit) => entryOf(field, unit).exceptional))
    terms.push({ name: 'exceptional', value: 1 });
  if (own.length > 1) terms.push({ name: 'supported', value: 1 });
  const odds = standsIn(enemy) / standsIn(own);
  if (odds >= 1.5) terms.push({ name: 'outnumbered', value: -Math.min(3, Math.floor(odds)) });
  return terms;
}

export function chargeTerms(field: Field, fight: Fight): { chargers: Term[]; defenders: Term[] } {
  const { scenario } = field;
  const units = fight.chargers.map(({ unit }) => unit);
  const chargers = commonTerms(field, fight, units, fight.defenders);
  const { side, arm } = entryOf(field, at(units, 0));
  if (side === 'confederate') chargers.push({ name: 'confederate-charge', value: 1 });
  if (arm === 'cavalry') chargers.push({ name: 'cavalry-charge', value: 1 });
  if (fight.breakthrough) chargers.push({ name: 'breakthrough', value: 1 });

  const defenders = commonTerms(field, fight, fight.defenders, units);
  const lead = at(fight.defenders, 0);
  const grounds = fight.chargers.map(({ from }) =>
    groundAgainst(scenario, fight.area, entryOf(field, lead).arm, from),
  );
  const least = best(grounds, ({ value }) => -value);
  if (least && least.value > 0) defenders.push({ name: 'ground', ...least });
  const isFromTwoSides = fight.chargers.some((one) =>
    fight.chargers.some((other) => at(scenario.linksFrom(one.from), other.from) > 1),
  );
  if (lead.column || isFromTwoSides) defenders.push({ name: 'outflanked', value: -3 });
  return { chargers, defenders };
}

/** The least difference for each result. A difference of 0 is a struggle. */
export const CHARGE_BANDS: readonly (readonly [number, ChargeResult])[] = [
  [7, 'swept-away'],
  [4, 'driven-back'],
  [1, 'hard-pressed'],
  [-3, 'checked'],
  [-6, 'faltered'],
];

export const chargeResult = (difference: number) =>
  CHARGE_BANDS.find(([least]) => difference >= least)?.[1] ?? 'repulsed';
