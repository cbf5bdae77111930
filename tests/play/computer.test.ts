import { describe, expect, test, vi } from 'vitest';
import { randomAction } from '../../src/ai/random';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import type { Action } from '../../src/games/blocks/rules/actions';
import type { View } from '../../src/games/blocks/rules/view';
import { findCampaign } from '../../src/campaign/catalogue';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { refereeFor, type Setup } from '../../src/games/registry';
import { overland } from '../storage/stored-game';
import { block, move } from './overland';
import { scripted } from './scripted';
import { answer, board, reopen, seated, sitThrough, until } from './solo-game';

const END = { type: 'end-orders' } as const;
const SHIFTS = [
  move('us-ix', 'shift', 'elk-run', 'falmouth'),
  move('us-v', 'shift', 'culpeper', 'warrenton'),
];
const ATTACK = move('us-ii', 'march', 'culpeper', 'chancellorsville');

/** Gives these orders, and the plainest answer to everything else. */
const ordering = (...orders: Action[]) => {
  const { rules, scenario } = refereeFor(overland);
  return (view: View): Action[] => {
    if (view.step === 'orders') return [...orders, END];
    if (view.step === 'drafts') return [{ type: 'end-drafts' }];
    if (view.step === 'reaction') return [{ type: 'no-reaction' }];
    const choice = rules.decision(scenario, view)!.choices[0]!;
    return [choice.kind === 'pick' ? choice.action(choice.suggested) : (choice as { action: Action }).action];
  };
};

const asLee = (opponent = scripted(ordering(...SHIFTS))) =>
  seated<BlockTypes>('overland-1864', { union: 'easy', confederate: 'person' }, opponent);
const asGrant = (opponent = scripted(ordering())) =>
  seated<BlockTypes>('overland-1864', { union: 'person', confederate: 'hard' }, opponent);
const movesIn = (events: readonly { type: string }[]) => events.filter(({ type }) => type === 'moved');

describe('the computer’s turn', () => {
  test('is thought out from its own view, at its level, with a seed that is not the dice', async () => {
    const opponent = scripted(ordering(...SHIFTS));
    const { match, stored } = await asLee(opponent);
    const { dice } = (await stored()).head.position;
    await sitThrough(match);
    expect(opponent.think.mock.calls.map(([{ viewer, step }, level]) => [viewer, step, level])).toEqual([
      ['union', 'drafts', 'easy'],
      ['union', 'orders', 'easy'],
    ]);
    const seeds = opponent.think.mock.calls.map(([, , seed]) => seed.join());
    expect(new Set([...seeds, dice.join()]).size).toBe(3);
  });

  test('is shown one move at a time, each already stored, and nothing can be done meanwhile', async () => {
    const { match, stored } = await asLee();
    await until(async () => (await stored()).head.revision === 4);
    for (const { path } of SHIFTS) {
      expect(board(match)).toMatchObject({ interlude: { state: 'showing' }, decision: null, canUndo: false });
      expect(movesIn(board(match).latest)).toMatchObject([{ path, own: null }]);
      await match.act(END);
      match.proceed();
    }
    expect(board(match)).toMatchObject({
      interlude: null,
      decision: { side: 'confederate' },
      canUndo: false,
    });
    expect((await stored()).head.revision).toBe(4);
  });

  test('looks just the same with a hidden action in it', async () => {
    const leader = overland.campaign.leaders.findIndex(({ name }) => name === 'Grant');
    const seenWith = async (...orders: Action[]) => {
      const { match, screens, stored } = await asLee(scripted(ordering(...orders)));
      await until(async () => (await stored()).head.revision === orders.length + 2);
      await sitThrough(match);
      return JSON.stringify(screens);
    };
    const hidden = { type: 'lead', leader, block: block('us-vi') } as const;
    expect(await seenWith(SHIFTS[0], hidden, SHIFTS[1])).toBe(await seenWith(...SHIFTS));
  });

  test('can be skipped, even before it is thought of, and is then told as news', async () => {
    const { match } = await asLee();
    match.skip();
    await until(() => board(match).decision);
    expect(movesIn(board(match).news)).toHaveLength(2);
  });

  test('is not skipped past a battle', async () => {
    const { match } = await asLee(scripted(ordering(ATTACK)));
    match.skip();
    await until(() => board(match).decision);
    await match.act({ type: 'no-reaction' });
    match.skip();
    await until(() => board(match).latest.some(({ type }) => type === 'round'));
  });

  test('goes on after a reload, which tells what was missed', async () => {
    const stalls = scripted((view) => (view.step === 'drafts' ? [{ type: 'end-drafts' }] : [SHIFTS[0]]));
    const { match, store } = await asLee(stalls);
    await until(() => board(match).interlude?.state === 'showing');
    match.leave();
    expect(stalls.stop).toHaveBeenCalled();

    const again = await reopen<BlockTypes>(store, scripted(ordering()));
    await sitThrough(again);
    expect(movesIn(board(again).news)).toMatchObject([{ path: SHIFTS[0].path }]);
  });

  test('stores nothing once the game is left', async () => {
    let resume: (actions: Action[]) => void = () => {};
    const { match, store } = await asLee(scripted(() => new Promise((resolve) => (resume = resolve))));
    const save = vi.spyOn(store, 'save');
    match.leave();
    resume([{ type: 'end-drafts' }]);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(save).not.toHaveBeenCalled();
  });

  test.each([
    ['fails', () => Promise.reject(new Error('crashed')), 'crashed'],
    ['breaks the rules', () => [END], 'It found no legal action.'],
  ])('can be asked for again if it %s', async (_, fault, message) => {
    const { match } = await asLee(scripted(vi.fn(ordering()).mockImplementationOnce(fault as never)));
    await until(() => board(match).interlude?.state === 'failed');
    expect(board(match).interlude).toMatchObject({ error: { message } });
    await match.retry();
    await sitThrough(match);
    expect(board(match).decision?.side).toBe('confederate');
  });

  test('is held back if it cannot be stored, and goes on from the same result', async () => {
    const { match, store } = await asGrant();
    await answer(match, { type: 'end-drafts' });
    const real = store.save;
    const save = vi
      .spyOn(store, 'save')
      .mockImplementationOnce(real)
      .mockRejectedValueOnce(new Error('full'));
    await match.act(END);
    await until(() => match.screen.value.kind === 'unsaved');
    await match.retry();
    await sitThrough(match);
    expect(save.mock.calls[2]).toEqual(save.mock.calls[1]);
    expect(board(match).view.turn).toBe(2);
  });
});

