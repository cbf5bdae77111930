// The shipped campaigns and maps, each fetched when it is wanted. This is for the app: Node has `catalogue.ts`.
import type { MapFile } from '../engine/map-file';
import { loadRules, type Setup } from '../games/registry';
import type { CampaignListing } from './listing';
import { exportText, readMap, readTrusted } from './read';

const FILES = import.meta.glob<object>(['./*.json', './maps/*.json', '!**/*.geometry.json'], {
  base: '../../campaigns',
  import: 'default',
});

function fetchFile(name: string): Promise<object> {
  const load = FILES[`./${name}.json`];
  if (!load) throw new Error(`There is no campaigns/${name}.json.`);
  return load();
}

const fetchFiles = ({ id, map }: CampaignListing) => Promise.all([fetchFile(id), fetchFile(`maps/${map}`)]);

/** With its game's rules. */
export async function loadShipped(listing: CampaignListing): Promise<Setup> {
  const [[file, map]] = await Promise.all([fetchFiles(listing), loadRules(listing.ruleset)]);
  return readTrusted(file, [readMap(map)]);
}

export async function loadShippedText(listing: CampaignListing, withMap: boolean): Promise<string> {
  const [file, map] = await fetchFiles(listing);
  return exportText(file, withMap ? map : undefined);
}

export function loadMaps(): Promise<MapFile[]> {
  const maps = Object.entries(FILES).filter(([path]) => path.startsWith('./maps/'));
  return Promise.all(maps.map(([, load]) => load().then(readMap)));
}
