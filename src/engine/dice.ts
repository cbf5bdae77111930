import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists';

export interface Dice {
  /** One six-sided die. */
  roll(): number;
  /**
   * A blind draw from `count` things: 0 to `count - 1`. A game's own dice ignore `topic`, which numbers what a die is
   * rolled for. The planner's give it the same face in every plan, however many dice went before.
   */
  draw(count: number, topic?: number): number;
}

/** The generator's whole state: four 32-bit integers. */
export type Seed = readonly number[];

export class SeededDice implements Dice {
  private readonly generator;
  used = false;

  constructor(seed: Seed) {
    this.generator = xoroshiro128plusFromState(seed);
  }

  roll(): number {
    return this.draw(6) + 1;
  }

  draw(count: number): number {
    this.used = true;
    const drawn = uniformInt(this.generator, 0, count - 1);
    // It comes as a float, which would slow every object and list that it was put in.
    return count <= 2 ** 30 ? drawn | 0 : drawn;
  }

  get seed(): Seed {
    return this.generator.getState();
  }
}

/** A seed for a game that must be repeatable. The jump keeps neighbouring numbers from starting alike. */
export function seedFrom(number: number): Seed {
  const generator = xoroshiro128plus(number);
  generator.jump();
  return generator.getState();
}

export function drawSeed(dice: Dice): Seed {
  const word = () => dice.draw(2 ** 32) | 0;
  return [word(), word(), word(), word()];
}

export function rollDice(dice: Dice, count: number): number[] {
  const faces = [];
  while (faces.length < count) faces.push(dice.roll());
  return faces;
}

export function drawFrom<T>(dice: Dice, list: readonly T[]): T {
  return at(list, drawIndex(dice, list.length));
}

/** A draw from one thing uses no dice. */
export const drawIndex = (dice: Dice, count: number) => (count === 1 ? 0 : dice.draw(count));

export function shuffled<T>(dice: Dice, list: readonly T[]): T[] {
  const rest = [...list];
  return list.map(() => at(rest.splice(dice.draw(rest.length), 1), 0));
}
