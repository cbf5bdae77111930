// An opponent's weights are shipped as whole thousandths, which gzip smaller and give back the same numbers.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { Weights } from '../../src/ai/value.ts';

const thousandths = (weight: number) => Math.round(weight * 1000);

/** The text of a module that gives these weights. A network with finer ones is written as it is. */
export function weightsModule(networks: Weights): string {
  const entries = Object.entries(networks).map(([kind, { inputs, weights }]) => {
    const list = weights.every((weight) => thousandths(weight) / 1000 === weight)
      ? `[${weights.map(thousandths).join()}].map((whole) => whole / 1000)`
      : JSON.stringify(weights);
    return `${JSON.stringify(kind)}: { inputs: ${inputs}, weights: ${list} }`;
  });
  return `export default { ${entries.join(', ')} };`;
}

export const packedWeights = (): Plugin => ({
  name: 'packed-weights',
  enforce: 'pre',
  load: {
    filter: { id: /\/ai\/weights\.json$/ },
    handler: (id) => ({
      code: weightsModule(JSON.parse(readFileSync(id, 'utf8')) as Weights),
      moduleType: 'js',
    }),
  },
});
