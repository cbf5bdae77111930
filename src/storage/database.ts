import * as v from 'valibot';
import { chronicleOf, connect, type Reading, type Writing } from './connection';
import { endsStage, readAbridged, updateDigests, writeDigests } from './digests';
import { Damaged, Deleted, NoSuchGame, StaleGame } from './errors';
import {
  type GameEdition,
  DAYS_IN_THE_BIN,
  type WriteNotice,
  type OpenedGame,
  type SavedGame,
  CAMPAIGNS_ID,
  type Store,
} from './format';
import { type Migration, MIGRATIONS, type Parts, upToDate } from './migrations';
import { checkedGame, listingOf, OwnCampaign } from './records';
import { hasPassed, milestone, milestoneOf, originOf } from './trace';
import { preserveTrace, readTrace, updateTrace, writeTrace } from './trace-records';

const DAY_MS = 86_400_000;

async function tableOf(tx: Reading, name: 'summaries' | 'bin') {
  const store = tx.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [key, values[index]]));
}

/** The summary and the trace, if the copy is the latest. Requests go together, since a tap waits for each round trip. */
async function current(tx: Reading, { id, edition }: GameEdition, revision?: number) {
  const [{ summary, ...record }, binned, latest] = await Promise.all([
    readTrace(tx, id),
    tx.objectStore('bin').count(id),
    // The chronicle has an entry for each revision.
    revision === undefined ? 1 : tx.objectStore('chronicles').count(chronicleOf(id, revision)),
  ]);
  if (summary?.edition !== edition || latest !== 1) throw new StaleGame();
  return { summary, record, binned: binned > 0 };
}

/** Queues requests, and waits for them all, so that none of them fails unheard. */
const all = (...requests: (() => Promise<unknown>)[]) =>
  Promise.all(requests.map(async (request) => request()));

async function erase(tx: Writing, id: string) {
  await preserveTrace(tx, id);
  await all(
    ...(['summaries', 'setups', 'heads', 'bin'] as const).map(
      (store) => () => tx.objectStore(store).delete(id),
    ),
    () => tx.objectStore('chronicles').delete(chronicleOf(id)),
    () => tx.objectStore('digests').delete(chronicleOf(id)),
  );
}

async function insert(tx: Writing, game: SavedGame) {
  const { summary, setup, head, chronicle } = game;
  await preserveTrace(tx, originOf(summary));
  await all(
    () => tx.objectStore('summaries').add(summary, summary.id),
    () => tx.objectStore('setups').add(setup, summary.id),
    () => tx.objectStore('heads').add(head, summary.id),
    ...chronicle.map(
      (entry, revision) => () => tx.objectStore('chronicles').add(entry, [summary.id, revision]),
    ),
    () => writeDigests(tx, summary.id, chronicle),
  );
  await updateTrace(tx, summary.id, ({ reached }) => ({
    seating: summary.seating,
    locks: summary.locks,
    reached: hasPassed(game, reached) ? milestoneOf(game) : reached,
  }));
}

const readChronicle = (tx: Reading, id: string) => tx.objectStore('chronicles').getAll(chronicleOf(id));

/** A game's records, unchecked. Its PINs and breaches are its trace's, which another copy may have changed. */
async function readParts(tx: Reading, id: string, readLog = readChronicle): Promise<Parts> {
  const [{ trace }, [summary, setup, head, chronicle]] = await Promise.all([
    readTrace(tx, id),
    all(
      ...(['summaries', 'setups', 'heads'] as const).map((store) => () => tx.objectStore(store).get(id)),
      () => readLog(tx, id),
    ),
  ]);
  if (summary === undefined && setup === undefined) throw new NoSuchGame();
  return { summary: summary && trace ? { ...summary, locks: trace.locks } : summary, setup, head, chronicle };
}

