import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/ai/play-out';
import { planner } from '../../../src/ai/players';
import { seedFrom } from '../../../src/engine/dice';
import { advance, begin } from '../../../src/engine/game';
import { type Seat, seatOf } from '../../../src/engine/seat';
import { bySide, SIDES } from '../../../src/engine/side';
import { refereeFor } from '../../../src/games/registry';
import { likelySeat, seatingFor } from '../../../src/play/import-seats';
import { storedGuards } from '../../../src/play/locks';
import { ownSeats, peopleIn, watcherOf } from '../../../src/storage/seating';
import type { Player } from '../../../src/storage/summary';
import { breachWords } from '../../../src/ui/pin/breach-words';
import { board, until } from '../../play/solo-game';
import { arriving, fileFrom } from '../../storage/files';
import { OPEN_FORD, SECRET_FORD } from '.';
import { SEATS, TURNS } from './rules';
import {
  act,
  draft,
  expectSecretsKept,
  JAMES,
  playOn,
  POTOMAC,
  secretsIn,
  settled,
  SUBMIT,
  tinyDevice,
  VIRGINIA,
} from './support';

const players = (potomac: Player, james: Player, virginia: Player) => ({
  union: potomac,
  [JAMES]: james,
  confederate: virginia,
});
const THREE_PEOPLE = players('person', 'person', 'person');
const mixturesOf = (kinds: Player[]) =>
  kinds.flatMap((a) => kinds.flatMap((b) => kinds.map((c) => [a, b, c] as const)));

describe('simultaneous orders', () => {
  const referee = refereeFor(SECRET_FORD);

  test('are given in any order, and the last to be submitted resolves the turn', () => {
    let { head } = begin(referee, seedFrom(1));
    const waiting = () => referee.look(head.position).waiting.map(seatOf);
    expect(waiting()).toEqual(SEATS);
    head = advance(referee, head, draft(2), JAMES).head;
    head = advance(referee, head, SUBMIT, VIRGINIA).head;
    head = advance(referee, head, SUBMIT, JAMES).head;
    expect(waiting()).toEqual([POTOMAC]);
    const { entry } = advance(referee, head, SUBMIT, POTOMAC);
    expect(entry).toMatchObject({
      by: POTOMAC,
      reports: {
        [JAMES]: [{ type: 'submitted' }, { type: 'marched', draft: { men: 2 } }, { type: 'ford-taken' }],
      },
    });
  });

  test('are played out by one player for each side, with a plan for each seat', () => {
    const thoughts: Record<string, Set<string>> = bySide(() => new Set());
    const seated = bySide((side) =>
      planner(referee, ({ viewer, beaten }) => {
        thoughts[side].add(viewer);
        return beaten ? [{ type: 'fight-on' }] : [draft(SEATS.indexOf(viewer as Seat)), SUBMIT, draft(0)];
      }),
    );
    const sent = new Set<string>();
    const { last } = playOut(
      referee,
      1,
      (_before, _action, { reports }) => {
        for (const event of reports[JAMES]!)
          if (event.type === 'marched') sent.add(`${event.seat} ${event.draft.men}`);
      },
      seated,
    );
    expect(last.view.result).not.toBeNull();
    expect(thoughts).toEqual({ union: new Set([POTOMAC, JAMES]), confederate: new Set([VIRGINIA]) });
    expect([...sent]).toEqual([`${JAMES} 1`]);
  });

  test('that are never submitted stop a play-out at its limit', () => {
    const ditherers = bySide(() => () => draft(1));
    expect(() => playOut(referee, 1, undefined, ditherers, 50)).toThrow('has not ended after 50 actions');
  });
});

