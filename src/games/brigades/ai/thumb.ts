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
  /** What each battery adds to the worth of holding its area. */
  guns: number;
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
    beside: 0.31,
    falloff: 0.52,
    failure: 1.4,
    beating: 0.38,
    leastChance: 0.24,
    leastChanceAtKey: 0.068,
    leaving: 0.023,
    holding: 0.71,
    ground: 0.034,
    open: 1.4,
    staging: 0.94,
    reserve: 0.032,
    guns: 1.2,
    threat: 0.13,
    second: 0.61,
    third: 0.58,
    fourth: 0.38,
    exposure: 0.11,
    distance: 0.72,
    march: 0.096,
    standing: 0.29,
    worn: 0.17,
    spent: 0.14,
  },
  defender: {
    key: 30,
    beside: 0.37,
    falloff: 0.27,
    failure: 3.6,
    beating: 0.3,
    leastChance: 0.2,
    leastChanceAtKey: 0.019,
    leaving: 0.022,
    holding: 4.5,
    ground: 0.078,
    open: 0.14,
    staging: 0.6,
    reserve: 0.024,
    guns: 3,
    threat: 0.13,
    second: 0.68,
    third: 0.38,
    fourth: 0.018,
    exposure: 0.045,
    distance: 0.57,
    march: 0.25,
    standing: 0.19,
    worn: 0.43,
    spent: 0.32,
  },
};
