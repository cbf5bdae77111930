// The weights of the rules of thumb, for the attacker and the defender. Worths are in about stands.
export interface Thumb {
  /** What an area is worth to take or to keep: a key position, and each link further off as a share of the last. */
  key: number;
  falloff: number;
  /** What a charge risks, what beating the enemy's front is worth anywhere, and the least chance that is taken. */
  failure: number;
  beating: number;
  leastChance: number;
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
    falloff: 0.45,
    failure: 3,
    beating: 2,
    leastChance: 0.15,
    leaving: 0.1,
    holding: 0.6,
    ground: 0.1,
    open: 0.8,
    staging: 1,
    reserve: 0.4,
    threat: 0.8,
    second: 0.9,
    third: 0.4,
    fourth: 0.3,
    exposure: 0.3,
    distance: 0.8,
    march: 0.1,
    standing: 0.2,
    worn: 0.5,
    spent: 0.1,
  },
  defender: {
    key: 30,
    falloff: 0.4,
    failure: 4,
    beating: 2,
    leastChance: 0.3,
    leaving: 0.5,
    holding: 1,
    ground: 0.2,
    open: 0.15,
    staging: 0.5,
    reserve: 0.2,
    threat: 0.65,
    second: 0.7,
    third: 0.15,
    fourth: 0.05,
    exposure: 0.1,
    distance: 0.6,
    march: 0.5,
    standing: 0.2,
    worn: 0.6,
    spent: 0.25,
  },
};
