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
    beside: 0.33,
    falloff: 0.58,
    failure: 2.3,
    beating: 1.1,
    leastChance: 0.19,
    leastChanceAtKey: 0.13,
    leaving: 0.032,
    holding: 1.1,
    ground: 0.15,
    open: 1.9,
    staging: 0.48,
    reserve: 0.057,
    threat: 0.51,
    second: 0.84,
    third: 0.77,
    fourth: 0.27,
    exposure: 0.17,
    distance: 0.9,
    march: 0.11,
    standing: 0.42,
    worn: 0.49,
    spent: 0.057,
  },
  defender: {
    key: 30,
    beside: 0.64,
    falloff: 0.36,
    failure: 9.1,
    beating: 0.56,
    leastChance: 0.29,
    leastChanceAtKey: 0.052,
    leaving: 0.051,
    holding: 1.5,
    ground: 0.34,
    open: 0.12,
    staging: 0.76,
    reserve: 0.045,
    threat: 0.23,
    second: 0.77,
    third: 0.17,
    fourth: 0.074,
    exposure: 0.45,
    distance: 0.76,
    march: 0.26,
    standing: 0.22,
    worn: 0.79,
    spent: 0.37,
  },
};
