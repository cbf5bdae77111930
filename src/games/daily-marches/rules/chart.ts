import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';

export interface Effect {
  lost: number;
  fatigue: number;
  disorganised: boolean;
  falls: 'retreat' | 'rout' | null;
}

export const [WORST, BEST] = [-7, 9];
/** The least result on which attackers may advance. */
export const ADVANCE = 2;

/** The most strength in each column. */
const COLUMNS = [3, 6, 11, 18, 26, 37, Infinity];

/** From the worst result up: the defender's and the attacker's manpower lost in each column, and letters. */
const CHART = [
  ['0000000', '2344579D'],
  ['0000000', '2233568D'],
  ['0000000', '1223467D'],
  ['0000001', '1222356D'],
  ['0000011', '1222345D'],
  ['0000011f', '0122335D'],
  ['0000111F', '0111235D'],
  ['0000112D', '0111234D'],
  ['0001122D', '0111233D'],
  ['0011222Dr', '0011223D'],
  ['0011223Dr', '0001223F'],
  ['0112334DR', '0001123f'],
  ['1223334DR', '0000112'],
  ['1223345DR', '0000111'],
  ['1223467DR', '0000011'],
  ['2234577DR', '0000001'],
  ['2344578DR', '0000000'],
] as const;

const effectsOf = (entry: string): Effect[] =>
  Array.from(entry.slice(0, 7), (digit) => ({
    lost: Number(digit),
    fatigue: entry.includes('D') ? 3 : entry.includes('F') ? 2 : entry.includes('f') ? 1 : 0,
    disorganised: entry.includes('D'),
    falls: entry.includes('R') ? 'rout' : entry.includes('r') ? 'retreat' : null,
  }));

const EFFECTS = CHART.map(([defender, attacker]) => ({
  defender: effectsOf(defender),
  attacker: effectsOf(attacker),
}));

/** `strength` is that side's own, without works. */
export function effectOf(result: number, role: 'attacker' | 'defender', strength: number): Effect {
  const { attacker, defender } = at(EFFECTS, clamp(result, WORST, BEST) - WORST);
  let column = 0;
  while (strength > at(COLUMNS, column)) column++;
  return at(role === 'attacker' ? attacker : defender, column);
}

/** The eleven differences of two dice, and the chance of each. */
export const DIFFERENCES = Array.from({ length: 11 }, (_, index) => ({
  difference: index - 5,
  chance: (6 - Math.abs(index - 5)) / 36,
}));
