import { openDB } from 'idb';
import { expect, test } from 'vitest';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import { openStore } from '../../src/storage/database';
import type { SavedGame } from '../../src/storage/format';
import { Correspondent, type Game, gameIn } from '../play/correspondent';
import { begun, playedOn } from './played';
import { freshName } from './stored-game';

const warAt = (turn: number, seed = 1) =>
  playedOn(
    begun<DepartmentTypes>('twin-rivers-1862', 'game', seed),
    ({ view }) => view.turn === turn && !view.board.fighting,
  );
const war = warAt(4);

const stopsIn = ({ chronicle }: Pick<SavedGame, 'chronicle'>) =>
  chronicle.filter((entry) => entry.kind === 'happening' && entry.views).length;
const withoutViews = ({ chronicle }: SavedGame) => chronicle.map((entry) => ({ ...entry, views: null }));

test('a war opens with its whole log and none of the views since its start, and stays whole in the store', async () => {
  const device = await Correspondent.hosting(war);
  while (device.board.view.turn < 5) await device.seal();
  await device.order();
  const [opened, stored] = [await device.store.open('game'), await device.stored()];
  expect(withoutViews(opened)).toEqual(withoutViews(stored));
  expect(stopsIn(opened)).toBe(1);
  expect(stopsIn(stored)).toBe(stopsIn(war) + 1);
  expect((await gameIn((await device.match.export()).files[0])).chronicle).toEqual(stored.chronicle);
});

test('its replay has every turn when it ends, and when it is opened again', async () => {
  const device = await Correspondent.hosting(war);
  await device.match.resign(device.board.askedSeat!);
  const turns = () => device.match.replay().map(({ views }) => views.union.turn);
  expect(turns()).toEqual([1, 2, 3, 4, 4]);
  await device.open();
  expect(turns()).toEqual([1, 2, 3, 4, 4]);
});

test('if the store has failed since, its file has a shorter replay, says so, and can be played', async () => {
  const device = await Correspondent.hosting(war);
  await device.store.remove('game');
  const { files, shortfalls } = await device.match.export();
  expect(shortfalls).toMatchObject([{ kind: 'thinned', error: expect.any(Error) }]);
  const other = await Correspondent.joining(files[0], ['union']);
  expect((await other.stored()).head.position).toEqual(war.head.position);
});

test('a game that is replaced keeps no digest of the old one', async () => {
  const store = openStore(freshName());
  const other = warAt(3, 2);
  await store.put(war);
  await store.put(other, war);
  expect(withoutViews(await store.open('game'))).toEqual(withoutViews(other));
  expect(stopsIn(await store.open('game'))).toBe(1);
});

test.each(['[{', 7])('a digest that has become %s costs nothing', async (damage) => {
  const name = freshName();
  const store = openStore(name);
  await store.put(war);
  const database = await openDB(name);
  await database.put('digests', damage, (await database.getAllKeys('digests'))[1]);
  expect((await store.open('game')) as Game).toEqual(war);
});
