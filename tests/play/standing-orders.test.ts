import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fileCounter } from '../../src/ai/file-count';
import { playOut } from '../../src/ai/play-out';
import { playerFor, type PlayerName } from '../../src/ai/players';
import { randomAction } from '../../src/ai/random';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { happeningsOf } from '../../src/engine/chronicle';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { advance } from '../../src/engine/game';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { bySide, enemyOf, type Side } from '../../src/engine/side';
import { ASK } from '../../src/engine/standing-orders';
import { gameNamed, refereeFor } from '../../src/games/registry';
import { draftOf } from '../../src/play/draft';
import type { Match } from '../../src/play/match';
import { byFileAs } from '../../src/storage/seating';
import { turnIn } from '../../src/ui/home/whose-turn';
import { fighterIn } from '../games/fighters';
import { sample } from '../sample';
import { arriving, fileFrom } from '../storage/files';
import { begun, playedOn, withSummary } from '../storage/played';
import { device } from './devices';
import { scripted } from './scripted';
import { board, until } from './solo-game';

type AnyMatch = Match<RulesetTypes>;

const MOST_FILES: Record<string, number> = { blocks: 2, 'field-armies': 6 };
const PLAYERS = ['random', 'rush', 'normal'] as const;
const SHIPPED = shippedCampaigns()
  .filter((setup) => refereeFor(setup).rules.hints.standing)
  .map((setup) => ({ id: setup.campaign.id, setup }));

test.each(SHIPPED)('$id keeps to its files a turn, and every setting gives a legal answer', ({ setup }) => {
  const referee = refereeFor(setup);
  const { rules, scenario } = referee;
  const [withOrders, without] = [0, 1].map(() => ({ changes: 0, worstTurn: 0 }));
  let [answers, initiatives] = [0, 0];
  const players = bySide(() => fighterIn(scenario));
  const games = setup.ruleset === 'daily-marches' ? sample(1, 10) : sample(3, 40);
  for (let seed = 1; seed <= games; seed++) {
    let active: Side | undefined;
    const counters = [fileCounter(referee, withOrders, true), fileCounter(referee, without, false)];
    playOut(
      referee,
      seed,
      (moment) => {
        for (const count of counters) count(moment);
        const view = referee.viewOfAsked(moment);
        if (active && active !== view.active) initiatives++;
        active = view.active;
        for (const { settings } of rules.hints.standing!.orders.filter((order) => order.covers(view)))
          for (const setting of settings) {
            const { action } = setting.answer(scenario, view, rules.decision(scenario, view)!);
            expect(rules.refusal(scenario, moment.view, action)).toBeNull();
            answers++;
          }
      },
      players,
    );
  }
  expect(answers).toBeGreaterThan(0);
  expect(withOrders.worstTurn).toBeGreaterThan(1);
  if (setup.ruleset === 'daily-marches') expect(withOrders.changes).toBe(initiatives);
  else expect(withOrders.worstTurn).toBeLessThanOrEqual(MOST_FILES[setup.ruleset]);
  expect(without.changes).toBeGreaterThanOrEqual(withOrders.changes);
});

/** Returns the boards that were shown on the way. */
async function settle(match: AnyMatch) {
  const shown: RulesetTypes['view'][] = [];
  await until(() => {
    const screen = match.screen.value;
    if (screen.kind !== 'board') return true;
    if (screen.interlude?.state === 'showing') shown.push(screen.view);
    match.proceed();
    return !['showing', 'thinking'].includes(screen.interlude?.state ?? '');
  });
  return shown;
}

async function act(match: AnyMatch, action: unknown) {
  const { view } = board(match);
  await match.act(action);
  await until(() => match.screen.value.kind !== 'board' || board(match).view !== view);
  await settle(match);
}

async function playOn(match: AnyMatch, name: PlayerName | 'fighter', dice: SeededDice) {
  const { general } = await gameNamed(match.setup.ruleset).general();
  const player =
    name === 'fighter' ? fighterIn(match.scenario) : playerFor(general, refereeFor(match.setup), name);
  const look = () => board(match).view;
  for (let decision; (decision = board(match).decision);) await act(match, player(decision, look, dice));
}

