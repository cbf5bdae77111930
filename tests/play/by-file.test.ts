import { expect, test } from 'vitest';
import { randomAction } from '../../src/ai/random';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { SIDES } from '../../src/engine/side';
import { importInPlace, keepBoth } from '../../src/play/import-game';
import { recordGoingBack } from '../../src/play/going-back';
import { likelySeat, seatingFor } from '../../src/play/import-seats';
import { withPin } from '../../src/play/locks';
import { Match } from '../../src/play/match';
import { byFileAs } from '../../src/storage/seating';
import { openStore } from '../../src/storage/database';
import { NO_LOCKS } from '../../src/storage/summary';
import { arriving, fileFrom, fileOf } from '../storage/files';
import { begun, playedOn, withSummary } from '../storage/played';
import { freshName } from '../storage/stored-game';
import { scripted } from './scripted';
import { board, until } from './solo-game';

test.each(['valley-1864', 'memphis-1862'])(
  '%s is played to the end on two devices, each of which sees and answers for one side alone',
  async (campaign) => {
    const devices = { union: openStore(freshName()), confederate: openStore(freshName()) };
    const dice = new SeededDice(seedFrom(3));
    await devices.union.put(withSummary(begun(campaign, 'game'), { seating: byFileAs('union') }));
    let [files, told] = [0, 0];
    for (; ; files++) {
      const side = SIDES[files % 2];
      const match = new Match(
        devices[side],
        await recordGoingBack(devices[side], await devices[side].load('game')),
        scripted(),
      );
      if (match.summary.result) break;
      expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: side });
      match.seats.lift();
      for (;;) {
        await until(
          () => (match.proceed(), !['showing', 'thinking'].includes(board(match).interlude?.state ?? '')),
        );
        const { view, decision, news } = board(match);
        expect(view.viewer).toBe(side);
        if (news.some((event) => event.side !== side)) told++;
        if (!decision) break;
        expect(decision.side).toBe(side);
        await match.act(randomAction(decision, dice));
        await until(() => board(match).view !== view);
      }
      const other = devices[SIDES[(files + 1) % 2]];
      const incoming = await arriving(other, await fileFrom(match, SIDES[(files + 1) % 2]));
      expect(incoming.relation).toBe(files === 0 ? 'new' : 'later');
      await importInPlace(other, incoming, seatingFor(incoming)!);
    }
    const [union, confederate] = await Promise.all(SIDES.map((side) => devices[side].load('game')));
    expect(union.head).toEqual(confederate.head);
    expect([union, confederate].flatMap(({ summary }) => summary.locks.breaches)).toEqual([]);
    expect(files).toBeGreaterThan(8);
    expect(told).toBeGreaterThan(files / 2);
  },
);

const parted = playedOn(begun('valley-1864', 'game'), 6);

async function deviceWith(game = playedOn(parted, 6)) {
  const store = openStore(freshName());
  await store.put(game);
  return { store, here: game };
}

test('a file is the same as the game here, later, earlier, or has diverged from it', async () => {
  const { store, here } = await deviceWith();
  const relationOf = async (game: typeof here) => (await arriving(store, await fileOf(game))).relation;
  expect(await relationOf(here)).toBe('same');
  expect(await relationOf(playedOn(here, 1))).toBe('later');
  expect(await relationOf(parted)).toBe('earlier');
  for (const actions of [4, 6, 20])
    expect(await relationOf(playedOn(parted, actions, { seed: 2 }))).toBe('diverged');
  expect(await store.load('game')).toEqual(here);
});

test('a game that is replaced by an earlier one waits in the bin, and keeping both touches neither', async () => {
  const { store, here } = await deviceWith();
  const incoming = await arriving(store, await fileOf(parted));
  expect((await store.load(await keepBoth(store, incoming))).head).toEqual(parted.head);
  await keepBoth(store, incoming);
  expect((await store.list()).games).toHaveLength(2);
  expect(await store.load('game')).toEqual(here);

  await importInPlace(store, incoming);
  expect((await store.load('game')).head).toEqual(parted.head);
  const [replaced] = (await store.list()).deleted;
  expect((await store.load(replaced.id, true)).head).toEqual(here.head);
});

test('importing an old file takes off no PIN, and wipes out no breach', async () => {
  const locks = {
    ...withPin(NO_LOCKS, 'union', '1863'),
    breaches: [{ side: 'confederate', turn: 1, at: 5 } as const],
  };
  const { store } = await deviceWith(withSummary(parted, { locks }));
  await importInPlace(store, await arriving(store, await fileOf(parted)));
  expect((await store.load('game')).summary.locks).toEqual(locks);
});

test('a file that is sent seats its receiver, one that is exported offers him the other side, and a sender keeps his own whatever comes back', async () => {
  const { store } = await deviceWith(begun('overland-1864', 'game'));
  const match = new Match(store, await store.load('game'), scripted());
  const sent = await arriving(openStore(freshName()), await fileFrom(match, 'union'));
  expect(seatingFor(sent)).toEqual(byFileAs('union'));
  await match.seats.sentTo('union');
  expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'confederate' });

  const exported = await arriving(openStore(freshName()), await fileFrom(match));
  expect([seatingFor(exported), likelySeat(exported)]).toEqual([null, 'union']);
  const unfinishedReply = await arriving(store, await fileOf(playedOn(sent.game, 1)));
  expect(seatingFor(unfinishedReply)).toEqual(byFileAs('confederate'));
});
