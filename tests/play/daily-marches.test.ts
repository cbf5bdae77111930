// The play loop for a game that is played on the table: with no secrets, and with one side's alone.
import { describe, expect, test, vi } from 'vitest';
import { randomAction } from '../../src/ai/random';
import { findCampaign } from '../../src/campaign/catalogue';
import { seedFrom } from '../../src/engine/dice';
import { SIDES } from '../../src/engine/side';
import { type MarchTypes, rules } from '../../src/games/daily-marches/rules';
import type { Action } from '../../src/games/daily-marches/rules/actions';
import { marcherActions } from '../../src/games/daily-marches/rules/decision';
import type { View } from '../../src/games/daily-marches/rules/state';
import { refereeFor } from '../../src/games/registry';
import type { Match } from '../../src/play/match';
import { byFileAs } from '../../src/storage/seating';
import { diceFrom, offeredBy } from '../games/random-games';
import { fileFrom } from '../storage/files';
import { begun, withSummary } from '../storage/played';
import { device } from './devices';
import { scripted } from './scripted';
import { answer, board, reopen, seated, sitThrough, until } from './solo-game';

// A suggestion imagines its rolls from a fresh seed.
vi.mock('../../src/play/seed', () => ({ freshSeed: () => seedFrom(1) }));

type Game = Match<MarchTypes>;

const TWO = { union: 'person', confederate: 'person' } as const;
const scenarioOf = (id: string) => refereeFor<MarchTypes>(findCampaign(id)!).scenario;
const curtainsIn = (screens) => screens.flatMap(({ kind, viewer }) => (kind === 'curtain' ? viewer : []));

/** Leads where it can, takes each marcher as far as it goes unless it `stays`, and otherwise plays at random. */
function marching(id: string, stays = false) {
  const [scenario, dice] = [scenarioOf(id), diceFrom(3)];
  return scripted<MarchTypes>((view: View): Action[] => {
    const [marcher] = view.march?.marchers ?? [];
    if (view.step === 'march')
      return [
        marcherActions(scenario, view, marcher)
          .filter(({ type }) => type === 'move')
          .at(stays ? 0 : -1)!,
      ];
    const decision = rules.decision(scenario, view)!;
    return [offeredBy(decision).find(({ type }) => type === 'lead') ?? randomAction(decision, dice)];
  }, 'daily-marches');
}

async function playUntil(match: Game, done: (view: View) => unknown) {
  const dice = diceFrom(1);
  await sitThrough(match);
  while (!done(board(match).view)) await answer(match, randomAction(board(match).decision!, dice));
}

async function deployed() {
  const game = await seated<MarchTypes>('staunton-1864', TWO, marching('staunton-1864'));
  game.match.seats.lift();
  await answer(game.match, offeredBy(board(game.match).decision)[0]);
  return game;
}

describe('with no secrets', () => {
  test('two people never meet a curtain: not to begin, reload, hide the app or ask for a suggestion', async () => {
    const opponent = marching('monocacy-1864');
    const { match, screens, store } = await seated<MarchTypes>('monocacy-1864', TWO, opponent);
    match.seats.cover();
    for (const side of SIDES) match.peek(side);
    await match.suggest();
    expect(board(match)).toMatchObject({ view: { viewer: 'table' }, suggestion: { state: 'ready' } });
    expect(match.seats.standing?.seat).toBe(board(match).askedSeat);
    expect((await reopen(store, opponent)).screen.value.kind).toBe('board');
    await playUntil(match, ({ result }) => result);
    expect(curtainsIn(screens)).toEqual([]);
  });

  test('a move is taken back, but not the roll before it', async () => {
    const opponent = marching('monocacy-1864');
    const { match } = await seated<MarchTypes>('monocacy-1864', TWO, opponent);
    const step = async () => answer(match, (await opponent.think(board(match).view)).actions[0]);
    await step();
    const rolled = board(match);
    expect(rolled).toMatchObject({ view: { step: 'march' }, canUndo: false });
    await step();
    expect(board(match).view.units).not.toEqual(rolled.view.units);
    await match.undo();
    expect(board(match)).toMatchObject({ view: rolled.view, canUndo: false });
  });

  test('a suggestion sketches the marches on a middling roll, and one tap rolls and makes them all', async () => {
    const { match } = await seated<MarchTypes>('monocacy-1864', TWO, marching('monocacy-1864', true));
    await match.suggest();
    const { action, sequel } = board(match).suggestion;
    expect(action.type).toBe('lead');
    expect(sequel.map(({ unit }) => unit)).toEqual(action.units);

    await match.takePlan();
    await until(() => {
      match.proceed();
      return board(match).view.initiative.count > 1;
    });
    const moved = board(match).log.filter(({ type }) => type === 'moved');
    expect(moved.map(({ unit }) => unit)).toEqual(action.units);
    // The next initiative is the other side's, which has agreed to nothing.
    expect(board(match).suggestion).toBeNull();
  });
});

