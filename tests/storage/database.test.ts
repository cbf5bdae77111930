import { openDB, unwrap } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { advance } from '../../src/engine/game';
import { openStore } from '../../src/storage/database';
import { NoAnswer, StaleGame } from '../../src/storage/errors';
import { FORMAT, MIGRATIONS, type Parts } from '../../src/storage/migrations';
import { begun, playedOn, withSummary } from './played';
import { freshName, overland, storedGame } from './stored-game';

const progress = { turn: 2, result: null };

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function oneMoveAway(name = freshName()) {
  const { store, game, referee } = await storedGame(openStore(name));
  return { name, store, game, change: advance(referee, game.head, { type: 'end-drafts' }) };
}

test('a game comes back with its own campaign and map, its head and its whole chronicle', async () => {
  const { store, game, change } = await oneMoveAway();
  await store.save(game.summary, change, progress);
  expect(await store.load('game')).toEqual({
    summary: expect.objectContaining({ turn: 2 }),
    setup: overland,
    head: change.head,
    chronicle: [...game.chronicle, change.entry],
  });
});

test('of two changes made from the same head, the second is refused', async () => {
  const { store, game, change } = await oneMoveAway();
  await store.save(game.summary, change, progress);
  await expect(store.save(game.summary, change, { ...progress, turn: 9 })).rejects.toThrow(StaleGame);
  expect(await store.load('game')).toMatchObject({ summary: { turn: 2 }, chronicle: { length: 2 } });
});

test.each(['reseated', 'replaced', 'discarded', 'removed'] as const)(
  'a window cannot play on a game that another has %s, and hears of it',
  async (what) => {
    const { name, store, game, change } = await oneMoveAway();
    const heard = vi.fn();
    store.watch(heard);
    const other = openStore(name);
    await {
      reseated: () => other.arrange(game.summary, { seating: { ...game.summary.seating, union: 'easy' } }),
      replaced: () => other.put(begun('overland-1864', 'game', 2), game),
      discarded: () => other.discard('game'),
      removed: () => other.remove('game'),
    }[what]();
    await expect(store.save(game.summary, change, progress)).rejects.toThrow(StaleGame);
    await vi.waitFor(() => expect(heard).toHaveBeenCalledWith({ id: 'game', outdates: true }));
  },
);

test('a game is not replaced if it has moved since it was looked at', async () => {
  const { store, game, change } = await oneMoveAway();
  await store.save(game.summary, change, progress);
  await expect(store.put(playedOn(game, 5), game)).rejects.toThrow(StaleGame);
  await expect(store.put(playedOn(game, 5))).rejects.toThrow();
  expect((await store.load('game')).head).toEqual(change.head);
});

test('a write that fails half way stores nothing', async () => {
  const { store, game, change } = await oneMoveAway();
  const entry = { ...change.entry, oops: () => 0 };
  await expect(store.save(game.summary, { ...change, entry }, progress)).rejects.toThrow(/clone/);
  await expect(store.put({ ...game, chronicle: [entry] }, game)).rejects.toThrow(/clone/);
  expect(await store.load('game')).toEqual(game);
});

test('a connection that has been dropped is opened again', async () => {
  const begin = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const { store, game, change } = await oneMoveAway();
  (begin.mock.contexts.at(-1) as IDBDatabase).close();
  await store.save(game.summary, change, progress);
  expect((await store.load('game')).head).toEqual(change.head);
});

/** Has the system abort the next transaction that adds a record, with that request still pending. */
function abortNextWrite(cause: string) {
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(function (this: IDBObjectStore, ...args) {
    // `abort()` gives no cause, so this is the fake's own way in.
    const transaction = this.transaction as IDBTransaction & { _abort(cause: string): void };
    queueMicrotask(() => transaction._abort(cause));
    return this.add(...args);
  });
}

test.each(['AbortError', 'UnknownError'])(
  'a write that a dropped connection cuts off with an %s is made again, once',
  async (cause) => {
    const { store, game, change } = await oneMoveAway();
    abortNextWrite(cause);
    await store.save(game.summary, change, progress);
    expect(await store.load('game')).toMatchObject({ head: change.head, chronicle: { length: 2 } });
  },
);

test('a disk that fills in the middle of a write is named as the cause', async () => {
  const { store, game, change } = await oneMoveAway();
  abortNextWrite('QuotaExceededError');
  await expect(store.save(game.summary, change, progress)).rejects.toHaveProperty(
    'name',
    'QuotaExceededError',
  );
  expect(await store.load('game')).toEqual(game);
});

test('a write that another tab blocks is reported after ten seconds, and is not made later', async () => {
  const { name, store, game, change } = await oneMoveAway();
  const heads = unwrap((await openDB(name)).transaction('heads', 'readwrite').store);
  let frozen = true;
  const spin = () => frozen && (heads.count().onsuccess = spin);
  spin();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const failed = vi.fn();
  store.save(game.summary, change, progress).catch(failed);
  await vi.advanceTimersByTimeAsync(9000);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1100);
  expect(failed).toHaveBeenCalledWith(expect.any(NoAnswer));
  frozen = false;
  expect(await store.load('game')).toEqual(game);
});

test('a long write that keeps making progress is given its time', async () => {
  const store = openStore(freshName());
  const game = playedOn(begun('valley-1864', 'game'), 20);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { add } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (this: IDBObjectStore, ...args) {
    const request = add.apply(this, args);
    request.addEventListener('success', () => vi.advanceTimersByTime(4000));
    return request;
  });
  await store.put(game);
  expect((await store.load('game')).head).toEqual(game.head);
});

