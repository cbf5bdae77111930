// Packs games into files that the importer will take, and says of any that it will not.
import * as v from 'valibot';
import type { Seat } from '../engine/seat';
import type { SeatNames } from '../engine/words';
import { Unreadable } from './errors';
import type { Store } from './format';
import { fileOf, type GameFile, gameFile, MOST_MB, MOST_ENTRIES } from './game-file';
import type { Parts } from './migrations';
import { measuredPack, pack, type PackedEntry } from './packed-entry';
import { nameIn } from './records';
import { ownSeats } from './seating';
import { Summary } from './summary';
import { validateGame } from './validate';

/** It leaves room for the names, and for a mail's line breaks. */
const MOST_BYTES = 0.95 * MOST_MB * 1e6;

/** The seat that a game is sent `to`, or that it is exported `from`. */
export interface Address {
  to?: Seat;
  from?: Seat;
}

/** A game that is left out of the files, is in them but will not import, or is in them with fewer replay stops. */
export type Shortfall = { name: string } & (
  { kind: 'missing' | 'damaged'; error: unknown } | { kind: 'thinned' }
);

export interface Exported extends SeatNames {
  files: File[];
  shortfalls: Shortfall[];
  /** This device's seat, if the file is of one game by file. */
  own?: Seat;
}

const WithViews = v.looseObject({ views: v.string() });

/** Without every second stop of the replay, whose views are most of a long game's size. Null if there is none to drop. */
function thinned(chronicle: unknown): unknown[] | null {
  if (!Array.isArray(chronicle)) return null;
  const stops = chronicle.filter((entry) => v.is(WithViews, entry));
  const dropped = new Set<unknown>(stops.slice(0, -1).filter((_, nth) => nth % 2 === 1));
  if (dropped.size === 0) return null;
  return chronicle.map((entry: object) => (dropped.has(entry) ? { ...entry, views: null } : entry));
}

export async function packGame(game: Parts & Address, mostBytes = MOST_BYTES) {
  const name = nameIn(game.summary);
  for (let { chronicle } = game; ;) {
    const { packed, unpackable } = await measuredPack(name, { ...game, chronicle });
    const shortfalls: Shortfall[] = chronicle === game.chronicle ? [] : [{ name, kind: 'thinned' }];
    if (unpackable && packed.data.length <= mostBytes) return { packed, shortfalls };
    if (!(chronicle = thinned(chronicle))) throw new Error(`It is too large for a file of ${MOST_MB} MB.`);
  }
}

/** It is packed as it lies, so that a damaged game can be exported too. */
async function packStored(store: Pick<Store, 'salvage'>, id: string, to?: Seat) {
  const parts = await store.salvage(id);
  const summary = v.is(Summary, parts.summary) ? parts.summary : null;
  const [from] = summary ? ownSeats(summary.seating) : [];
  const packed = await packGame({ ...parts, ...(to ? { to } : { from }) });
  try {
    await validateGame(parts);
  } catch (error) {
    if (error instanceof Unreadable)
      packed.shortfalls.push({ name: packed.packed.name, kind: 'damaged', error });
  }
  return { ...packed, own: from, seatNames: summary?.seatNames };
}

export async function storedGameFile(
  store: Pick<Store, 'salvage'>,
  id: string,
  to?: Seat,
): Promise<Exported> {
  const { packed, ...rest } = await packStored(store, id, to);
  return { files: [gameFile(packed)], ...rest };
}

const localDate = (date: Date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

/** As many files as it takes to keep each within what can be imported. */
export async function backupFiles(store: Store, mostBytes = MOST_BYTES): Promise<Exported> {
  const volumes: (Pick<GameFile, 'games' | 'campaigns'> & { bytes: number })[] = [];
  const add = (kind: 'games' | 'campaigns', packed: PackedEntry) => {
    let last = volumes.at(-1);
    if (!last || last.bytes + packed.data.length > mostBytes || last[kind].length === MOST_ENTRIES)
      volumes.push((last = { games: [], campaigns: [], bytes: 0 }));
    last[kind].push(packed);
    last.bytes += packed.data.length + 250;
  };
  const shortfalls: Shortfall[] = [];
  const { games, damaged } = await store.list();
  for (const { id, name } of [...games, ...damaged]) {
    try {
      const packed = await packStored(store, id);
      add('games', packed.packed);
      shortfalls.push(...packed.shortfalls);
    } catch (error) {
      shortfalls.push({ name, kind: 'missing', error });
    }
  }
  for (const campaign of await store.campaigns()) add('campaigns', await pack(campaign.id, campaign));
  const incomplete = shortfalls.some(({ kind }) => kind === 'missing');
  if (volumes.length === 0 && !incomplete) throw new Error('There is nothing on this device to back up.');
  const name = `${incomplete ? 'incomplete ' : ''}backup ${localDate(new Date())}`;
  const files = volumes.map(({ games, campaigns }, nth) =>
    fileOf(volumes.length > 1 ? `${name} ${nth + 1} of ${volumes.length}` : name, 'backup', games, campaigns),
  );
  return { files, shortfalls };
}
