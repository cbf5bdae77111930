/** The weights of the rules of thumb. They are model-estimated. */
export const THUMB = {
  /** A job so many days off is worth half. */
  patience: 36,
  /** What is left of it for each enemy area that must be crossed. */
  depth: 0.68,
  /** And for each link that no supply line could cross. */
  unfed: 0.3,
  /** The share of the cities beyond a place that is counted for taking it. */
  onward: 0.35,
  /** The share of one's own cities near an enemy army that is counted for beating it. */
  menace: 0.22,
  /** For each thousand men of an army: a place on its line, the share of that for the enemy's, and a turn of hunger. */
  line: 0.5,
  cutting: 0.5,
  hunger: 0.1,
  /** The chance of a landing at a port. */
  landing: 0.1,
  /** The share of the enemy's men within a turn of a place who are expected to come to its help. */
  helpers: 0.08,
  /** The chance that an enemy next to a city attacks it. */
  threat: 0.5,
  /** The days off at which that is halved, and its share for a place behind a fort or an army. */
  warning: 17,
  behind: 0.55,
  /** The odds at which a fort with no rations is a trap, and the worth of a city that is fortified. */
  trap: 1.3,
  keyCity: 30,
  /** What a battle's outcome is worth, in points for each thousand men of the smaller side. */
  battle: 0.5,
  /** What it is worth to bring a thousand men to a larger force. */
  gathering: 0.3,
  /** For a job that is already under way, and for what a team-mate asks. */
  keeping: 1.3,
  asked: 2,
  /** The least that a place is worth if he asks for it. */
  favour: 12,
  /** What a detachment must add, in points. */
  splitting: 3,
  /** The chance at which a force is told to attack. */
  attack: 0.66,
  /** For a raid, for each thousand men of the army that it would cut off. */
  raiding: 0.12,
  /** For waiting on Kentucky's border, as a share of the cities beyond. */
  staging: 0.09,
  /** The imagined enemies in a hundred who go for the nearest city. */
  opportunist: 33,
  /** In a battle: the chance that a press must add, and that at which to break off. */
  pressing: 0.07,
  hopeless: 0.1,
};
