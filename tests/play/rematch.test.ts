import { expect, test } from 'vitest';
import { guide as blockGuide } from '../../src/games/blocks/ui/guide';
import { guide as fieldArmyGuide } from '../../src/games/field-armies/ui/guide';
import { rematch, samePlayers, swappedPlayers } from '../../src/play/rematch';
import { byFileAs } from '../../src/storage/seating';
import { begun, begunFrom, playedOn, withSummary } from '../storage/played';
import { device } from './devices';

test('only someone who played one side is offered the other', () => {
  expect(swappedPlayers({ union: 'person', confederate: 'hard' })).toEqual({
    union: 'hard',
    confederate: 'person',
  });
  expect(swappedPlayers(byFileAs('confederate'))).toEqual({ union: 'person', confederate: 'absent' });
  expect(swappedPlayers({ union: 'person', confederate: 'person' })).toBeNull();
  expect(swappedPlayers({ union: 'easy', confederate: 'hard' })).toBeNull();
});

test.each(['piedmont-1864', 'memphis-1862'])(
  'an edited %s is played again from the game’s own copy, with new dice, and the old game is kept',
  async (id) => {
    const { setup } = begun(id);
    const own = {
      ...setup,
      campaign: { ...setup.campaign, title: 'My own', victory: { par: 1, substantive: 2, decisive: 3 } },
    };
    const old = playedOn(begunFrom(own, 'game'), Infinity);
    const { store } = await device(old);
    const again = async (name: string) =>
      store.load(await rematch(store, own, name, samePlayers(old.summary.seating)));
    const second = await again('game');
    const third = await again(second.summary.name);
    expect([second.summary.name, third.summary.name]).toEqual(['game (2)', 'game (3)']);
    expect(second).toMatchObject({ setup: own, summary: { result: null, seating: old.summary.seating } });
    expect(second.head.position.dice).not.toEqual(third.head.position.dice);
    expect((await store.load('game')).summary.result).toEqual(old.summary.result);
  },
);

test.each(['valley-1864', 'memphis-1862'])(
  '%s by file goes on by file, as a new game on both devices',
  async (id) => {
    const old = playedOn(begun(id, 'game'), Infinity);
    const here = await device(withSummary(old, { seating: byFileAs('union') }));
    const there = await device(withSummary(old, { seating: byFileAs('confederate') }));
    const match = await here.open(
      await rematch(here.store, old.setup, 'game', swappedPlayers(byFileAs('union'))!),
    );
    const arrived = await there.take((await match.export('union')).files[0]);
    expect(arrived.summary).toMatchObject({
      result: null,
      seating: { union: 'person', confederate: 'absent' },
    });
    expect(arrived.summary.locks.breaches).toEqual([]);
    expect((await there.store.list()).games).toHaveLength(2);
  },
);

test.each([blockGuide, fieldArmyGuide])(
  'a guided game’s campaign can be stored and played freely',
  async (guide) => {
    const { store } = await device();
    const id = await rematch(store, guide().setup, 'Lesson', { union: 'easy', confederate: 'person' });
    expect(playedOn(await store.load(id), Infinity).summary.result).not.toBeNull();
  },
);
