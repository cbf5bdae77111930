// The package as a stranger gets it: installed outside the checkout, with none of its tools.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'a tarball'(folder: string) {
    const name = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1)!;
    return join(folder, name);
  },
  'a git URL': () => `git+${pathToFileURL('.').href}`,
};

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'bivouac-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, bivouac runs every command and serves the app`, async ({ page }) => {
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', source(folder));
    const program = join(folder, 'node_modules/.bin/bivouac');
    const bivouac = (...args: string[]) => run(folder, program, ...args);
    const piedmont = 'node_modules/bivouac/campaigns/piedmont-1864.json';

    expect(JSON.parse(bivouac('campaigns', '--json'))).toContainEqual(
      expect.objectContaining({ id: 'west-1861' }),
    );
    expect(bivouac('check', piedmont)).toBe(`${piedmont}: ok\n`);
    expect(JSON.parse(bivouac('schema'))).toHaveProperty('$schema');
    const { wins } = JSON.parse(bivouac('simulate', piedmont, '--games', '3', '--union', 'normal', '--json'));
    expect(wins.union + wins.confederate).toBe(3);

    const server = spawn(program, ['--port', '0'], { cwd: folder });
    try {
      const [line] = await once(server.stdout, 'data');
      await page.goto(/http\S+/.exec(String(line))![0]);
      await page.getByRole('button', { name: /^Piedmont/ }).tap();
      await page.getByRole('button', { name: 'Begin' }).tap();
      await expect(page.getByRole('button', { name: 'Hold to look' })).toBeVisible();
    } finally {
      server.kill();
    }
  });
}
