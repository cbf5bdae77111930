// The weights of the rules of thumb, for the attacker and the defender. Worths are in about stands.
export interface Thumb {
  /** What an area is worth to take or to keep: a key position, the share of that beside one, and for each further link. */
  key: number;
  beside: number;
  falloff: number;
  /** What a charge risks, what beating the enemy's front is worth anywhere, and the least chance that is taken. */
  failure: number;
  beating: number;
  leastChance: number;
  leastChanceAtKey: number;
  /** How much a charger's present post counts against its leaving. */
  leaving: number;
  /** A post's worth: for being held, for its ground, for the charges that it offers, and for being just behind one. */
  holding: number;
  ground: number;
  open: number;
  staging: number;
  reserve: number;
  /** The share of a threat that is left for each link of the enemy's distance. */
  threat: number;
  /** The worth of a post's second, third and fourth brigade, beside its first. */
  second: number;
  third: number;
  fourth: number;
  /** What standing next to the enemy costs, for each side that he is on. */
  exposure: number;
  /** The share of a post's worth that is left for each link of the march there, and what any march costs. */
  distance: number;
  march: number;
  /** The extra share for an order that already stands. */
  standing: number;
  /** What a worn and a spent brigade are good for, beside a fresh one. */
  worn: number;
  spent: number;
}

export const THUMBS: Record<'attacker' | 'defender', Thumb> = {
  attacker: {
    key: 30,
    beside: 0.49,
    falloff: 0.59,
    failure: 2.4,
    beating: 0.49,
    leastChance: 0.23,
    leastChanceAtKey: 0.12,
    leaving: 0.036,
    holding: 0.78,
    ground: 0.11,
    open: 1.3,
    staging: 0.63,
    reserve: 0.04,
    threat: 0.25,
    second: 0.81,
    third: 0.64,
    fourth: 0.32,
    exposure: 0.11,
    distance: 0.8,
    march: 0.062,
    standing: 0.32,
    worn: 0.44,
    spent: 0.073,
  },
  defender: {
    key: 30,
    beside: 0.5,
    falloff: 0.32,
    failure: 4.7,
    beating: 0.95,
    leastChance: 0.24,
    leastChanceAtKey: 0.038,
    leaving: 0.064,
    holding: 2,
    ground: 0.18,
    open: 0.1,
    staging: 0.98,
    reserve: 0.03,
    threat: 0.26,
    second: 0.73,
    third: 0.35,
    fourth: 0.047,
    exposure: 0.24,
    distance: 0.59,
    march: 0.29,
    standing: 0.37,
    worn: 0.7,
    spent: 0.38,
  },
};
