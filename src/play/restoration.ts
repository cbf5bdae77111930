// Bringing back a backup. It adds, and replaces only a game that the backup's follows on from.
import type { Difference } from 'microdiff';
import * as v from 'valibot';
import type { Side } from '../engine/side';
import { Unreadable } from '../storage/faults';
import type { Store } from '../storage/format';
import type { GameFile } from '../storage/game-file';
import { type Parcel, unpack } from '../storage/parcel';
import { OwnCampaign } from '../storage/records';
import { ownSide } from '../storage/summary';
import { admit, alterations, type Arrival, keepBoth, receive } from './arrival';
import { goingBack, recordGoingBack } from './going-back';
import { restoredSeating } from './import-seats';

export interface Item {
  name: string;
  standing: Arrival['standing'] | 'unreadable' | 'other-campaign';
  error?: Unreadable;
  alterations?: Difference[];
  /** The side that this device will play by file. */
  side?: Side;
  /** Both players will be told so. */
  goesBack?: boolean;
  /** Null if there is nothing to be done. */
  restore: (() => Promise<unknown>) | null;
}

/** A game that has been deleted is not here, whatever became of it before. It stays in the bin. */
const standingOf = ({ standing, deleted, here }: Arrival) => (deleted && here ? 'new' : standing);

const isHereAlready = (arrival: Arrival) => ['same', 'earlier'].includes(standingOf(arrival));

async function restoreGame(store: Store, arrival: Arrival): Promise<unknown> {
  if (isHereAlready(arrival)) return null;
  const seating = restoredSeating(arrival);
  if (!['new', 'later'].includes(standingOf(arrival))) return keepBoth(store, arrival, seating);
  const id = await admit(store, arrival, seating);
  // Now, since it can be exported without being opened.
  return goingBack(arrival.game, arrival.trace) && recordGoingBack(store, await store.load(id));
}

async function gameItem(store: Store, parcel: Parcel): Promise<Item> {
  const arrival = await receive(store, parcel);
  const { game, here, trace } = arrival;
  const standing = standingOf(arrival);
  const item = { name: game.summary.name, standing };
  if (isHereAlready(arrival)) return { ...item, restore: null };
  return {
    ...item,
    alterations: here ? alterations(game, here) : [],
    side: ownSide(restoredSeating(arrival)),
    goesBack: goingBack(game, trace) !== null,
    // It is unpacked again when its turn comes, since a whole backup would not fit in memory.
    restore: async () => restoreGame(store, await receive(store, parcel)),
  };
}

async function campaignItem(store: Store, parcel: Parcel): Promise<Item> {
  const campaign = await unpack(parcel);
  if (!v.is(OwnCampaign, campaign)) throw new Unreadable('It is not a campaign.');
  const here = (await store.campaigns()).find(({ id }) => id === campaign.id);
  const name = `The campaign ${campaign.id}`;
  if (!here) return { name, standing: 'new', restore: () => store.shelve(campaign) };
  return { name, standing: here.text === campaign.text ? 'same' : 'other-campaign', restore: null };
}

/** What each thing in a backup is to this device. It stores nothing. */
export async function surveyBackup(store: Store, { games, campaigns }: GameFile): Promise<Item[]> {
  const items: Item[] = [];
  const add = async ({ name }: Parcel, item: Promise<Item>) =>
    items.push(
      await item.catch((error: unknown) => {
        if (error instanceof Unreadable) return { name, standing: 'unreadable', error, restore: null };
        throw error;
      }),
    );
  for (const parcel of games) await add(parcel, gameItem(store, parcel));
  for (const parcel of campaigns) await add(parcel, campaignItem(store, parcel));
  return items;
}
