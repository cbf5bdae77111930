// Bringing back a backup. It adds, and replaces only a game that the backup's follows on from.
import * as v from 'valibot';
import { Unreadable } from '../storage/faults';
import type { Store } from '../storage/format';
import type { GameFile } from '../storage/game-file';
import { type Parcel, unpack } from '../storage/parcel';
import { OwnCampaign } from '../storage/records';
import { admit, type Arrival, keepBoth, receive } from './arrival';

export interface Item {
  name: string;
  standing: Arrival['standing'] | 'unreadable' | 'other-campaign';
  error?: Unreadable;
  /** Null if there is nothing to be done. */
  restore: (() => Promise<unknown>) | null;
}

async function restoreGame(store: Store, arrival: Arrival): Promise<unknown> {
  const { standing, game } = arrival;
  if (standing === 'new' || standing === 'later') return admit(store, arrival);
  if (standing === 'diverged' || standing === 'unknown') return keepBoth(store, arrival);
  return store.restore(game.summary.id);
}

async function gameItem(store: Store, parcel: Parcel): Promise<Item> {
  const { game, standing, deleted } = await receive(store, parcel);
  const { name } = game.summary;
  // It is unpacked again when its turn comes, since a whole backup would not fit in memory.
  const restore = async () => restoreGame(store, await receive(store, parcel));
  if (standing !== 'same' && standing !== 'earlier') return { name, standing, restore };
  return deleted ? { name, standing: 'new', restore } : { name, standing, restore: null };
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
