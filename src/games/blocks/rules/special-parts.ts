// What the special rules add to the game's types. Each rule adds its own with `declare module`,
// so that the base rules import none of them.
/* eslint-disable @typescript-eslint/no-empty-object-type */

/** Fields of the scenario: the rules as they are played, with names turned into indices. */
export interface SpecialFields {}

/** The fields of each event, by its type. An `index` is a place among the scenario's rules of that kind. */
export interface SpecialEvents {}

/** The fields of each action, by its type. */
export interface SpecialActions {}

/** The fields of each warning or promise shown before a move, by its kind. */
export interface SpecialProspects {}

/** Only the keys count: the reasons for refusing an action, and the sources of VP. */
export interface SpecialRefusals {}
export interface SpecialAwards {}
