// The file that carries one game, or a backup of everything.
import * as v from 'valibot';
import { TooNew, Unreadable } from './faults';
import type { Store } from './format';
import { FORMAT } from './migrations';
import { pack, type Parcel } from './parcel';
import { nameIn } from './records';

const MOST_MB = 20;
const MOST_PARCELS = 2000;

const Parcels = v.pipe(
  v.array(v.object({ name: v.pipe(v.string(), v.maxLength(200)), data: v.string() })),
  v.maxLength(MOST_PARCELS),
);

const GameFile = v.object({
  bivouac: v.picklist(['game', 'backup']),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  games: Parcels,
  campaigns: Parcels,
});
export type GameFile = v.InferOutput<typeof GameFile>;

/** It is called text because Chrome's share sheet refuses JSON. */
function fileOf(name: string, bivouac: GameFile['bivouac'], games: Parcel[], campaigns: Parcel[]): File {
  const contents: GameFile = { bivouac, format: FORMAT, games, campaigns };
  const safe = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return new File([`${JSON.stringify(contents, null, 1)}\n`], `${safe || 'game'}.bivouac.txt`, {
    type: 'text/plain',
  });
}

/** A turn by file takes several files, which the time of day tells apart. */
export function gameFile(game: Parcel, moment = ''): File {
  const time = moment && new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  return fileOf(`${game.name} ${moment} ${time}`, 'game', [game], []);
}

/** It is packed as it lies, so that a damaged game can be exported too. */
export async function parcelOf(store: Pick<Store, 'salvage'>, id: string): Promise<Parcel> {
  const parts = await store.salvage(id);
  return pack(nameIn(parts.summary), parts);
}

/** As many files as it takes to keep each within what can be imported. */
export async function backupFiles(store: Store, mostBytes = 0.95 * MOST_MB * 1e6): Promise<File[]> {
  const volumes: (Pick<GameFile, 'games' | 'campaigns'> & { bytes: number })[] = [];
  const add = (kind: 'games' | 'campaigns', parcel: Parcel) => {
    let last = volumes.at(-1);
    if (!last || last.bytes + parcel.data.length > mostBytes || last[kind].length === MOST_PARCELS)
      volumes.push((last = { games: [], campaigns: [], bytes: 0 }));
    last[kind].push(parcel);
    last.bytes += parcel.data.length + 250;
  };
  const { games, damaged } = await store.list();
  for (const { id } of [...games, ...damaged]) add('games', await parcelOf(store, id));
  for (const campaign of await store.campaigns()) add('campaigns', await pack(campaign.id, campaign));
  if (volumes.length === 0) throw new Error('There is nothing on this device to back up.');
  const name = `backup ${new Date().toISOString().slice(0, 10)}`;
  return volumes.map(({ games, campaigns }, nth) =>
    fileOf(volumes.length > 1 ? `${name} ${nth + 1} of ${volumes.length}` : name, 'backup', games, campaigns),
  );
}

export const isGameFile = (text: string) => /^\s*\{\s*"bivouac"/.test(text);

const NOT_OURS = 'This is not a Bivouac game or backup.';

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const tidy = text.trim();
    if (tidy === '') throw new Unreadable('The file is empty.');
    if (!isGameFile(text)) throw new Unreadable(NOT_OURS);
    if (/\]\s*\}$/.test(tidy.slice(-40)))
      throw new Unreadable('The file has been edited, and is no longer JSON.');
    throw new Unreadable('The file is cut short. Copy it again, or ask for it to be sent again.');
  }
}

export async function readGameFile(file: Blob): Promise<GameFile> {
  if (file.size > MOST_MB * 1e6)
    throw new Unreadable(
      `A game file is at most ${MOST_MB} MB, and this is ${Math.ceil(file.size / 1e5) / 10} MB.`,
    );
  const data = parse(await file.text());
  if (v.is(v.object({ ruleset: v.string() }), data))
    throw new Unreadable('This is a campaign, not a game. Use “Import a campaign” on the home screen.');
  if (!v.is(v.object({ bivouac: v.string() }), data)) throw new Unreadable(NOT_OURS);
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) throw new TooNew();
  const { success, output, issues } = v.safeParse(GameFile, data, { abortEarly: true });
  if (!success)
    throw new Unreadable(`The file has been edited: “${v.getDotPath(issues[0]) ?? ''}” is missing or wrong.`);
  if (output.games.length + output.campaigns.length === 0)
    throw new Unreadable('There is no game in the file.');
  return output;
}
