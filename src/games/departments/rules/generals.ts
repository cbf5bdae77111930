// Generals are invented. Their owner learns what they are like by watching them choose.
import { type Dice, drawFrom } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import { BATTLES_FOR, changeBrigades, commanderOf, takeId, theOne } from './forces';
import { type Force, type General, type Id, type Tactic, type Temperament, TEMPERAMENTS } from './state';
import { tell, type Umpire } from './umpire';

/** The choices that show a temperament. One is enough with headquarters. */
export const CHOICES_TO_KNOW = 3;

interface Habits {
  /** The odds in men that he needs. */
  attack: readonly [number, number];
  stand: readonly [number, number];
  plan: readonly Tactic[];
  /** How far behind he breaks off. */
  breaksAt: number;
}

export const HABITS: Record<Temperament, Habits> = {
  cautious: { attack: [2, 1], stand: [1, 1], plan: ['fight', 'fight', 'fight'], breaksAt: 3 },
  prudent: { attack: [5, 4], stand: [2, 3], plan: ['fight', 'fight', 'reserve'], breaksAt: 6 },
  bold: { attack: [3, 4], stand: [1, 3], plan: ['press', 'reserve', 'press'], breaksAt: Infinity },
};

/** None was a general in the war. */
const SURNAMES = (
  'Ackley Aldous Amory Ansell Bascom Bexley Blaydon Bramwell Brisco Calloway Carvell Colfer Corliss Cresswell ' +
  'Danforth Darrow Dunmore Eastlake Eckford Elwood Fairlie Farrant Fenwick Galt Garrick Gresley Hadley Halloran ' +
  'Harcourt Hawtrey Ingold Iredell Jarrold Jessop Kendrick Kerwin Kinsale Langley Larrabee Loxley Maddern Marlow ' +
  'Melrose Merriam Nesbit Norcott Oakley Ormsby Pellew Penrose Prewitt Quarrie Radley Rainsford Redfern Rudyard ' +
  'Saxby Selwyn Stanhope Stroud Tarrant Thorne Tolliver Trask Upshaw Varley Verrill Wadham Wexford Whitlock ' +
  'Winslade Wycliff Yardley Yelland Ashcombe Burdock Cathcart Denholm Everard Foxhall Gaskell Holbeck Inchley ' +
  'Kettering Lathrop Mabry Northam Orrell Pomfret Quill Rokeby Sayre Tindall Voss Welland'
).split(' ');

export const habitsOf = (force: Force | undefined) =>
  HABITS[(force && commanderOf(force)?.temperament) ?? 'prudent'];

export const rollTemperament = (dice: Dice) => at(TEMPERAMENTS, (dice.roll() - 1) >> 1);

export function rollGeneral(dice: Dice, id: Id, rank: number, name: string): General {
  const die = dice.roll();
  const battles = BATTLES_FOR[die <= 3 ? 'raw' : die <= 5 ? 'seasoned' : 'veteran'];
  return {
    id,
    name,
    battles,
    rank,
    temperament: rollTemperament(dice),
    choices: 0,
    resents: null,
    relieved: false,
  };
}

/** He is junior to all who came in earlier turns. Each department draws on its own names, so one tells nothing of another's. */
export function newGeneral({ scenario, state, dice }: Umpire, department: number): General {
  const own = theOne(state.departments, department);
  const names = SURNAMES.filter((_, index) => index % scenario.departments.length === department);
  const free = names.filter(
    (name) => !state.forces.some(({ generals }) => generals.some((each) => each.name === name)),
  );
  const initial = String.fromCharCode(65 + (own.numbered % 23));
  const name = free.length > 0 ? drawFrom(dice, free) : `${initial}. ${drawFrom(dice, names)}`;
  const rank = state.turn * 100_000 + own.numbered * 10 + department;
  return rollGeneral(dice, takeId(own), rank, name);
}

export function changeGeneral(force: Force, id: Id, change: Partial<General>): void {
  force.generals = force.generals.map((general) => (general.id === id ? { ...general, ...change } : general));
}

export function replaceGeneral(
  umpire: Umpire,
  force: Force,
  old: General,
  fell: boolean,
  demoralised = false,
) {
  const junior = newGeneral(umpire, force.department);
  force.generals = [...force.generals.filter(({ id }) => id !== old.id), junior];
  if (force.chosen === old.id) force.chosen = null;
  if (demoralised) changeBrigades(force, () => ({ demoralised }));
  const { area } = force;
  tell(umpire, force.department, {
    type: 'replaced',
    name: old.name,
    by: junior.name,
    area,
    fell,
    demoralised,
  });
}

/** The force's commander has decided something for himself. */
export function noteChoice(umpire: Umpire, force: Force): void {
  const general = commanderOf(force);
  if (!general?.temperament || general.choices >= CHOICES_TO_KNOW) return;
  const isWatched = theOne(umpire.state.departments, force.department).headquarters === force.id;
  const choices = isWatched ? CHOICES_TO_KNOW : general.choices + 1;
  changeGeneral(force, general.id, { choices });
  const { name, temperament } = general;
  if (choices === CHOICES_TO_KNOW)
    tell(umpire, force.department, { type: 'temperament', name, area: force.area, temperament });
}