export function openStore(name = 'bivouac', migrations: readonly Migration[] = MIGRATIONS): Store {
  const transact = connect(name);
  const listeners = new Set<(notice: WriteNotice) => void>();
  const tell = (notice: WriteNotice) => listeners.forEach((listener) => listener(notice));
  const windows = new BroadcastChannel(name);
  windows.onmessage = ({ data }: MessageEvent<WriteNotice>) => tell(data);

  async function write(id: string, work: (tx: Writing) => Promise<unknown>, outdates = true): Promise<void> {
    await transact('readwrite', work);
    windows.postMessage({ id, outdates } satisfies WriteNotice);
    tell({ id, outdates: false });
  }

  const put: Store['put'] = (game, over) =>
    write(game.summary.id, async (tx) => {
      if (!over) return insert(tx, game);
      const { summary } = await current(tx, over.summary, over.head.revision);
      await erase(tx, summary.id);
      return insert(tx, { ...game, summary: { ...game.summary, edition: summary.edition + 1 } });
    });

  const remove = (id: string) => write(id, (tx) => erase(tx, id));

  async function load(id: string, evenIfDeleted = false): Promise<SavedGame> {
    const [stored, binned] = await transact('readonly', (tx) =>
      Promise.all([readParts(tx, id), tx.objectStore('bin').count(id)]),
    );
    if (binned > 0 && !evenIfDeleted) throw new Deleted();
    const parts = upToDate(stored, migrations);
    const game = checkedGame(parts);
    if (parts === stored) return game;
    // One that is in the bin must stay there.
    if (binned > 0) return game;
    await put(game, game);
    return load(id);
  }

  async function open(id: string): Promise<OpenedGame> {
    const [stored, binned, digest] = await transact('readonly', (tx) =>
      Promise.all([
        readParts(tx, id, readAbridged),
        tx.objectStore('bin').count(id),
        tx.objectStore('digests').getKey(chronicleOf(id)),
      ]),
    );
    if (binned > 0 || upToDate(stored, migrations) !== stored) return load(id);
    if (!digest) return checkedGame(stored);
    try {
      const game = checkedGame(stored);
      // A finished game opens on its replay's figures.
      if (!game.summary.result) return { ...game, readWhole: async () => (await load(id, true)).chronicle };
    } catch (error) {
      // A digest is only a copy, and costs no game if it is damaged.
      if (!(error instanceof Damaged)) throw error;
    }
    return load(id);
  }

  return {
    put,
    load,
    open,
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

    loadUnchecked: (id) => transact('readonly', (tx) => readParts(tx, id)),

    save: (copy, { head, entry }, progress) =>
      write(copy.id, async (tx) => {
        const { summary: before, record, binned } = await current(tx, copy, head.revision - 1);
        if (binned) throw new StaleGame();
        const summary = { ...before, ...progress, playedAt: Date.now() };
        await all(
          () => tx.objectStore('heads').put(head, copy.id),
          () => tx.objectStore('chronicles').add(entry, [copy.id, head.revision]),
          () => tx.objectStore('summaries').put(summary, copy.id),
          // The entry is hashed while the database is busy with the writes above.
          () => writeTrace(tx, record, { reached: milestone(summary, head.revision, entry) }),
        );
        if (endsStage(entry)) await updateDigests(tx, copy.id);
      }),

    arrange: (copy, arrangements) =>
      write(copy.id, async (tx) => {
        const { summary, record } = await current(tx, copy);
        await writeTrace(tx, record, arrangements);
        await tx
          .objectStore('summaries')
          .put({ ...summary, ...arrangements, edition: copy.edition + 1 }, copy.id);
      }),

    trace: async (id) => (await transact('readonly', (tx) => readTrace(tx, id))).trace,

    recordBreach: (id, breach, reached) =>
      write(id, (tx) =>
        updateTrace(tx, id, ({ locks }) => ({ locks: { ...locks, breaches: [breach] }, reached })),
      ),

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

    putCampaign: (campaign) =>
      write(CAMPAIGNS_ID, (tx) => tx.objectStore('campaigns').put(campaign, campaign.id), false),

    removeCampaign: (id) => write(CAMPAIGNS_ID, (tx) => tx.objectStore('campaigns').delete(id), false),
  };
}
