import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gamesOf } from '../../tools/build/game-files';
import { checkSizes, measure } from '../../tools/build/size-budgets';

/** Checks an app whose files are of these sizes in kB. Noise does not shrink. */
function check(files: Record<string, number>) {
  const folder = mkdtempSync(join(tmpdir(), 'bivouac-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'index.html'), '<script src="./assets/index.js"></script>');
  for (const [name, kB] of Object.entries(files))
    writeFileSync(join(folder, 'assets', name), randomBytes(kB * 1000));
  return () => checkSizes(measure(folder, ['chess']));
}

test('an app within every budget passes', () => {
  expect(check({ 'index.js': 99, 'chess.rules.js': 199, 'later.js': 1300 })).not.toThrow();
});

test.each([
  ['the first screen', { 'index.js': 80, 'garamond-latin-700-normal.woff2': 21 }],
  ['chess', { 'chess.rules.js': 100, 'chess.board.geometry.json': 101 }],
  ['the whole app', { 'later.js': 1601 }],
])('%s fails the build when it is over', (name, files) => {
  expect(check(files)).toThrow(`\n${name}: `);
});

test.each([
  ['/app/src/games/chess/ai/weights.json', ['chess']],
  ['/app/src/games/chess/index.ts', []],
  ['/app/src/games/registry.ts', []],
  ['/app/campaigns/opening.json', ['chess']],
  ['campaigns/maps/board.geometry.json', ['chess', 'draughts']],
  ['node_modules/.cache/packed-maps/0a1b/board.geometry.bin', ['chess', 'draughts']],
  ['node_modules/.cache/card-pictures/0a1b/ending.day.avif', ['draughts']],
])('%s counts towards %j', (path, games) => {
  const campaigns = [
    { id: 'opening', ruleset: 'chess', map: 'board' },
    { id: 'ending', ruleset: 'draughts', map: 'board' },
  ];
  expect(gamesOf(path, campaigns)).toEqual(games);
});
