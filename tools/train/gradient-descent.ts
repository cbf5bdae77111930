// Moves the lessons' weights towards the answers, by gradient descent with Adam.
import type { Lesson } from '../../src/games/blocks/ai/lesson';
import { clamp } from '../../src/engine/clamp';
import { type Dice, drawFrom } from '../../src/engine/dice';
import { type Reading, worthOf } from './position-value';
import type { Exercise } from './self-play';

const BATCH = 256;
/** The pull of every weight towards nothing, which keeps a lesson smooth where there are few exercises. */
const DECAY = 0.01;

interface Notes {
  slope: Float64Array;
  mean: Float64Array;
  square: Float64Array;
}

export class GradientDescent {
  private readonly notes = new Map<Lesson, Notes>();
  private steps = 0;

  constructor(
    lessons: readonly Lesson[],
    private readonly dice: Dice,
  ) {
    for (const lesson of lessons) {
      const blank = () => new Float64Array(lesson.weights.length);
      this.notes.set(lesson, { slope: blank(), mean: blank(), square: blank() });
    }
  }

  /** Starts again from small random weights, knowing only that a chance rises with the first sign. */
  forget(): void {
    for (const { weights, signs, units, chance } of this.notes.keys()) {
      const direct = units * (signs.length + 2);
      weights.forEach((_, place) => {
        const spread = place >= direct ? 0 : place % (signs.length + 2) > signs.length ? 0.05 : 0.5;
        weights[place] = spread * (this.dice.draw(2001) / 1000 - 1);
      });
      if (chance) [weights[direct], weights[direct + signs.length]] = [2.5, -1.8];
    }
  }

  teach(exercises: readonly Exercise[], batches: number, rate: number): void {
    for (let batch = 0; batch < batches; batch++) {
      for (let count = 0; count < BATCH; count++) {
        const exercise = drawFrom(this.dice, exercises);
        // A freak result counts for no more than a large error.
        const push = clamp(errorIn(exercise) / exercise.scale, -1, 1) / exercise.scale;
        for (const reading of exercise.readings) this.blame(reading, push);
      }
      this.step(rate);
    }
  }

  /** Adds to each weight's slope, following `Lesson.read` backwards. */
  private blame({ lesson, signs, stake }: Reading, push: number): void {
    const { weights, units, chance } = lesson;
    const slope = this.notes.get(lesson)?.slope ?? [];
    const count = signs.length;
    const steepness = chance ? 0.5 * (1 - (2 * lesson.read(signs) - 1) ** 2) ** 1.5 : 1;
    const blame = push * stake * steepness;
    const add = (place: number, amount: number) => (slope[place] = (slope[place] ?? 0) + amount);
    for (let unit = 0, place = 0; unit <= units; unit++, place += count + 2) {
      let share = blame;
      if (unit < units) {
        let input = weights[place + count] ?? 0;
        for (let sign = 0; sign < count; sign++) input += (weights[place + sign] ?? 0) * (signs[sign] ?? 0);
        if (input <= 0) continue;
        add(place + count + 1, blame * input);
        share *= weights[place + count + 1] ?? 0;
      }
      for (let sign = 0; sign < count; sign++) add(place + sign, share * (signs[sign] ?? 0));
      add(place + count, share);
    }
  }

  private step(rate: number): void {
    this.steps += 1;
    const warmed = Math.min(1, this.steps / 100) * Math.sqrt(1 - 0.999 ** this.steps);
    for (const [{ weights }, { slope, mean, square }] of this.notes) {
      slope.forEach((each, place) => {
        const first = (mean[place] = 0.9 * (mean[place] ?? 0) + 0.1 * each);
        const second = (square[place] = 0.999 * (square[place] ?? 0) + 0.001 * each * each);
        const weight = weights[place] ?? 0;
        weights[place] = weight - rate * ((warmed * first) / (Math.sqrt(second) + 1e-6) + DECAY * weight);
      });
      slope.fill(0);
    }
  }
}

/** What the lessons now make of an exercise, less its answer. */
export const errorIn = ({ readings, answer }: Exercise) => worthOf(readings) - answer;
