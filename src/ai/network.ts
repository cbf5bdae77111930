/** One hidden layer of rectified units. Each unit's row is its weights, its bias, and its weight in the output. */
export class Network {
  readonly weights: Float64Array;
  /** The inputs that were last given, followed by 1 for the bias, and the level that they gave each unit. */
  private readonly values: Float64Array;
  private readonly levels: Float64Array;

  constructor(
    readonly inputs: number,
    weights: ArrayLike<number>,
  ) {
    this.weights = Float64Array.from(weights);
    if (weights.length % (4 * (inputs + 2)) !== 0)
      throw new Error(`These weights are not for ${inputs} inputs, and units in fours.`);
    this.values = new Float64Array(inputs + 1).fill(1);
    this.levels = new Float64Array(weights.length / (inputs + 2));
  }

  output(given: readonly number[]): number {
    const { weights, inputs, values, levels } = this;
    const width = inputs + 2;
    for (let input = 0; input < inputs; input++) values[input] = given[input] ?? 0;
    // Four sums that do not wait on each other are twice as fast as one.
    for (let unit = 0; unit < levels.length; unit += 4) {
      const row = unit * width;
      let a = weights[row + inputs] ?? 0;
      let b = weights[row + width + inputs] ?? 0;
      let c = weights[row + 2 * width + inputs] ?? 0;
      let d = weights[row + 3 * width + inputs] ?? 0;
      for (let input = 0; input < inputs; input++) {
        const value = values[input] ?? 0;
        const place = row + input;
        a += (weights[place] ?? 0) * value;
        b += (weights[place + width] ?? 0) * value;
        c += (weights[place + 2 * width] ?? 0) * value;
        d += (weights[place + 3 * width] ?? 0) * value;
      }
      levels[unit] = a;
      levels[unit + 1] = b;
      levels[unit + 2] = c;
      levels[unit + 3] = d;
    }
    let output = 0;
    for (let unit = 0; unit < levels.length; unit++)
      output += (weights[unit * width + inputs + 1] ?? 0) * Math.max(0, levels[unit] ?? 0);
    return output;
  }

  /** Adds the slope of the last output to `slopes`, times `by`. */
  addSlopes(slopes: Float64Array, by: number): void {
    const { weights, inputs, values, levels } = this;
    for (let unit = 0, row = 0; unit < levels.length; unit++, row += inputs + 2) {
      const level = levels[unit] ?? 0;
      if (level <= 0) continue;
      const share = by * (weights[row + inputs + 1] ?? 0);
      for (let input = 0; input <= inputs; input++)
        slopes[row + input] = (slopes[row + input] ?? 0) + share * (values[input] ?? 0);
      slopes[row + inputs + 1] = (slopes[row + inputs + 1] ?? 0) + by * level;
    }
  }
}
