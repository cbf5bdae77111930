import 'fake-indexeddb/auto';
import { findCampaign } from '../../src/campaign/catalogue';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { refereeFor, type Setup } from '../../src/games/registry';
import { openStore } from '../../src/storage/database';
import { begun } from './played';

export const overland = findCampaign('overland-1864') as Setup<BlockTypes>;

export const freshName = () => crypto.randomUUID();

/** A fresh database that holds one new game of Overland, with seeded dice. */
export async function storedGame(store = openStore(freshName()), id = 'game') {
  const game = begun<BlockTypes>('overland-1864', id);
  await store.put(game);
  return { store, game, referee: refereeFor(overland) };
}
