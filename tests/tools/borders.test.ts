import { ESLint, type Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// The project's own configuration, without the rules that would need the compiler.
const linterWith = (rules: RegExp) =>
  new ESLint({
    overrideConfig: ts.configs.disableTypeChecked as Linter.Config,
    ruleFilter: ({ ruleId }) => rules.test(ruleId),
  });
// To look for a circle it must parse all that is imported, which can be a whole game.
const [borders, bordersAndCircles] = [/restricted/, /restricted|no-cycle/].map(linterWith);

async function rulesBroken(file: string, code: string, eslint = bordersAndCircles) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

const FORMS = [
  (path: string) => `import { x } from '${path}';`,
  (path: string) => `import type { X } from '${path}';`,
  (path: string) => `export { x } from '${path}';`,
  (path: string) => `void import('${path}');`,
];

test.each([
  ['ui/new.ts', '../games/blocks'],
  ['play/new.ts', '../games/blocks/rules'],
  ['games/registry.ts', './blocks'],
  ['games/index.ts', './blocks/rules'],
  ['games/blocks/index.ts', '../field-armies'],
  ['games/blocks/ai/new.ts', '../../field-armies/ai'],
  ['games/blocks/rules/new.ts', '../ai'],
  ['games/blocks/rules/new.ts', '../../../ai/general'],
  ['games/blocks/rules/new.ts', '../../registry'],
  ['games/blocks/ai/new.ts', '../ui/guide'],
  ['games/blocks/ui/new.tsx', '../ai'],
  ['games/blocks/ui/new.tsx', '../../../storage/format'],
  ['games/blocks/ui/new.tsx', '../../../ui/home/Home'],
  ['games/blocks/ui/new.tsx', '../../../../campaigns/valley-1864.json'],
  ['engine/new.ts', '../games'],
  ['storage/new.ts', '../play/match'],
  ['ui/new.ts', '../ai/general'],
  ['cli/new.ts', '../../tools/maps/grid'],
  ['unlisted/new.ts', '../engine/lists'],
])('%s may not import %s, in any form', async (file, path) => {
  for (const form of FORMS)
    expect(await rulesBroken(file, form(path), borders)).toContain('import-x/no-restricted-paths');
});

test.each([
  ['ui/new.ts', '../games/registry'],
  ['games/blocks/rules/new.ts', '../../../engine/lists'],
  ['games/blocks/rules/new.ts', 'valibot'],
  ['games/blocks/ai/new.ts', '../../../ai/general'],
  ['games/blocks/ui/new.tsx', '../../../ui/map/scene'],
])('%s may import %s', async (file, path) => {
  for (const form of FORMS) expect(await rulesBroken(file, form(path))).toEqual([]);
});

test('a game’s screens take no value from play', async () => {
  const broken = await rulesBroken(
    'games/blocks/ui/new.tsx',
    `import { Match } from '../../../play/match';`,
    borders,
  );
  expect(broken).not.toEqual([]);
});

test.each(['engine', 'ai', 'games/blocks/rules', 'games/field-armies/ai'])(
  '%s has no clock, page or chance of its own',
  async (folder) => {
    for (const code of ['Date.now()', 'performance.now()', 'document.title', 'Math.random()'])
      expect(await rulesBroken(`${folder}/new.ts`, code)).toEqual([expect.stringMatching(/^no-restricted/)]);
  },
);

test('a circle of values is refused', async () => {
  const broken = await rulesBroken('engine/lists.ts', `import { distances } from './map';`);
  expect(broken).toEqual(['import-x/no-cycle']);
});
