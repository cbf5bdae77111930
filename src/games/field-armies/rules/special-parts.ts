// What the special rules add to the game's types. Each rule adds its own with `declare module`,
// so that the base rules import none of them.
/* eslint-disable @typescript-eslint/no-empty-object-type */

/** The fields of each event, by its type. */
export interface SpecialEvents {}

/** Only the keys count: the types of the orders that a marker can buy. */
export interface SpecialSorties {}
