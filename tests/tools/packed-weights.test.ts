import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import shipped from '../../src/games/blocks/ai/weights.json' with { type: 'json' };
import { weightsModule } from '../../tools/build/packed-weights';

test('packed weights are shorter, and give back the very same numbers, however fine', () => {
  const weights = { ...shipped, fine: { inputs: 1, weights: [0.12345, -1, 0.5] } };
  const text = weightsModule(weights);
  expect(text.length).toBeLessThan(JSON.stringify(weights).length);
  expect(JSON.stringify(runInNewContext(text.replace('export default', 'weights =')))).toBe(
    JSON.stringify(weights),
  );
});