test('an open store gives way to a newer database, and then says that it is too old', async () => {
  const { name, store } = await oneMoveAway();
  await openDB(name, 99);
  await expect(store.list()).rejects.toHaveProperty('name', 'VersionError');
});

test('the list puts the last game played first, and renaming or removing one leaves the other alone', async () => {
  const { store, change } = await oneMoveAway();
  const other = await storedGame(store, 'other');
  await store.save(other.game.summary, change, progress);
  await store.rename('game', 'Tuesday');
  expect((await store.list()).games.map(({ name }) => name)).toEqual(['other', 'Tuesday']);

  await store.remove('other');
  await expect(store.load('other')).rejects.toThrow('no such game');
  expect((await store.load('game')).chronicle).toHaveLength(1);
  await storedGame(store, 'other');
  expect((await store.load('other')).chronicle).toHaveLength(1);
});

test('a deleted game can be restored whole for thirty days, and is then gone', async () => {
  const { store, game } = await oneMoveAway();
  const daysOn = (days: number) => vi.spyOn(Date, 'now').mockReturnValue(days * 86_400_000);
  daysOn(0);
  await store.discard('game');
  daysOn(29);
  expect(await store.list()).toMatchObject({ games: [], deleted: [{ id: 'game' }] });
  await expect(store.load('game')).rejects.toThrow('has been deleted');
  await store.restore('game');
  expect(await store.load('game')).toEqual(game);

  await store.discard('game');
  daysOn(60);
  await store.list();
  await expect(store.load('game')).rejects.toThrow('no such game');
});

test('damaged records are listed apart, name the part at fault, and give up what they have', async () => {
  const { name, store, game } = await oneMoveAway();
  for (const id of ['garbled', 'nameless', 'headless', 'torn'])
    await store.put(playedOn(begun('valley-1864', id), 3));
  const database = await openDB(name);
  await database.put('summaries', { name: 'Garbled', turn: 'x' }, 'garbled');
  await database.delete('summaries', 'nameless');
  await database.put('heads', null, 'headless');
  await database.delete('chronicles', ['torn', 1]);

  const { games, damaged } = await store.list();
  expect(games.map(({ id }) => id)).toEqual(['game', 'headless', 'torn']);
  expect(damaged.map(({ name }) => name)).toEqual(['Garbled', 'A game with no name']);
  await expect(store.load('garbled')).rejects.toThrow('its summary cannot be read');
  await expect(store.load('headless')).rejects.toThrow('its position cannot be read');
  await expect(store.load('torn')).rejects.toThrow('its log cannot be read');
  expect(await store.loadUnchecked('headless')).toMatchObject({ head: null, chronicle: { length: 4 } });
  expect(await store.load('game')).toEqual(game);
});

test('a game from a newer version asks for an update', async () => {
  const { store } = await oneMoveAway();
  await store.put(withSummary(begun('valley-1864', 'newer'), { format: FORMAT + 1 }));
  await expect(store.load('newer')).rejects.toThrow('Update the app');
});

test('a later version migrates a game once, step by step, and the older version then leaves it alone', async () => {
  const { name, store, game, change } = await oneMoveAway();
  const marking = (mark: string) =>
    vi.fn((parts: Parts) => {
      const head = parts.head as { marks?: string[] };
      return { ...parts, head: { ...head, marks: [...(head.marks ?? []), mark] } };
    });
  const later = openStore(name, [...MIGRATIONS, marking('first'), marking('second')]);
  await later.load('game');
  expect(await later.load('game')).toMatchObject({
    summary: { format: FORMAT + 2 },
    head: { ...game.head, marks: ['first', 'second'] },
    chronicle: game.chronicle,
  });
  await expect(store.save(game.summary, change, progress)).rejects.toThrow(StaleGame);
  await expect(store.load('game')).rejects.toThrow('Update the app');
});

test('a migration that fails leaves the game as it was', async () => {
  const { name, store, game } = await oneMoveAway();
  const later = openStore(name, [...MIGRATIONS, (parts) => ({ ...parts, head: null })]);
  await expect(later.load('game')).rejects.toThrow('damaged');
  expect(await store.load('game')).toEqual(game);
});

test('a database from before there was a bin keeps what it holds', async () => {
  const name = freshName();
  const old = await openDB(name, 1, {
    upgrade(database) {
      for (const store of ['summaries', 'setups', 'heads', 'chronicles', 'campaigns'])
        database.createObjectStore(store);
    },
    blocking: () => old.close(),
  });
  await old.put('campaigns', { id: 'mine', text: '{}' }, 'mine');
  expect(await openStore(name).campaigns()).toEqual([{ id: 'mine', text: '{}' }]);
});

test('a game stored before there were traces leaves one when it is deleted for good', async () => {
  const name = freshName();
  const game = playedOn(begun('valley-1864', 'game'), 3);
  const locks = { ...game.summary.locks, union: { salt: 's', hash: 'h' } };
  const old = await openDB(name, 2, {
    upgrade(database) {
      for (const store of ['summaries', 'setups', 'heads', 'chronicles', 'bin', 'campaigns'])
        database.createObjectStore(store);
    },
  });
  await old.put('summaries', { ...game.summary, locks }, 'game');
  await old.put('setups', game.setup, 'game');
  await old.put('heads', game.head, 'game');
  for (const [revision, entry] of game.chronicle.entries())
    await old.put('chronicles', entry, ['game', revision]);
  old.close();

  const store = openStore(name);
  expect(await store.load('game')).toEqual(withSummary(game, { locks }));
  await store.remove('game');
  expect(await store.trace('game')).toMatchObject({ locks, reached: { revision: 3 } });
});
