// Packs stored games into files that the importer will take, and says of any that it will not.
import * as v from 'valibot';
import type { Seat } from '../engine/seat';
import { Unreadable } from './errors';
import type { Store } from './format';
import { fileOf, type GameFile, gameFile, MOST_ENTRIES } from './game-file';
import { type Exported, MOST_BYTES, packGame, packWhole, type Shortfall } from './pack-game';
import { pack, type PackedEntry } from './packed-entry';
import { ownSeats } from './seating';
import { Summary } from './summary';
import { validateGame } from './validate';

/** It is packed as it lies, so that a damaged game can be exported too. */
async function packStored(
  store: Pick<Store, 'loadUnchecked'>,
  id: string,
  packing: typeof packGame,
  to?: Seat,
) {
  const parts = await store.loadUnchecked(id);
  const summary = v.is(Summary, parts.summary) ? parts.summary : null;
  const [from] = summary ? ownSeats(summary.seating) : [];
  const packed = await packing({ ...parts, ...(to ? { to } : { from }) });
  try {
    await validateGame(parts);
  } catch (error) {
    if (error instanceof Unreadable)
      packed.shortfalls.push({ name: packed.packed.name, kind: 'damaged', error });
  }
  return { ...packed, own: from, seatNames: summary?.seatNames };
}

export async function storedGameFile(
  store: Pick<Store, 'loadUnchecked'>,
  id: string,
  to?: Seat,
): Promise<Exported> {
  const { packed, ...rest } = await packStored(store, id, packGame, to);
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
      const packed = await packStored(store, id, packWhole);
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
