import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isStale } from '../../tools/fresh-build';

test.each<[string, (source: string, output: string) => void]>([
  ['a source is edited', (source) => writeFileSync(source, 'edited')],
  ['a source is removed', (source) => rmSync(source)],
  ['it is removed itself', (_, output) => rmSync(output)],
])('a build is stale once %s', (_, change) => {
  const root = mkdtempSync(join(tmpdir(), 'bivouac-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [top, inner, source, output] = ['src', 'src/ui', 'src/ui/a.ts', 'a.js'].map((to) => join(root, to));
  mkdirSync(inner, { recursive: true });
  for (const file of [source, output]) writeFileSync(file, '');
  for (const path of [top, inner, source]) utimesSync(path, 1, 1);
  utimesSync(output, 2, 2);

  expect(isStale(output, [top])).toBe(false);
  change(source, output);
  expect(isStale(output, [top])).toBe(true);
});
