// Whatever runs the built app or command line asks for it here, so that it never runs an old one.
import { execSync } from 'node:child_process';
import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const INPUTS = [
  'src',
  'campaigns',
  'docs',
  'public',
  'tools',
  'index.html',
  'vite.config.ts',
  'tsconfig.json',
  'package-lock.json',
];

/** Each part's command, and the last file that it writes. */
const PARTS = {
  app: { command: 'npx vite build --logLevel warn', last: 'dist/app/sw.js' },
  cli: { command: 'npx vite build --ssr src/cli/main.ts --logLevel error', last: 'dist/cli/bivouac.js' },
};

/** A folder's own time counts too, as it alone shows that a file has gone. */
function lastChange(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

export const isStale = (output: string, inputs: string[]) =>
  inputs.some((input) => lastChange(input) > lastChange(output));

export function buildIfStale(...parts: (keyof typeof PARTS)[]): void {
  const inputs = INPUTS.map((input) => join(ROOT, input));
  for (const { command, last } of parts.map((part) => PARTS[part])) {
    const output = join(ROOT, last);
    if (!isStale(output, inputs)) continue;
    const began = new Date();
    // Vitest sets NODE_ENV, which would make this a development build.
    execSync(command, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
    // So that an edit made during the build is newer than it.
    utimesSync(output, began, began);
  }
}
