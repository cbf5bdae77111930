// Bringing back a backup. It adds, and replaces only a game that the backup's follows on from.
import type { Difference } from 'microdiff';
import * as v from 'valibot';
import type { Seat } from '../engine/seat';
import type { SeatNames } from '../engine/words';
import { Unreadable } from '../storage/errors';
import type { Store } from '../storage/format';
import type { GameFile } from '../storage/game-file';
import { type PackedEntry, unpack } from '../storage/packed-entry';
import { OwnCampaign } from '../storage/records';
import { ownSeats } from '../storage/seating';
import { importInPlace, alterations, keepBoth, receive } from './import-game';
import { goingBack, recordGoingBack } from './going-back';
import { restoredSeating } from './import-seats';
import type { IncomingGame } from './incoming-game';

export interface BackupItem extends SeatNames {
  name: string;
  relation: IncomingGame['relation'] | 'unreadable' | 'other-campaign';
  error?: Unreadable;
  alterations?: Difference[];
  /** The seats that this device will play by file. */
  own?: Seat[];
  /** Every player will be told so. */
  goesBack?: boolean;
  /** Null if there is nothing to be done. */
  restore: (() => Promise<unknown>) | null;
}

/** A game that has been deleted is not here, whatever became of it before. It stays in the bin. */
const relationOf = ({ relation, deleted, here }: IncomingGame) => (deleted && here ? 'new' : relation);

const isHereAlready = (incoming: IncomingGame) => ['same', 'earlier'].includes(relationOf(incoming));

async function restoreGame(store: Store, incoming: IncomingGame): Promise<unknown> {
  if (isHereAlready(incoming)) return null;
  const seating = restoredSeating(incoming);
  if (!['new', 'later'].includes(relationOf(incoming))) return keepBoth(store, incoming, seating);
  const id = await importInPlace(store, incoming, seating);
  // Now, since it can be exported without being opened.
  return goingBack(incoming.game, incoming.trace) && recordGoingBack(store, await store.load(id));
}

async function gameItem(store: Store, packed: PackedEntry): Promise<BackupItem> {
  const incoming = await receive(store, packed);
  const { game, here, trace } = incoming;
  const relation = relationOf(incoming);
  const item = { name: game.summary.name, relation };
  if (isHereAlready(incoming)) return { ...item, restore: null };
  return {
    ...item,
    alterations: here ? alterations(game, here) : [],
    own: ownSeats(restoredSeating(incoming)),
    seatNames: game.summary.seatNames,
    goesBack: goingBack(game, trace) !== null,
    // It is unpacked again when its turn comes, since a whole backup would not fit in memory.
    restore: async () => restoreGame(store, { ...(await receive(store, packed)), fromBackup: true }),
  };
}

async function campaignItem(store: Store, packed: PackedEntry): Promise<BackupItem> {
  const campaign = await unpack(packed);
  if (!v.is(OwnCampaign, campaign)) throw new Unreadable('It is not a campaign.');
  const here = (await store.campaigns()).find(({ id }) => id === campaign.id);
  const name = `The campaign ${campaign.id}`;
  if (!here) return { name, relation: 'new', restore: () => store.putCampaign(campaign) };
  return { name, relation: here.text === campaign.text ? 'same' : 'other-campaign', restore: null };
}

/** What each thing in a backup is to this device. It stores nothing. */
export async function previewBackup(store: Store, { games, campaigns }: GameFile): Promise<BackupItem[]> {
  const items: BackupItem[] = [];
  const add = async ({ name }: PackedEntry, item: Promise<BackupItem>) =>
    items.push(
      await item.catch((error: unknown) => {
        if (error instanceof Unreadable) return { name, relation: 'unreadable', error, restore: null };
        throw error;
      }),
    );
  for (const packed of games) await add(packed, gameItem(store, packed));
  for (const packed of campaigns) await add(packed, campaignItem(store, packed));
  return items;
}