/** Plays a whole game on two devices. */
async function byFile(campaign: string, name: PlayerName | 'fighter', prepare?: (match: AnyMatch) => void) {
  const game = begun(campaign, 'game');
  let side: Side = refereeFor(game.setup).look(game.head.position).decision!.side;
  const devices = { union: await device(), confederate: await device() };
  await devices[side].store.put(withSummary(game, { seating: byFileAs(side) }));
  const dice = new SeededDice(seedFrom(1));
  const files: Record<number, number> = {};
  const told: string[] = [];
  let replayed = 0;
  let match = await devices[side].open();
  for (;;) {
    match.seats.lift();
    replayed += (await settle(match)).length;
    prepare?.(match);
    const own = match.seats.standing!;
    expect(own.seat).toBe(side);
    told.push(...own.answered.filter(({ isNews }) => isNews).map(({ words }) => words));
    await playOn(match, name, dice);
    const { view } = board(match);
    if (view.result) break;
    const draft = draftOf(match, scripted());
    if (draft) await settle(draft).then(() => playOn(draft, name, dice));
    expect(board(match).view).toBe(view);
    files[view.turn] = (files[view.turn] ?? 0) + 1;
    side = enemyOf(side);
    await match.notes.stored;
    match = await devices[side].take(await fileFrom(match, side));
    expect(match.summary.locks.breaches).toEqual([]);
  }
  const { chronicle } = await devices[side].store.load('game');
  const answers = happeningsOf(chronicle).flatMap(({ byOrder }) => byOrder?.words ?? []);
  return { worst: Math.max(...Object.values(files)), told, answers, replayed };
}

test('Piedmont by file changes hands twice a turn, and each player is told what his orders answered', async () => {
  const games = await Promise.all(PLAYERS.map((name) => byFile('piedmont-1864', name)));
  expect(games.map(({ worst }) => worst)).toEqual([2, 2, 2]);
  expect(games.flatMap(({ told }) => told).join()).toMatch(/Fought on at|Retreated to/);
});

test('Memphis by file changes hands at most six times a turn, with both players giving their own moves', async () => {
  const games = await Promise.all(PLAYERS.map((name) => byFile('memphis-1862', name)));
  for (const { worst } of games) expect(worst).toBeLessThanOrEqual(6);
  const told = games.flatMap((game) => game.told).join();
  expect(told).toMatch(/As you ordered: a redoubt at/);
  expect(told).toMatch(/As you ordered: army . to/);
  expect(told).toMatch(/Fielded the strongest units/);
  expect(games.some(({ replayed }) => replayed > 0)).toBe(true);
});

test.each(sample(['monocacy-1864'], ['monocacy-1864', 'staunton-1864']))(
  '%s is played by file, and each player is told what his orders answered',
  async (id) => {
    const { told, worst } = await byFile(id, 'fighter');
    expect(worst).toBeGreaterThan(1);
    expect(told.join()).toMatch(/ stood at | fell back from /);
  },
);

test('a player who would be asked is asked, on the other device too', async () => {
  const { worst, answers } = await byFile('memphis-1862', 'random', ({ seats }) => {
    const names = ['orders-ahead', ...seats.standing!.declared.orders.map(({ name }) => name)];
    seats.standing!.choose(Object.fromEntries(names.map((name) => [name, ASK])));
  });
  expect(answers).toEqual([]);
  expect(worst).toBeGreaterThan(6);
});

test('a file carries its sender’s orders and no other note of his, changes none of the receiver’s, and a backup keeps all', async () => {
  const [north, south] = [
    await device(withSummary(begun('piedmont-1864', 'game'), { seating: byFileAs('union') })),
    await device(),
  ];
  const union = await north.open();
  union.seats.lift();
  union.seats.standing!.choose({ stand: 'never' });
  union.notes.of('union').write('bound', 'Staunton');
  await union.notes.stored;
  const orders = { 'standing-orders': { stand: 'never' }, 'order-changes': 1 };
  for (const file of [await fileFrom(union, 'confederate'), await fileFrom(union)])
    expect((await arriving(south.store, file)).game.summary.notes).toEqual({ union: orders });

  const confederate = await south.take(await fileFrom(union, 'confederate'));
  confederate.notes.of('union').write('standing-orders', { stand: '2-to-1' });
  confederate.notes.of('confederate').write('standing-orders', { retreat: 'supply' });
  await confederate.notes.stored;
  const back = await north.take(await fileFrom(confederate, 'union'));
  const all = {
    union: { ...orders, bound: 'Staunton' },
    confederate: { 'standing-orders': { retreat: 'supply' } },
  };
  expect(back.summary.notes).toEqual(all);

  const fresh = await device();
  await fresh.restore(await north.backUp());
  expect((await fresh.open()).notes.of('union').read('bound', v.string())).toBe('Staunton');
});

