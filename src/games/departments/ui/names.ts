// What things are called.
import { at, timesIn } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { count, listOf } from '../../../engine/words';
import * as calendar from '../rules/calendar';
import type { Who } from '../rules/events';
import { whoIs } from '../rules/forces';
import type { Scenario } from '../rules/scenario';
import { type Arm, ARMS, type DepartmentId, type Force, type Item, type Message } from '../rules/state';
import { type Ship, SHIPS, type Sighting, type Stance, type Way, type Work } from '../rules/state';

const MONTHS = 'Jan Feb March April May June July Aug Sept Oct Nov Dec'.split(' ');

export function dateOf(scenario: Scenario, turn: number): string {
  const { year, month, day, winter } = calendar.dateOf(scenario, turn);
  const began = month === 12 ? year : year - 1;
  if (winter) return `Winter ${began}–${String(began + 1).slice(2)}`;
  return `${day === 1 ? 'Early' : 'Late'} ${at(MONTHS, month - 1)} ${year}`;
}

export function namesOf(scenario: Scenario) {
  const department = (id: DepartmentId) => at(scenario.departments, id).name;
  return {
    area: (id: AreaId) => at(scenario.map.areas, id).name,
    /** It follows "the". */
    department,
    shortDepartment: (id: DepartmentId) => department(id).replace(/^Department of (the )?/, ''),
    date: (turn: number) => dateOf(scenario, turn),
    /** The winter's 14 days stand for three months, so they have no dates. */
    day(turn: number, nth: number) {
      const { month, day, winter } = calendar.dateOf(scenario, turn);
      return winter
        ? `day ${nth}`
        : `${Math.min(day + nth - 1, month === 2 ? 28 : 31)}\u00a0${at(MONTHS, month - 1)}`;
    },
  };
}

export type Names = ReturnType<typeof namesOf>;

export const menName = (men: number) => String(men).replace(/\B(?=(\d{3})+$)/g, ',');

export const whoName = ({ general }: Pick<Who, 'general'>) => general ?? 'the garrison';

export const forceName = (force: Force) => whoName(whoIs(force));

export const BY_WAY: Record<Way, string> = {
  march: 'on foot',
  rail: 'by rail',
  river: 'by river',
  sea: 'by sea',
};

export const ITEM: Record<Item, string> = {
  rifles: 'rifles',
  cavalry: 'cavalry',
  artillery: 'artillery',
  rails: 'rails',
  pontoons: 'pontoons',
  engineers: 'engineers',
  'siege-guns': 'siege guns',
  repeaters: 'repeating rifles',
  transport: 'transport',
  'mortar-boat': 'mortar boat',
  'wooden-ship': 'wooden ship',
  cottonclad: 'cottonclad',
  ironclad: 'ironclad',
};

export const STANCE: Record<Stance, string> = {
  discretion: 'fight if he likes the odds',
  attack: 'attack whatever he meets',
  hold: 'stand his ground, but not attack',
  avoid: 'avoid battle',
};

export const WORK: Record<Work, string> = {
  depot: 'build a depot',
  dig: 'dig in',
  stockpile: 'stockpile rations',
  repair: 'repair the railroad',
};

export const shipsName = (ships: readonly Ship[]) =>
  listOf(
    SHIPS.filter((ship) => ships.includes(ship))
      .reverse()
      .map((ship) => count(timesIn(ships, ship), ITEM[ship])),
  );

export function brigadesName(brigades: Partial<Record<Arm, number>>): string {
  const arms = ARMS.filter((arm) => brigades[arm]);
  const each = listOf(arms.map((arm) => `${brigades[arm]} ${arm === 'engineers' ? 'engineer' : arm}`));
  return `${each} ${arms.length === 1 && brigades[at(arms, 0)] === 1 ? 'brigade' : 'brigades'}`;
}

export const messageWords = (names: Pick<Names, 'area'>, { kind, area }: Message) =>
  `${{ attack: 'Attack', help: 'Help me at', march: 'I am marching on', hold: 'I hold' }[kind]} ${names.area(area)}`;

export const ageOf = (turns: number) => (turns < 1 ? 'fresh' : `${count(turns, 'turn')} old`);

/** "12,000 under Galt, with 1 ironclad". */
export function sightingWords({ men, detail, ships }: Sighting): string {
  const led = detail?.generals.length ? ` under ${listOf(detail.generals)}` : '';
  const troops = men === null ? 'uncounted troops' : men > 0 && `${menName(men)}${led}`;
  return [troops, shipsName(ships)].filter(Boolean).join(' with ') || 'no enemy';
}
