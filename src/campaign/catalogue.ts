// The shipped campaigns and maps, read from their folder. This is for Node: the app has `shipped.ts`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';
import { calendarOf, GAME_NAMES, loadRules, type Setup } from '../games/registry';
import { exportText, readMap, readTrusted } from './read';

await loadRules(...GAME_NAMES);

/** This module runs from the source and from bundles, at different depths in the package. */
function findFolder(from: string): string {
  const folder = join(from, 'campaigns');
  if (existsSync(join(folder, 'maps'))) return folder;
  if (dirname(from) === from) throw new Error('The campaigns folder is missing.');
  return findFolder(dirname(from));
}

export const CAMPAIGN_FOLDER = findFolder(dirname(fileURLToPath(import.meta.url)));

/** Every `<id>.json` of a folder, by its id. */
function readFolder(folder: string): Map<string, object> {
  const names = readdirSync(folder).filter((name) => /^[^.]+\.json$/.test(name));
  return new Map(
    names.sort().map((name) => {
      const [id, path] = [name.replace('.json', ''), join(folder, name)];
      const file = naming(path, (): unknown => JSON.parse(readFileSync(path, 'utf8')));
      if (!v.is(v.object({ id: v.literal(id) }), file)) throw new Error(`${path}: its id must be "${id}"`);
      return [id, file];
    }),
  );
}

/** Says which file an error came from. */
function naming<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : 'unreadable'}`, { cause });
  }
}

const MAP_FILES = readFolder(join(CAMPAIGN_FOLDER, 'maps'));
const FILES = readFolder(CAMPAIGN_FOLDER);

export const MAPS = [...MAP_FILES].map(([id, file]) => naming(`maps/${id}.json`, () => readMap(file)));

const CAMPAIGNS = [...FILES]
  .map(([id, file]) => naming(`${id}.json`, () => readTrusted(file, MAPS)))
  .sort(
    (a, b) =>
      GAME_NAMES.indexOf(a.ruleset) - GAME_NAMES.indexOf(b.ruleset) ||
      calendarOf(a).year - calendarOf(b).year,
  );

/** By game, then by year, then by id. */
export const shippedCampaigns = (): readonly Setup[] => CAMPAIGNS;

export function findCampaign(id: string): Setup | undefined {
  return CAMPAIGNS.find(({ campaign }) => campaign.id === id);
}

/** A shipped campaign as a file to edit, with its map written into it if that is to be edited too. */
export function shippedText(id: string, withMap: boolean): string {
  const [file, setup] = [FILES.get(id), findCampaign(id)];
  if (!file || !setup) throw new Error(`There is no campaign called “${id}”.`);
  return exportText(file, withMap ? MAP_FILES.get(setup.map.id) : undefined);
}
