import { describe, expect, it } from 'vitest';
import { Lesson } from '../../../src/games/blocks/ai/lesson';
import { LESSONS } from '../../../src/games/blocks/ai/lessons';
import learned from '../../../src/games/blocks/ai/lessons.json';
import { SeededDice, seedFrom } from '../../../src/engine/dice';
import { selfPlay } from '../../../tools/train/self-play';
import { errorIn, GradientDescent } from '../../../tools/train/gradient-descent';
import { VALLEY } from '../../games/blocks/rules/support/campaigns';

describe('training the weights', () => {
  it.each(Object.entries(LESSONS))('has stored a weight for every sign of %s', (name, { weights }) => {
    expect(learned[name as keyof typeof learned]).toHaveLength(weights.length);
  });

  it.each([true, false])('teaches a lesson what no straight line could (a chance: %s)', (chance) => {
    const lesson = new Lesson(1, 7, chance, []);
    const exercises = [-1, -0.5, 0, 0.5, 1].map((sign) => ({
      readings: [{ lesson, signs: Float64Array.of(sign), stake: 2 }],
      answer: 0.4 + Math.abs(sign),
      scale: 1,
    }));
    const descent = new GradientDescent([lesson], new SeededDice(seedFrom(1)));
    descent.forget();
    descent.teach(exercises, 600, 0.02);
    for (const exercise of exercises) expect(Math.abs(errorIn(exercise))).toBeLessThan(0.15);
  });

  it('draws exercises from a game, which the stored lessons answer better than blank ones', () => {
    const exercises = [1, 2, 3].flatMap((seed) => selfPlay(VALLEY.referee, seed));
    const squared = (error: (exercise: (typeof exercises)[number]) => number) =>
      exercises.reduce((total, exercise) => total + error(exercise) ** 2, 0);
    expect(exercises.length).toBeGreaterThan(100);
    expect(squared(errorIn)).toBeLessThan(squared(({ answer }) => answer));
  });
});
