// A built file that only one game needs is named `<game>.<name>-<hash>`, so that it can be counted and told apart.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

interface Head {
  id: string;
  ruleset: string;
  map: string;
}

/** A game's `index.ts` is only its title and its loaders, and belongs to the first screen. */
const GAME_SOURCE = /(?:^|\/)src\/games\/([^/]+)\/(?!index\.ts$)/;

function readCampaigns(): Head[] {
  return readdirSync('campaigns')
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      try {
        return JSON.parse(readFileSync(`campaigns/${name}`, 'utf8')) as Head;
      } catch {
        // The index will say what is wrong with it.
        return [];
      }
    });
}

/** The games that need a source file, if it is their code, a campaign, a campaign's picture or a map. */
export function gamesOf(path: string, campaigns: readonly Head[]): string[] {
  const [, game] = GAME_SOURCE.exec(path) ?? [];
  if (game) return [game];
  const [name] = basename(path).split('.');
  if (/(^|\/)(campaigns\/maps|packed-maps)\//.test(path))
    return campaigns.filter(({ map }) => map === name).map(({ ruleset }) => ruleset);
  if (/(^|\/)(campaigns|card-pictures\/\w+)\/[^/]+$/.test(path))
    return campaigns.filter(({ id }) => id === name).map(({ ruleset }) => ruleset);
  return [];
}

/** Files that are wanted together, or are much alike, compress better as one. */
function groupsOf(campaigns: readonly Head[]): Rolldown.CodeSplittingGroup[] {
  const byGame = (part: string) => (path: string) => {
    const [game, ...others] = new Set(gamesOf(path, campaigns));
    return game && others.length === 0 ? `${game}.${part}` : null;
  };
  // A group takes with it whatever it imports that no earlier group has.
  return [
    { name: 'index', tags: ['$initial'] },
    { name: 'engine', test: /\/src\/engine\/|\/d3-geo\// },
    { name: byGame('rules'), debugName: 'rules', test: /\/src\/games\/[^/]+\/rules\// },
    { name: byGame('campaigns'), debugName: 'campaigns', test: /\/campaigns\/.*\.json$/ },
  ];
}

export const nameFilesByGame = (): Plugin => ({
  name: 'name-files-by-game',
  apply: 'build',
  config({ build: { assetsDir = 'assets' } = {} }) {
    const campaigns = readCampaigns();
    const pattern = (sources: readonly string[], extension: string) => {
      const games = new Set(sources.flatMap((path) => gamesOf(path, campaigns)));
      return `${assetsDir}/${games.size === 1 ? `${[...games].join()}.` : ''}[name]-[hash]${extension}`;
    };
    // A group's name has its game already.
    const script = ({ name, moduleIds }: Rolldown.PreRenderedChunk) =>
      pattern(/\.(rules|campaigns)$/.test(name) ? [] : moduleIds, '.js');
    const output: Rolldown.OutputOptions = {
      entryFileNames: script,
      chunkFileNames: script,
      // The one stylesheet has no source, and is everybody's.
      assetFileNames: ({ originalFileNames }) => pattern(originalFileNames, '[extname]'),
    };
    const codeSplitting = { groups: groupsOf(campaigns) };
    return {
      build: { rolldownOptions: { output: { ...output, codeSplitting } } },
      worker: { rolldownOptions: { output } },
    };
  },
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      const games = new Set(file.moduleIds.flatMap((path) => GAME_SOURCE.exec(path)?.[1] ?? []));
      if (games.size > 1) this.error(`${file.fileName} holds the code of ${[...games].join(' and ')}.`);
    }
  },
});
