import { at, timesIn, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { seasonOf, yearOf } from '../rules/calendar';
import type { Scenario } from '../rules/scenario';
import {
  type ArmyId,
  type CardId,
  type CommanderId,
  letterOf,
  sideOf,
  type Term,
  type Way,
} from '../rules/state';
import { armOf, isWeakened, type Unit } from '../rules/units';
import { capitalised, listOf, SIDE } from '../../../ui/common/words';

export const dateOf = (turn: number) => `${capitalised(seasonOf(turn))} ${yearOf(turn)}`;

export const armyName = (army: ArmyId) => `${SIDE[sideOf(army)]} army ${letterOf(army)}`;
export const unitName = (unit: Unit) => `${isWeakened(unit) ? 'weakened' : 'full'} ${armOf(unit)}`;
export const unitsName = (units: readonly Unit[]) =>
  listOf(unique(units).map((unit) => `${timesIn(units, unit)} ${unitName(unit)}`));

export const BY_WAY: Record<Way, string> = {
  foot: 'on foot',
  rail: 'by rail',
  river: 'by river',
  sea: 'by sea',
};

export function termName({ name, count = 0 }: Term): string {
  const names: Record<Term['name'], string> = {
    full: `${count} full × 2`,
    weakened: `${count} weakened × 1`,
    arms: count === 3 ? 'All three arms' : 'Two arms',
    redoubt: 'Redoubt',
    fortification: 'Fortification',
    gunboats: 'Gunboats',
    crossing: 'Crossing',
    mountain: 'Mountain',
    card: 'Event card',
    die: 'The die',
  };
  return names[name];
}

export function namesOf({ map, commanders, campaign }: Scenario) {
  const commander = (id: CommanderId) => at(commanders, id).name;
  return {
    area: (id: AreaId) => at(map.areas, id).name,
    commander,
    commanders: (ids: readonly CommanderId[]) => listOf(ids.map(commander)),
    card: (id: CardId) => at(campaign.cards, id).title,
  };
}

export type Names = ReturnType<typeof namesOf>;

export const HUNGER = {
  now: 'Out of supply there: no reinforcements, and hits next turn unless a depot reaches it.',
  next: 'Out of supply there next turn, unless you open a nearer depot.',
};