describe('the person', () => {
  test('is never covered, and may undo only his own orders', async () => {
    const { match } = await asGrant();
    match.seats.cover();
    await answer(match, { type: 'end-drafts' });
    await answer(match, SHIFTS[0]);
    expect(board(match).canUndo).toBe(true);
    await answer(match, END);
    expect(board(match)).toMatchObject({ view: { turn: 2 }, canUndo: false });
  });

  test('is not asked to open a lone battle, and fights it with his own blocks in view', async () => {
    const { match } = await asGrant();
    for (const action of [{ type: 'end-drafts' } as const, ATTACK, END]) await answer(match, action);
    expect(board(match).log.map(({ type }) => type)).toContain('round');
    expect(board(match).view.viewer).toBe('union');
  });

  test('may resign while the computer thinks, and the computer may not be made to', async () => {
    const { match, stored } = await asLee(scripted(() => new Promise(() => {})));
    await match.resign('union');
    expect(board(match).view.result).toBeNull();
    await match.resign('confederate');
    const result = { winner: 'union', resigned: true };
    expect(board(match)).toMatchObject({ view: { viewer: 'confederate', result }, interlude: null });
    expect((await stored()).summary.result).toMatchObject(result);
  });
});

describe('changing the players', () => {
  test('taking a side back brings the curtain back, and is stored', async () => {
    const { match, store } = await asLee(scripted(() => new Promise(() => {})));
    await match.seats.reseat({ union: 'person', confederate: 'person' });
    expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'union' });
    expect((await reopen(store, scripted())).screen.value.kind).toBe('curtain');
  });

  test('nobody is shown the other side’s view without a curtain', async () => {
    const { match, screens } = await asGrant();
    await match.seats.reseat({ union: 'easy', confederate: 'person' });
    expect(screens.at(-1)).toMatchObject({ kind: 'curtain', viewer: 'confederate' });
    match.seats.lift();
    await sitThrough(match);
    expect(board(match).decision?.side).toBe('confederate');
  });

  test('a new level is used at the next thought', async () => {
    const opponent = scripted(ordering());
    const { match } = await asGrant(opponent);
    await match.seats.reseat({ union: 'person', confederate: 'easy' });
    for (const action of [{ type: 'end-drafts' } as const, END]) await answer(match, action);
    expect(opponent.think.mock.lastCall?.[1]).toBe('easy');
  });

  test('with both sides handed over, the game keeps pace with its one watcher until he stops it', async () => {
    const { match, stored, screens } = await asGrant(scripted(ordering(...SHIFTS)));
    await match.seats.reseat({ union: 'easy', confederate: 'hard' });
    await until(async () => (await stored()).head.revision === 3);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect((await stored()).head.revision).toBe(3);

    await match.seats.reseat({ union: 'person', confederate: 'hard' });
    expect(board(match)).toMatchObject({ decision: { side: 'union' }, canUndo: false });
    expect(screens.every((screen) => screen.kind === 'board' && screen.view.viewer === 'union')).toBe(true);
  });
});

