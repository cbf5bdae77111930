/** Weights as they are stored: for each hidden unit, one for each sign, a bias and an output weight; then the direct path. */
export type Weights = readonly number[];

/**
 * One judgement that the general has learned from play: a network with one hidden layer, from a few signs to a figure.
 * It uses no function that differs from one device to the next.
 */
export class Lesson {
  /** Filled in by whoever is about to call `read`. */
  readonly signs: Float64Array;
  readonly weights: Float64Array;

  constructor(
    signs: number,
    /** One short of a multiple of four. */
    readonly units: number,
    /** Whether the figure is a chance, and so lies between 0 and 1. */
    readonly chance: boolean,
    weights: Weights,
  ) {
    this.signs = new Float64Array(signs);
    this.weights = new Float64Array(units * (signs + 2) + signs + 1);
    this.weights.set(weights.slice(0, this.weights.length));
  }

  read(signs: Float64Array = this.signs): number {
    const { weights, units } = this;
    const count = signs.length;
    const row = count + 2;
    let total = 0;
    // Four sums at once take little longer than one. The direct path is the last of the last four.
    for (let unit = 0; unit <= units; unit += 4) {
      const first = unit * row;
      let a = weights[first + count] ?? 0;
      let b = weights[first + row + count] ?? 0;
      let c = weights[first + 2 * row + count] ?? 0;
      let d = weights[first + 3 * row + count] ?? 0;
      for (let sign = 0; sign < count; sign++) {
        const value = signs[sign] ?? 0;
        a += value * (weights[first + sign] ?? 0);
        b += value * (weights[first + row + sign] ?? 0);
        c += value * (weights[first + 2 * row + sign] ?? 0);
        d += value * (weights[first + 3 * row + sign] ?? 0);
      }
      if (a > 0) total += a * (weights[first + row - 1] ?? 0);
      if (b > 0) total += b * (weights[first + 2 * row - 1] ?? 0);
      if (c > 0) total += c * (weights[first + 3 * row - 1] ?? 0);
      if (unit + 3 === units) total += d;
      else if (d > 0) total += d * (weights[first + 4 * row - 1] ?? 0);
    }
    return this.chance ? 0.5 + (0.5 * total) / Math.sqrt(1 + total * total) : total;
  }
}