describe('where one side hides its set-up', () => {
  test('the curtain is for that set-up, and the rest is played on the table', async () => {
    const { match, screens, store } = await deployed();
    match.seats.cover();
    expect(board(match).view).toMatchObject({ viewer: 'table', hiddenAt: [], step: 'initiative' });
    expect((await reopen(store, scripted())).screen.value.kind).toBe('board');
    await playUntil(match, ({ result }) => result);
    expect(curtainsIn(screens)).toEqual(['confederate']);
    const open = screens.filter(({ view }) => view?.viewer === 'table');
    expect(open.flatMap(({ view }) => view.hiddenAt)).toEqual([]);
  });

  test('only the side with the secret may look, and its suggestions need the curtain only while it has one', async () => {
    const { match } = await deployed();
    match.peek('union');
    await match.suggest();
    expect(board(match)).toMatchObject({ askedSeat: 'union', suggestion: { state: 'ready' } });

    await playUntil(match, ({ step, active }) => step === 'initiative' && active === 'confederate');
    await match.suggest();
    expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'confederate', cause: 'peek' });
    match.seats.lift();
    expect(board(match).view.hiddenAt).not.toEqual([]);
    match.passOn();
    expect(board(match)).toMatchObject({ view: { viewer: 'table' }, suggestion: null });

    for (const unit of board(match).view.hidden) await answer(match, { type: 'show', unit });
    await match.suggest();
    expect(board(match)).toMatchObject({ view: { viewer: 'table' }, suggestion: { state: 'ready' } });
  });

  test.each(SIDES)(
    'the %s player against the computer has no curtain, and sees only his own secret',
    async (side) => {
      const opponent = marching('staunton-1864');
      const players = { union: 'easy', confederate: 'easy', [side]: 'person' } as const;
      const { match, screens } = await seated<MarchTypes>('staunton-1864', players, opponent);
      await playUntil(match, ({ result }) => result);
      expect(curtainsIn(screens)).toEqual([]);
      const knows = (views: View[]) => views.some(({ hiddenAt }) => hiddenAt.length > 0);
      expect(knows(screens.map(({ view }) => view))).toBe(side === 'confederate');
      expect(knows(opponent.think.mock.calls.map(([view]) => view))).toBe(side === 'union');
    },
  );

  test('by file, only the side with the secret opens the game behind a curtain', async () => {
    const game = withSummary(begun('staunton-1864', 'game'), { seating: byFileAs('confederate') });
    const south = (await (await device(game)).open()) as Game;
    expect(south.screen.value.kind).toBe('curtain');
    south.seats.lift();
    await south.act(offeredBy(board(south).decision)[0]);
    await until(() => (south.proceed(), board(south).interlude?.state === 'absent'));
    const north = await (await device()).take(await fileFrom(south, 'union'));
    expect(board(north)).toMatchObject({ view: { viewer: 'union', hiddenAt: [] }, askedSeat: 'union' });
  });
});