async function waitingToSend() {
  const game = playedOn(begun('piedmont-1864', 'game'), ({ decision }) => decision.side === 'confederate');
  const north = await device(withSummary(game, { seating: byFileAs('union') }));
  const union = await north.open();
  union.seats.lift();
  await settle(union);
  return { north, union };
}

test('the later of a player’s orders hold, whichever file comes first and on either of his devices', async () => {
  const { union } = await waitingToSend();
  const files = [];
  for (const stand of ['never', '2-to-1']) {
    union.seats.standing!.choose({ stand });
    files.push({ his: await fileFrom(union, 'confederate'), own: await fileFrom(union, 'union') });
  }
  for (const whose of ['his', 'own'])
    for (const order of [files, files.toReversed()]) {
      const other = await device();
      for (const file of order) (await other.take(file[whose])).leave();
      const { summary } = await other.store.load('game');
      expect(summary.notes?.union?.['standing-orders']).toEqual({ stand: '2-to-1' });
    }
});

test('orders that could not be stored still go in the file', async () => {
  const { north, union } = await waitingToSend();
  north.store.arrange = () => Promise.reject(new Error('The disk is full.'));
  union.seats.standing!.choose({ stand: 'never' });
  await union.notes.stored;
  const { game } = await arriving((await device()).store, await fileFrom(union, 'confederate'));
  expect(game.summary.notes?.union?.['standing-orders']).toEqual({ stand: 'never' });
});

test('a game waits for a reply only once a file has gone to the other player', async () => {
  const { north, union } = await waitingToSend();
  const atHome = async () => turnIn((await north.store.list()).games[0])?.words;
  await union.markSent(false);
  expect([union.awaitsReply, await atHome()]).toEqual([false, 'Send it to the Confederacy']);
  await union.markSent();
  await union.markSent(false);
  expect([union.awaitsReply, await atHome()]).toEqual([true, 'Waiting for the Confederacy']);
});

/** The first game of random play that comes to a question of this step, stopped there. */
function stoppedAt(campaign: string, step: string) {
  const game = begun(campaign, 'game');
  const referee = refereeFor(game.setup);
  const dice = new SeededDice(seedFrom(1));
  for (let { head, chronicle } = game, before = game, action; ;) {
    const moment = referee.look(head.position);
    if (!moment.decision) ({ head, chronicle } = game);
    else if (referee.rules.questionKey(moment.view).endsWith(` ${step}`))
      return { game: { ...game, head, chronicle }, before, action, asked: moment.decision.side };
    else {
      before = { ...game, head, chronicle };
      action = randomAction(moment.decision, dice);
      const change = advance(referee, head, action);
      [head, chronicle] = [change.head, [...chronicle, change.entry]];
    }
  }
}

test('a game that may already have been sent for a small answer waits for it', async () => {
  const { game, asked } = stoppedAt('piedmont-1864', 'stand');
  const here = await device(withSummary(game, { seating: byFileAs(enemyOf(asked)) }));
  const match = await here.open();
  match.seats.lift();
  await settle(match);
  expect(board(match).interlude).toEqual({ state: 'absent' });
  expect((await here.store.load('game')).head.revision).toBe(game.head.revision);
});

test('at one device a reaction is asked for until it is left to an order, which then raises no curtain and is not shown to the enemy', async () => {
  const { before, action, asked } = stoppedAt('overland-1864', 'reaction');
  const played = async (chosen: object) => {
    const here = await device(withSummary(before, { notes: { [asked]: { 'standing-orders': chosen } } }));
    const match = await here.open();
    expect(match.seats.standing).toBeNull();
    match.seats.lift();
    await act(match, action);
    return { match, last: happeningsOf((await here.store.load('game')).chronicle).at(-1)! };
  };
  expect((await played({})).match.screen.value).toMatchObject({ kind: 'curtain', viewer: asked });

  const { match, last } = await played({ reaction: 'help' });
  expect(last).toMatchObject({ by: asked, next: 'table', unbidden: true, byOrder: {} });
  expect(board(match).view.viewer).toBe('table');
  expect(board(match).canUndo).toBe(false);
  expect(match.seats.standing).toBeNull();
});
