/** The weights of the rules of thumb. They are model-estimated. */
export const THUMB = {
  // Jobs: the strength sent for each of the enemy's, to take a goal and to hold one.
  attackers: 6,
  defenders: 0.45,
  /** The share of his range from which an enemy counts as able to get there. */
  gathering: 0.2,
  /** Shares of a goal's worth: for guarding the way to it, and for a unit that it does not need. */
  guarding: 0.4,
  spare: 0.2,
  /** How much a unit prefers the goal that it is in, and how far it will go for another. */
  staying: 1,
  roaming: 0.5,
  /** With this much strength sent to take it, a goal draws half as much. */
  army: 35,

  // Progress: the last step, the last few, and the movement points over which the rest falls by half.
  arrival: 0.25,
  closing: 0.25,
  distance: 35,

  // A hex: shares of a prize, or of what the unit scores there.
  standing: 0.9,
  risking: 0.25,
  bridgehead: 0.2,
  contact: 0.05,
  flank: 0.15,
  crowding: 0.02,
  /** These count manpower. */
  danger: 0.2,
  works: 1,

  // An attack: shares of a prize for taking it or clearing the way, and manpower for what follows.
  taking: 0.4,
  clearing: 0.13,
  disorder: 0.06,
  pursuit: 0.5,
  spending: 0.04,

  // An action: what it costs in points, and what a leader or other work adds.
  marching: 0.02,
  resting: 0.06,
  tiring: 0.03,
  straggling: 0.4,
  leading: 0.35,
  forcing: 3,
  digging: 0.28,
  burning: 0.2,
};
