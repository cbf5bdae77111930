// Fits a network to examples, by gradient descent with Adam.
import { Network } from '../../../src/ai/network';
import { type Dice, drawFrom } from '../../../src/engine/dice';
import { sum } from '../../../src/engine/lists';
import type { Example } from './examples';

const UNITS = 32;
const BATCH = 64;
const DECAY = 0.02;

export const freshNetwork = (inputs: number, dice: Dice) =>
  new Network(
    inputs,
    Array.from({ length: UNITS * (inputs + 2) }, () => (dice.draw(2001) - 1000) / 4000),
  );

/** The root of the mean squared error. */
export const errorOf = (network: Network, examples: readonly Example[]) =>
  Math.sqrt(sum(examples, ({ inputs, change }) => (network.output(inputs) - change) ** 2) / examples.length);

export function fit(
  network: Network,
  examples: readonly Example[],
  steps: number,
  rate: number,
  dice: Dice,
): void {
  const { weights } = network;
  const blank = () => new Float64Array(weights.length);
  const [slopes, means, squares] = [blank(), blank(), blank()];
  for (let step = 1; step <= steps; step++) {
    slopes.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const { inputs, change } = drawFrom(dice, examples);
      network.addSlopes(slopes, (network.output(inputs) - change) / BATCH);
    }
    const size = rate * Math.min(step / 50, 1 - step / steps);
    const [early, earlier] = [1 - 0.9 ** step, 1 - 0.999 ** step];
    for (let index = 0; index < slopes.length; index++) {
      const slope = slopes[index] ?? 0;
      const mean = (means[index] = 0.9 * (means[index] ?? 0) + 0.1 * slope);
      const square = (squares[index] = 0.999 * (squares[index] ?? 0) + 0.001 * slope * slope);
      const weight = weights[index] ?? 0;
      weights[index] = weight - size * (mean / early / (Math.sqrt(square / earlier) + 1e-8) + DECAY * weight);
    }
  }
}
