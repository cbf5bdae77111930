import { Lesson } from './lesson';
import learned from './lessons.json' with { type: 'json' };

/** All that the block general has learned. `npm run train -- weights` writes the weights, and must be run if a sign changes. */
export const LESSONS = {
  objective: new Lesson(21, 11, true, learned.objective),
  capital: new Lesson(21, 3, true, learned.capital),
  bounty: new Lesson(23, 11, true, learned.bounty),
  visit: new Lesson(12, 7, true, learned.visit),
  ownCamp: new Lesson(16, 7, false, learned.ownCamp),
  enemyCamp: new Lesson(16, 7, false, learned.enemyCamp),
  army: new Lesson(13, 7, false, learned.army),
};

/** Says what a lesson, with its signs filled in, makes of `stake` VP. The school has one that takes notes. */
export type Reader = (lesson: Lesson, stake: number) => number;

/** What a race's first guess is worth as a chance. An army cannot go everywhere. */
const GUESS = 0.65;

/** How far a general goes by his first guess at a chance, and not by what he has learned: of a gain, and of a loss. */
export interface Instinct {
  hope: number;
  fear: number;
}

/** Learning alone is too patient: what can be taken later is never taken now. A little instinct gets him moving. */
export const readerWith =
  ({ hope, fear }: Instinct): Reader =>
  (lesson, stake) => {
    if (!lesson.chance || lesson === LESSONS.capital) return stake * lesson.read();
    const instinct = stake > 0 ? hope : fear;
    return stake * ((1 - instinct) * lesson.read() + instinct * GUESS * (lesson.signs[0] ?? 0));
  };
