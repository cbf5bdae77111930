// What things are called, for the rules that put themselves into words and for the screen.
import { at, timesIn, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { listOf, SIDE } from '../../../engine/words';
import type { Scenario } from './scenario';
import { type ArmyId, type CardId, type CommanderId, letterOf, sideOf, type Way } from './state';
import { armOf, isWeakened, type Unit } from './units';

/** An event, or a part of one, in words. */
export interface EventLine {
  side: Side | null;
  text: string;
  faces?: readonly number[];
}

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
