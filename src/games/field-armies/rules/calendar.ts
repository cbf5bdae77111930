const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** Turn 1 is spring 1861. A winter belongs to the year in which it begins. */
export const yearOf = (turn: number) => 1861 + Math.floor((turn - 1) / 4);
export const seasonOf = (turn: number): Season => SEASONS[(turn - 1) % 4] ?? 'spring';
