import * as v from 'valibot';
import { connect, type Transaction } from './connection';
import { Deleted, NoSuchGame, StaleGame } from './faults';
import { type Copy, DAYS_IN_THE_BIN, type Notice, type SavedGame, SHELF, type Store } from './format';
import { type Migration, MIGRATIONS, upToDate } from './migrations';
import { checked, listingOf, OwnCampaign } from './records';
import { Summary } from './summary';

const DAY_MS = 86_400_000;

type Reading = Transaction<'readonly' | 'readwrite'>;
type Writing = Transaction<'readwrite'>;

const chronicleOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

async function tableOf(tx: Reading, name: 'summaries' | 'bin') {
  const store = tx.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [key, values[index]]));
}

/** The stored summary, if the copy is the latest. Requests go together, since a tap waits for every round trip. */
async function current(tx: Reading, { id, edition }: Copy, revision?: number) {
  const [stored, binned, latest] = await Promise.all([
    tx.objectStore('summaries').get(id),
    tx.objectStore('bin').count(id),
    // The chronicle has an entry for each revision.
    revision === undefined ? 1 : tx.objectStore('chronicles').count(chronicleOf(id, revision)),
  ]);
  const summary = v.safeParse(Summary, stored);
  if (!summary.success || summary.output.edition !== edition || latest !== 1) throw new StaleGame();
  return { summary: summary.output, binned: binned > 0 };
}

/** Queues requests, and waits for them all, so that none of them fails unheard. */
const all = (...requests: (() => Promise<unknown>)[]) =>
  Promise.all(requests.map(async (request) => request()));

const erase = (tx: Writing, id: string) =>
  all(
    ...(['summaries', 'setups', 'heads', 'bin'] as const).map(
      (store) => () => tx.objectStore(store).delete(id),
    ),
    () => tx.objectStore('chronicles').delete(chronicleOf(id)),
  );

const enter = (tx: Writing, { summary, setup, head, chronicle }: SavedGame) =>
  all(
    () => tx.objectStore('summaries').add(summary, summary.id),
    () => tx.objectStore('setups').add(setup, summary.id),
    () => tx.objectStore('heads').add(head, summary.id),
    ...chronicle.map(
      (entry, revision) => () => tx.objectStore('chronicles').add(entry, [summary.id, revision]),
    ),
  );

export function openStore(name = 'bivouac', migrations: readonly Migration[] = MIGRATIONS): Store {
  const transact = connect(name);
  const listeners = new Set<(notice: Notice) => void>();
  const tell = (notice: Notice) => listeners.forEach((listener) => listener(notice));
  const windows = new BroadcastChannel(name);
  windows.onmessage = ({ data }: MessageEvent<Notice>) => tell(data);

  async function write(id: string, work: (tx: Writing) => Promise<unknown>, outdates = true): Promise<void> {
    await transact('readwrite', work);
    windows.postMessage({ id, outdates } satisfies Notice);
    tell({ id, outdates: false });
  }

  const put: Store['put'] = (game, over) =>
    write(game.summary.id, async (tx) => {
      if (!over) return enter(tx, game);
      const { summary } = await current(tx, over.summary, over.head.revision);
      await erase(tx, summary.id);
      return enter(tx, { ...game, summary: { ...game.summary, edition: summary.edition + 1 } });
    });

  const remove = (id: string) => write(id, (tx) => erase(tx, id));

  async function load(id: string, evenIfDeleted = false): Promise<SavedGame> {
    const [summary, setup, head, chronicle, binned] = await transact('readonly', (tx) =>
      Promise.all([
        tx.objectStore('summaries').get(id),
        tx.objectStore('setups').get(id),
        tx.objectStore('heads').get(id),
        tx.objectStore('chronicles').getAll(chronicleOf(id)),
        tx.objectStore('bin').count(id),
      ]),
    );
    if (binned > 0 && !evenIfDeleted) throw new Deleted();
    if (summary === undefined && setup === undefined) throw new NoSuchGame();
    const stored = { summary, setup, head, chronicle };
    const parts = upToDate(stored, migrations);
    const game = checked(parts);
    if (parts === stored) return game;
    // One that is in the bin must stay there.
    if (binned > 0) return game;
    await put(game, game);
    return load(id);
  }

  return {
    put,
    load,
    remove,

    async list() {
      const [begun, summaries, bin] = await transact('readonly', (tx) =>
        Promise.all([tx.objectStore('setups').getAllKeys(), tableOf(tx, 'summaries'), tableOf(tx, 'bin')]),
      );
      for (const id of begun) summaries.set(id, summaries.get(id));
      const listing = listingOf(summaries, bin);
      const expired = listing.deleted.find(({ at }) => Date.now() - at > DAYS_IN_THE_BIN * DAY_MS);
      // Its going is noticed, and the list read again. If it cannot go, it only stays a little longer.
      if (expired) remove(expired.id).catch(() => undefined);
      return listing;
    },

    async salvage(id) {
      // A record that cannot be read fails its whole transaction, so each has its own.
      const tried = await Promise.allSettled([
        ...(['summaries', 'setups', 'heads'] as const).map((store) =>
          transact('readonly', (tx) => tx.objectStore(store).get(id)),
        ),
        transact('readonly', (tx) => tx.objectStore('chronicles').getAll(chronicleOf(id))),
      ]);
      if (tried.every((each) => each.status === 'rejected')) throw tried[0]?.reason;
      const [summary, setup, head, chronicle] = tried.map((each) => ('value' in each ? each.value : null));
      return { summary, setup, head, chronicle };
    },

    save: (copy, { head, entry }, progress) =>
      write(copy.id, async (tx) => {
        const { summary, binned } = await current(tx, copy, head.revision - 1);
        if (binned) throw new StaleGame();
        await all(
          () => tx.objectStore('heads').put(head, copy.id),
          () => tx.objectStore('chronicles').add(entry, [copy.id, head.revision]),
          () => tx.objectStore('summaries').put({ ...summary, ...progress, playedAt: Date.now() }, copy.id),
        );
      }),

    arrange: (copy, arrangements) =>
      write(copy.id, async (tx) => {
        const { summary } = await current(tx, copy);
        await tx
          .objectStore('summaries')
          .put({ ...summary, ...arrangements, edition: copy.edition + 1 }, copy.id);
      }),

    rename: (id, newName) =>
      write(
        id,
        async (tx) => {
          const summary = await tx.objectStore('summaries').get(id);
          if (summary) await tx.objectStore('summaries').put({ ...summary, name: newName }, id);
        },
        false,
      ),

    discard: (id) => write(id, (tx) => tx.objectStore('bin').put(Date.now(), id)),

    restore: (id) => write(id, (tx) => tx.objectStore('bin').delete(id), false),

    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    campaigns: async () =>
      (await transact('readonly', (tx) => tx.objectStore('campaigns').getAll())).filter((each) =>
        v.is(OwnCampaign, each),
      ),

    shelve: (campaign) => write(SHELF, (tx) => tx.objectStore('campaigns').put(campaign, campaign.id), false),

    unshelve: (id) => write(SHELF, (tx) => tx.objectStore('campaigns').delete(id), false),
  };
}
