// The build fails if the app outgrows a budget. Sizes are in kB of 1,000 bytes, each file gzipped on its own.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUDGETS = { firstScreen: 100, game: 200, app: 1600 };

/** It is older than the budget for a game, and over it. It is held to about what it is. */
const OLDER_GAMES: Partial<Record<string, number>> = { blocks: 360 };

/** The home screen sets its headings in these. */
export const FIRST_FONTS = /latin-700-normal.*\.woff2$/;

export interface Size {
  name: string;
  kB: number;
  budget: number;
}

export const gameFolders = () =>
  readdirSync('src/games', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** The page, with the scripts, styles and fonts that it cannot be shown without. */
function firstScreenOf(folder: string, files: readonly string[]): string[] {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const linked = (file: string) => /\.(js|css)$/.test(file) && page.includes(`/${basename(file)}"`);
  return files.filter((file) => file === 'index.html' || linked(file) || FIRST_FONTS.test(file));
}

/** A game is all that would leave the app with it: code, opponent, rulebook, campaigns, pictures and its own maps. */
export function measure(folder: string, games: readonly string[]): Size[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  const bytes = new Map(files.map((file) => [file, gzipSync(readFileSync(join(folder, file))).length]));
  const kBOf = (some: readonly string[]) =>
    some.reduce((all, file) => all + (bytes.get(file) ?? 0), 0) / 1000;
  return [
    { name: 'the first screen', kB: kBOf(firstScreenOf(folder, files)), budget: BUDGETS.firstScreen },
    ...games.map((game) => ({
      name: game,
      kB: kBOf(files.filter((file) => basename(file).startsWith(`${game}.`))),
      budget: OLDER_GAMES[game] ?? BUDGETS.game,
    })),
    { name: 'the whole app', kB: kBOf(files), budget: BUDGETS.app },
  ];
}

const describe = ({ name, kB, budget }: Size) => `${name}: ${kB.toFixed(1)} kB gzipped, of ${budget} allowed`;

export function checkSizes(sizes: readonly Size[]): void {
  const over = sizes.filter(({ kB, budget }) => kB > budget);
  if (over.length > 0) throw new Error(['The app is over its budget.', ...over.map(describe)].join('\n'));
}

export const sizeBudgets = (): Plugin => {
  let written = false;
  return {
    name: 'size-budgets',
    apply: 'build',
    enforce: 'post',
    writeBundle: () => void (written = true),
    closeBundle: {
      // After the service worker is built.
      order: 'post',
      handler() {
        if (!written) return;
        const { root, build, logger } = this.environment.config;
        const sizes = measure(resolve(root, build.outDir), gameFolders());
        logger.info(sizes.map(describe).join('\n'));
        checkSizes(sizes);
      },
    },
  };
};