describe('a suggestion', () => {
  test('comes from the player’s own view, does nothing until taken, and keeps to its plan', async () => {
    const opponent = scripted(ordering(...SHIFTS));
    const { match, stored } = await asGrant(opponent);
    await answer(match, { type: 'end-drafts' });
    await match.suggest();
    match.dismissSuggestion();
    expect(board(match).suggestion).toBeNull();
    expect((await stored()).head.revision).toBe(1);

    await match.suggest();
    for (const [index, action] of SHIFTS.entries()) {
      const sequel = [...SHIFTS.slice(index + 1), END];
      expect(board(match).suggestion).toEqual({ state: 'ready', action, sequel });
      await match.takeSuggestion();
    }
    expect(board(match)).toMatchObject({ suggestion: { state: 'ready', action: END }, canUndo: true });
    expect(opponent.think.mock.calls.map(([{ viewer }]) => viewer)).toEqual(['union', 'union']);
  });

  test('is never shown on the table', async () => {
    const players = { union: 'person', confederate: 'person' } as const;
    const { match, screens } = await seated<BlockTypes>('overland-1864', players, scripted(ordering()));
    match.seats.lift();
    for (const action of [{ type: 'end-drafts' } as const, ATTACK, END]) await match.act(action);
    match.seats.lift();
    await match.act({ type: 'no-reaction' });

    await match.suggest();
    expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'union', cause: 'peek' });
    match.seats.lift();
    expect(board(match).suggestion).toMatchObject({ action: { type: 'fight' } });
    await match.takeSuggestion();
    expect(board(match).view.viewer).toBe('table');
    expect(board(match).latest.map(({ type }) => type)).toContain('round');
    expect(screens.some((s) => s.kind === 'board' && s.view.viewer === 'table' && s.suggestion)).toBe(false);
  });
});

test.each([
  ['valley-1864', 'union'],
  ['valley-1864', 'confederate'],
  ['memphis-1862', 'union'],
  ['memphis-1862', 'confederate'],
] as const)('a whole game of %s shows the %s player his own view and questions alone', async (id, side) => {
  const setup = findCampaign(id) as Setup;
  const { rules, scenario } = refereeFor(setup);
  const dice = new SeededDice(seedFrom(7));
  const opponent = scripted<RulesetTypes>(
    (view) => [randomAction(rules.decision(scenario, view)!, dice)],
    setup.ruleset,
  );
  const players = { union: 'easy', confederate: 'easy', [side]: 'person' } as const;
  const { match, screens } = await seated<RulesetTypes>(id, players, opponent);
  await sitThrough(match);
  for (let decision; (decision = board(match).decision);) {
    const { view } = board(match);
    // His boxes are open at every activation, so there is never anything to consult.
    if ('board' in view && view.board.step === 'activation') expect(view.board.consulting).toBe(true);
    await answer(match, randomAction(decision, dice));
  }
  expect(board(match).view.result).not.toBeNull();
  for (const screen of screens) {
    expect(screen).toMatchObject({ kind: 'board', view: { viewer: side }, waitsOn: null });
    if (screen.kind === 'board') expect(screen.decision?.side ?? side).toBe(side);
  }
  expect(opponent.think.mock.calls.some(([{ viewer }]) => viewer === side || viewer === 'table')).toBe(false);
});
