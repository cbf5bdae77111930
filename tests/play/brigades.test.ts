// The play loop for a game with no secrets, whose half turn is one action.
import { expect, test } from 'vitest';
import { findCampaign } from '../../src/campaign/catalogue';
import { enemyOf, SIDES } from '../../src/engine/side';
import { actionByIdea } from '../../src/games/brigades/ai/ideas';
import type { BrigadeTypes } from '../../src/games/brigades/rules';
import { refereeFor } from '../../src/games/registry';
import type { Match } from '../../src/play/match';
import { byFileAs } from '../../src/storage/seating';
import { fileFrom } from '../storage/files';
import { begun, withSummary } from '../storage/played';
import { device } from './devices';
import { scripted } from './scripted';
import { answer, board, reopen, seated, until } from './solo-game';

type Game = Match<BrigadeTypes>;

const MEADE = 'meade-1862';
const { scenario } = refereeFor<BrigadeTypes>(findCampaign(MEADE)!);
const rush = (match: Game) => actionByIdea(scenario, board(match).view, 'rush');
const twoPeople = () => seated<BrigadeTypes>(MEADE, { union: 'person', confederate: 'person' }, scripted());

test('two people play a whole battle with no curtain, even after a reload or with the app hidden', async () => {
  const { match, screens, store } = await twoPeople();
  const asked = [];
  while (!board(match).view.result) {
    match.seats.cover();
    asked.push(board(match).decision?.side);
    await answer(match, rush(match));
  }
  expect(asked).toEqual(Array(6).fill(SIDES).flat());
  expect(new Set(screens.map(({ kind }) => kind))).toEqual(new Set(['board']));
  expect(board(await reopen(store, scripted())).view).toEqual(board(match).view);
  expect(match.replay().length).toBeGreaterThanOrEqual(12);
});

test('an order is taken back, but not a half turn', async () => {
  const { match } = await twoPeople();
  const { view } = board(match);
  await answer(match, { type: 'order', division: 0, order: { type: 'rest' } });
  await match.undo();
  expect(board(match)).toMatchObject({ view, canUndo: false });
  await answer(match, rush(match));
  expect(board(match)).toMatchObject({ view: { side: 'confederate' }, canUndo: false });
});

test('by file a battle takes a file for each half turn, which tells it to the other player', async () => {
  const game = withSummary(begun(MEADE, 'game'), { seating: byFileAs('union') });
  const devices = { union: await device(game), confederate: await device() };
  let [match, files] = [(await devices.union.open()) as Game, 0];
  while (!board(match).view.result) {
    const { view } = board(match);
    expect(board(match).decision?.side).toBe(SIDES[files % 2]);
    await match.act(rush(match));
    await until(() => {
      match.proceed();
      return board(match).view !== view && board(match).interlude?.state !== 'showing';
    });
    expect(board(match).decision).toBeNull();
    const to = enemyOf(view.side);
    match = (await devices[to].take(await fileFrom(match, to))) as Game;
    expect(board(match).news).toContainEqual(
      expect.objectContaining({ type: 'half-ended', side: view.side, turn: view.turn }),
    );
    files += 1;
  }
  const [union, confederate] = await Promise.all(SIDES.map((side) => devices[side].store.load('game')));
  expect(union.head.position).toEqual(confederate.head.position);
  expect(files).toBe(12);
});