describe('at one device', () => {
  test.each(mixturesOf(['person', 'easy']))(
    '%s, %s and %s play to the end, and keep their secrets',
    async (...mixture) => {
      const device = tinyDevice();
      const match = await device.begin(players(...mixture));
      await playOn(match);
      expect((await device.open()).summary).toMatchObject({ turn: TURNS, result: { level: 'marginal' } });
      expectSecretsKept(device);

      const people = peopleIn(match.seats.seating);
      const curtains = device.screens.flatMap((screen) => (screen.kind === 'curtain' ? screen.viewer : []));
      expect(new Set(curtains)).toEqual(new Set(people.length > 1 ? people : []));
      const thinkers = new Set(device.computer.think.mock.calls.map(([{ viewer }]) => viewer));
      expect(thinkers).toEqual(new Set(SEATS.filter((seat) => !people.includes(seat))));
      // Each is told of his own march in every turn, wherever the device was when it happened.
      for (const seat of people) {
        const told = device.screens.flatMap((screen) =>
          screen.kind === 'board' && screen.view.viewer === seat ? [...screen.news, ...screen.latest] : [],
        );
        expect(new Set(told.filter(({ type }) => type === 'marched')).size).toBeGreaterThanOrEqual(TURNS - 1);
      }
    },
  );

  test('a team-mate gets the device through the curtain, and sees only that the orders are in', async () => {
    const match = await tinyDevice().begin(THREE_PEOPLE);
    match.seats.lift();
    await act(match, draft(2));
    await act(match, SUBMIT);
    expect(match.screen.value).toEqual({ kind: 'curtain', viewer: JAMES, cause: 'hand-over', turn: 1 });
    match.seats.lift();
    expect(board(match)).toMatchObject({
      asked: 'union',
      askedSeat: JAMES,
      canUndo: false,
      news: [{ type: 'submitted' }],
    });
    expect(secretsIn(board(match))).toEqual([JAMES]);
  });

  test('the computer’s move is shown to whoever holds the device, before it is passed on', async () => {
    const match = await tinyDevice().begin(players('person', 'person', 'hard'));
    match.seats.lift();
    await act(match, SUBMIT);
    match.seats.lift();
    await match.act(SUBMIT);
    await until(() => board(match).latest.some(({ type }) => type === 'ford-taken'));
    expect(board(match).view.viewer).toBe(JAMES);
  });

  test('a draft is there after a reload, with its undo, for its own seat alone', async () => {
    const device = tinyDevice();
    const first = await device.begin(THREE_PEOPLE);
    first.seats.lift();
    await act(first, SUBMIT);
    first.seats.lift();
    await act(first, draft(1));
    await act(first, draft(2));

    const match = await device.open();
    expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: JAMES, cause: 'resume' });
    match.seats.lift();
    for (const men of [2, 1]) {
      expect(board(match)).toMatchObject({ view: { drafts: { [JAMES]: { men } } }, canUndo: true });
      await match.undo();
    }
    expect(board(match)).toMatchObject({ askedSeat: JAMES, canUndo: false });
    expectSecretsKept(device);
  });

  test('nobody can undo the draft of a seat that has gone away, though both are waiting', async () => {
    const device = tinyDevice();
    const match = await device.begin(players('absent', 'person', 'absent'));
    match.seats.lift();
    await act(match, draft(2));
    expect(board(match).canUndo).toBe(true);
    const mate = await tinyDevice().take(await fileFrom(match, POTOMAC));
    mate.seats.lift();
    expect(board(mate)).toMatchObject({ askedSeat: POTOMAC, canUndo: false });
  });

  test('a seat’s PIN holds against its team-mate, and a breach names the seat', async () => {
    const device = tinyDevice();
    const first = await device.begin(THREE_PEOPLE);
    first.seats.lift();
    await act(first, SUBMIT);
    first.seats.lift();
    await first.seats.setPin('1864');

    const match = await device.open();
    expect(match.seats.lift()).toBe(false);
    const guards = await storedGuards(device.store, [match.summary]);
    expect(guards).toMatchObject([{ seat: JAMES, seatNames: { [JAMES]: 'Army of the James' } }]);
    await match.seats.breakPin();
    expect(breachWords((await device.open()).summary, { firstTurn: 1 })).toEqual([
      expect.stringContaining('The Army of the James PIN was taken off'),
    ]);
  });

  test('any seat resigns for its side, and the replay then has every seat’s secrets', async () => {
    const match = await tinyDevice().begin(players('easy', 'person', 'easy'));
    await act(match, SUBMIT);
    await match.resign(JAMES);
    expect(board(match).view.result).toMatchObject({ winner: 'confederate', resigned: true });
    expect(secretsIn(match.replay().map(({ events }) => events.both))).toEqual(SEATS);
    expect(secretsIn(match.replay().map(({ events }) => events[JAMES]))).toEqual([JAMES]);
  });
});

