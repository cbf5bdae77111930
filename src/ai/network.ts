/** One hidden layer of rectified units. Each unit's row is its weights, its bias, and its weight in the output. */
export class Network {
  readonly weights: Float64Array;

  constructor(
    readonly inputs: number,
    weights: ArrayLike<number>,
  ) {
    this.weights = Float64Array.from(weights);
    if (weights.length % (inputs + 2) !== 0) throw new Error(`These weights are not for ${inputs} inputs.`);
  }

  /** Adds the slope of the output to `slopes`, times `by`, if they are given. */
  output(values: readonly number[], slopes?: Float64Array, by = 1): number {
    const { weights, inputs } = this;
    let output = 0;
    for (let row = 0; row < weights.length; row += inputs + 2) {
      let level = weights[row + inputs] ?? 0;
      for (let input = 0; input < inputs; input++)
        level += (weights[row + input] ?? 0) * (values[input] ?? 0);
      if (level <= 0) continue;
      const share = weights[row + inputs + 1] ?? 0;
      output += share * level;
      if (!slopes) continue;
      for (let input = 0; input <= inputs; input++)
        slopes[row + input] = (slopes[row + input] ?? 0) + by * share * (values[input] ?? 1);
      slopes[row + inputs + 1] = (slopes[row + inputs + 1] ?? 0) + by * level;
    }
    return output;
  }
}
