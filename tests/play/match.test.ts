import { expect, test, vi } from 'vitest';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { Match } from '../../src/play/match';
import { newGame } from '../../src/play/new-game';
import type { GameStore, SavedGame } from '../../src/storage/format';
import { offeredBy } from '../games/random-games';
import { overland, storedGame } from '../storage/stored-game';
import { area, block, move } from './overland';
import { scripted } from './scripted';
import { board } from './solo-game';

const open = async (store: GameStore) =>
  new Match(store, (await store.load('game')) as SavedGame<BlockTypes>, scripted());

async function atUnionOrders() {
  const { store } = await storedGame();
  const match = await open(store);
  match.seats.lift();
  await match.act({ type: 'end-drafts' });
  return { store, match };
}

async function atTheTable() {
  const { store, match } = await atUnionOrders();
  await match.act(move('us-ii', 'march', 'culpeper', 'chancellorsville'));
  await match.act({ type: 'end-orders' });
  match.seats.lift();
  await match.act({ type: 'no-reaction' });
  return { store, match };
}

test('every opening is behind a curtain that holds no view, and nothing can be done behind it', async () => {
  const { store } = await atUnionOrders();
  const match = await open(store);
  await match.act({ type: 'end-orders' });
  expect(match.screen.value).toEqual({ kind: 'curtain', viewer: 'union', turn: 1, cause: 'resume' });
  expect((await store.load('game')).head.revision).toBe(1);
});

test('the next player hears what was done, but not what was undone, nor by whom', async () => {
  const { match } = await atUnionOrders();
  await match.act(move('us-ix', 'shift', 'elk-run', 'dumfries'));
  await match.undo();
  await match.act(move('us-ix', 'shift', 'elk-run', 'falmouth'));
  await match.act({ type: 'end-orders' });
  expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'confederate', cause: 'hand-over' });

  match.seats.lift();
  expect(board(match).news.filter(({ type }) => type === 'moved')).toMatchObject([
    { path: [area('elk-run'), area('falmouth')], own: null },
  ]);
  expect(board(match).canUndo).toBe(false);
});

test('a battle is played on the table, and stays there until the players pass the device on', async () => {
  const { match } = await atTheTable();
  await match.act({ type: 'fight', area: area('chancellorsville') });
  for (let decision; (decision = board(match).decision);) await match.act(offeredBy(decision)[0]);
  expect(board(match)).toMatchObject({ view: { viewer: 'table', own: [] }, waitsOn: 'confederate' });
  expect(board(match).latest.map(({ type }) => type)).toContain('battle-ended');

  match.passOn();
  expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'confederate' });
});

test('from the table a player may look at his own blocks, through the curtain, but not act', async () => {
  const { match } = await atTheTable();
  match.peek('union');
  expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'union', cause: 'peek' });
  match.seats.lift();
  expect(board(match)).toMatchObject({ view: { viewer: 'union' }, decision: null, waitsOn: 'table' });

  match.peek('confederate');
  expect(board(match).view.viewer).toBe('union');
  match.passOn();
  expect(board(match)).toMatchObject({ view: { viewer: 'table' }, decision: { side: 'union' } });
});

test('a roll is not shown until it is stored, and a retry stores the same roll', async () => {
  const { store, match } = await atUnionOrders();
  const before = match.screen.value;
  const save = vi.spyOn(store, 'save').mockRejectedValueOnce(new Error('full'));
  const raiding = match.act({ type: 'raid', block: block('us-wilson') });
  expect(match.screen.value).toBe(before);
  await raiding;
  expect(match.screen.value).toEqual({ kind: 'unsaved', stale: false, error: new Error('full') });

  await match.retry();
  expect(save.mock.calls[1]).toEqual(save.mock.calls[0]);
  match.seats.lift();
  expect(board(match).view.raiders.union).toBe(1);
});

test('a second tap during a save does nothing, and a page hidden during one stays covered', async () => {
  const { store, match } = await atUnionOrders();
  const shift = move('us-ix', 'shift', 'elk-run', 'falmouth');
  const taps = [match.act(shift), match.act(shift)];
  match.seats.cover();
  await Promise.all(taps);
  expect(match.screen.value.kind).toBe('curtain');
  expect((await store.load('game')).head.revision).toBe(2);
});

test('a window that has fallen behind says so, and overwrites nothing', async () => {
  const { store, match } = await atUnionOrders();
  const other = await open(store);
  other.seats.lift();
  await match.act({ type: 'end-orders' });
  const stored = await store.load('game');
  await other.act(move('us-ix', 'shift', 'elk-run', 'falmouth'));
  expect(other.screen.value).toMatchObject({ kind: 'unsaved', stale: true });
  expect(await store.load('game')).toEqual(stored);
});

test('each new game has dice of its own', async () => {
  const { store } = await storedGame();
  const diceOfNewGame = async () =>
    (await store.load(await newGame(store, overland, 'New', { union: 'person', confederate: 'person' }))).head
      .position.dice;
  expect(await diceOfNewGame()).not.toEqual(await diceOfNewGame());
});

test('what one tap does to several blocks is saved, told and undone as one', async () => {
  const { store, match } = await atUnionOrders();
  const before = board(match).view;
  await match.act(
    ...['us-ii', 'us-v', 'us-vi'].map((id) => ({ type: 'entrench' as const, block: block(id) })),
  );
  expect(board(match).latest.map(({ type }) => type)).toEqual(['entrenched', 'entrenched', 'entrenched']);
  expect((await store.load('game')).head.revision).toBe(2);
  await match.undo();
  expect(board(match).view).toEqual(before);
  expect(board(match).log.map(({ type }) => type)).not.toContain('entrenched');
});
