import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Entry } from '../engine/chronicle';
import type { Head } from '../engine/game';
import type { RulesetName, Rulesets, Setup } from '../rules';
import { FORMAT, type OwnCampaign, StaleGame, type Store, type Summary } from './format';

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  campaigns: { key: string; value: OwnCampaign };
  setups: { key: string; value: Setup };
  heads: { key: string; value: Head<Rulesets[RulesetName]> };
  chronicles: { key: [string, number]; value: Entry<Rulesets[RulesetName]> };
}

const STORES = ['summaries', 'setups', 'heads', 'chronicles', 'campaigns'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

const chronicleOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

export function openStore(name = 'bivouac'): Store {
  let connection: Promise<IDBPDatabase<Schema>> | null = null;

  function disconnect(): void {
    void connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    connection = null;
  }

  /** One strict transaction. Only its `done` tells of a full disk, and any failure may be a lost connection. */
  async function transact<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (tx: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    try {
      connection ??= openDB<Schema>(name, 1, {
        upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
        blocking: disconnect,
        terminated: disconnect,
      });
      const tx = (await connection).transaction(STORES, mode, { durability: 'strict' });
      const working = work(tx).catch((error: unknown) => {
        // A request that throws before it is queued would leave the earlier ones to commit alone.
        if (!tx.error) tx.abort();
        throw error;
      });
      const [result] = await Promise.all([working, tx.done]);
      return result;
    } catch (error) {
      disconnect();
      throw error;
    }
  }

  const amend = (id: string, change: Partial<Summary>) =>
    transact('readwrite', async (tx) => {
      const summary = await tx.objectStore('summaries').get(id);
      if (summary) await tx.objectStore('summaries').put({ ...summary, ...change }, id);
    });

  return {
    list: () =>
      transact('readonly', async (tx) => {
        const summaries = await tx.objectStore('summaries').getAll();
        return summaries.sort((a, b) => b.playedAt - a.playedAt);
      }),

    create: (summary, setup, { head, entry }) =>
      transact('readwrite', async (tx) => {
        await tx.objectStore('summaries').add(summary, summary.id);
        await tx.objectStore('setups').add(setup, summary.id);
        await tx.objectStore('heads').add(head, summary.id);
        await tx.objectStore('chronicles').add(entry, [summary.id, head.revision]);
      }),

    load: (id) =>
      transact('readonly', async (tx) => {
        const [summary, setup, head, chronicle] = await Promise.all([
          tx.objectStore('summaries').get(id),
          tx.objectStore('setups').get(id),
          tx.objectStore('heads').get(id),
          tx.objectStore('chronicles').getAll(chronicleOf(id)),
        ]);
        if (!summary) throw new Error('There is no such game on this device.');
        if (summary.format > FORMAT)
          throw new Error('A newer Bivouac saved this game. Update the app to open it.');
        if (!setup || !head) throw new Error('Part of this game is missing from storage.');
        return { summary, setup, head, chronicle };
      }),

    save: (id, { head, entry }, progress) =>
      transact('readwrite', async (tx) => {
        // Requests go together, since a tap waits for every round trip. The chronicle has an entry for each revision.
        const [summary, latest] = await Promise.all([
          tx.objectStore('summaries').get(id),
          tx.objectStore('chronicles').count(chronicleOf(id, head.revision - 1)),
        ]);
        if (!summary || latest !== 1) throw new StaleGame();
        await Promise.all([
          tx.objectStore('heads').put(head, id),
          tx.objectStore('chronicles').add(entry, [id, head.revision]),
          tx.objectStore('summaries').put({ ...summary, ...progress, playedAt: Date.now() }, id),
        ]);
      }),

    rename: (id, newName) => amend(id, { name: newName }),

    reseat: (id, seating) => amend(id, { seating }),

    remove: (id) =>
      transact('readwrite', async (tx) => {
        for (const store of ['summaries', 'setups', 'heads'] as const) await tx.objectStore(store).delete(id);
        await tx.objectStore('chronicles').delete(chronicleOf(id));
      }),

    campaigns: () => transact('readonly', (tx) => tx.objectStore('campaigns').getAll()),

    shelve: (campaign) =>
      transact('readwrite', async (tx) => {
        await tx.objectStore('campaigns').put(campaign, campaign.id);
      }),

    unshelve: (id) => transact('readwrite', (tx) => tx.objectStore('campaigns').delete(id)),
  };
}
