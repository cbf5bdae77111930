import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

test('the whole app, with every campaign, is at most 1,600 kB gzipped', () => {
  const files = readdirSync('dist/app', { recursive: true, withFileTypes: true }).filter((f) => f.isFile());
  const bytes = files.reduce((all, f) => all + gzipSync(readFileSync(join(f.parentPath, f.name))).length, 0);
  console.log(`${files.length} files, ${Math.round(bytes / 1000)} kB gzipped`);
  expect(files.map(({ name }) => name)).toContain('index.html');
  expect(bytes).toBeLessThanOrEqual(1_600_000);
});