describe('by file', () => {
  const BY_FILE = mixturesOf(['person', 'absent', 'easy']).filter(
    (each) => each.includes('person') && each.includes('absent'),
  );

  test.each(BY_FILE)('%s, %s and %s play to the end, each device for its own seats', async (...mixture) => {
    const host = tinyDevice();
    const devices = Object.fromEntries(
      SEATS.map((seat, index) => [seat, mixture[index] === 'absent' ? tinyDevice() : host]),
    );
    let match = await host.begin(players(...mixture));
    for (let files = 0; files < 30; files++) {
      await playOn(match);
      const { view, askedSeat } = board(match);
      if (view.result) break;
      match = await devices[askedSeat!].take(await fileFrom(match, askedSeat!));
    }
    expect(board(match).view).toMatchObject({ turn: TURNS, result: { level: 'marginal' } });
    expect(match.summary.locks.breaches).toEqual([]);
    for (const device of new Set(Object.values(devices))) {
      expectSecretsKept(device);
      const own = SEATS.filter((seat, index) => devices[seat] === device && mixture[index] !== 'easy');
      expect(secretsIn(device.screens)).toEqual(own);
    }
  });

  test('one of three is sent the game from his curtain, and the two who stay play on', async () => {
    const match = await tinyDevice().begin(THREE_PEOPLE);
    const file = await fileFrom(match, POTOMAC);
    await match.seats.sentTo(POTOMAC);
    expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: JAMES });
    expect((await tinyDevice().take(file)).seats.seating).toMatchObject(
      players('person', 'absent', 'absent'),
    );
  });

  test('while the file is away, each of two people here may look from the table, and nobody for the absent', async () => {
    const device = tinyDevice();
    await playOn(await device.begin(players('person', 'absent', 'person')));
    const match = await device.open();
    match.seats.lift();
    match.peek(JAMES);
    expect(board(match)).toMatchObject({
      view: { viewer: 'table' },
      askedSeat: JAMES,
      interlude: { state: 'absent' },
    });
    match.peek(VIRGINIA);
    match.seats.lift();
    expect(board(match)).toMatchObject({ view: { viewer: VIRGINIA }, waitsOn: 'table' });
    match.passOn();
    expect(board(match).view.viewer).toBe('table');
    expectSecretsKept(device);
  });

  test('an export that names nobody is offered to a seat that is waiting', async () => {
    const match = await tinyDevice().begin(players('absent', 'person', 'easy'));
    await playOn(match);
    const incoming = await arriving(tinyDevice().store, await fileFrom(match));
    expect([seatingFor(incoming), incoming.from, likelySeat(incoming)]).toEqual([null, JAMES, POTOMAC]);
  });

  test.each([
    ['a team-mate’s seat', players('person', 'person', 'easy'), 'Army of the James'],
    ['the computer’s seat', players('person', 'absent', 'person'), 'Army of Northern Virginia'],
  ])('to take over %s is told in the next file', async (_, wanted, name) => {
    const match = await tinyDevice().begin(players('person', 'absent', 'easy'));
    match.seats.lift();
    await match.seats.reseat(wanted);
    const { summary } = await tinyDevice().take(await fileFrom(match, JAMES));
    expect(breachWords(summary, { firstTurn: 1 })).toEqual([
      expect.stringContaining(`The ${name} was taken over`),
    ]);
  });
});

describe('a game with no secrets', () => {
  const someoneHere = mixturesOf(['person', 'absent', 'easy']).filter((each) => each.includes('person'));

  test.each(someoneHere)('has no curtain for %s, %s and %s', async (...mixture) => {
    const device = tinyDevice();
    const first = await device.begin(players(...mixture), OPEN_FORD);
    await settled(first);
    first.seats.cover();
    first.peek(JAMES);
    const match = await device.open();
    await playOn(match);
    expect(!!board(match).view.result).toBe(!mixture.includes('absent'));
    await match.seats.reseat(players('easy', 'easy', 'person'));
    expect(new Set(device.screens.map(({ kind }) => kind))).toEqual(new Set(['board']));
  });

  test('shows a suggestion on the table', async () => {
    const match = await tinyDevice().begin(THREE_PEOPLE, OPEN_FORD);
    await match.suggest();
    expect(board(match)).toMatchObject({ view: { viewer: 'table' }, suggestion: { action: draft(2) } });
  });
});

test('a version that knows only two seats can still list the game', async () => {
  const Side = v.picklist(SIDES);
  const Known = v.object({
    seating: v.object({
      union: v.string(),
      confederate: v.string(),
      watcher: v.picklist([...SIDES, 'table']),
      own: v.optional(Side),
    }),
    locks: v.object({ union: v.null(), confederate: v.null(), breaches: v.array(v.object({ side: Side })) }),
  });
  const match = await tinyDevice().begin(players('absent', 'person', 'absent'));
  match.seats.lift();
  await match.seats.setPin('1864');
  match.seats.cover();
  await match.seats.breakPin();
  match.seats.lift();
  await match.seats.reseat(players('easy', 'easy', 'easy'));
  match.leave();
  const { seating, locks } = match.summary;
  expect([watcherOf(seating), ownSeats(seating), seatOf(locks.breaches[0])]).toEqual([JAMES, [JAMES], JAMES]);
  expect(v.safeParse(Known, match.summary).issues).toBeUndefined();
});
