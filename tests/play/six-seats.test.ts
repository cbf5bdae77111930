import { describe, expect, test } from 'vitest';
import { eventKey } from '../../src/engine/replay';
import { type Seat, seatsIn } from '../../src/engine/seat';
import { type DepartmentTypes, rules } from '../../src/games/departments/rules';
import { plainSeal } from '../../src/games/departments/rules/decision';
import { refereeFor } from '../../src/games/registry';
import { withPin } from '../../src/play/locks';
import { Match } from '../../src/play/match';
import { newGame } from '../../src/play/new-game';
import { rematch, samePlayers, swappedPlayers } from '../../src/play/rematch';
import type { Screen } from '../../src/play/screen';
import { openStore } from '../../src/storage/database';
import type { SavedGame } from '../../src/storage/format';
import { NO_LOCKS } from '../../src/storage/summary';
import { planOf, refusalOf, type SeatChoice, seated } from '../../src/ui/home/seat-plan';
import { turnIn } from '../../src/ui/home/whose-turn';
import { breachWords } from '../../src/ui/pin/breach-words';
import { withSummary } from '../storage/played';
import { freshName } from '../storage/stored-game';
import { scripted } from './scripted';
import {
  beforeBattle,
  FIRST,
  FIRST_YEAR,
  GULF,
  MISSISSIPPI,
  MISSOURI,
  OHIO,
  SECOND,
  sixSeats,
} from './six-seats';
import { board, until } from './solo-game';

type War = Match<DepartmentTypes>;
const FIGHT = { type: 'tactic', tactic: 'fight' } as const;

async function opened(game: SavedGame<DepartmentTypes>) {
  const store = openStore(freshName());
  await store.put(game);
  const computer = {
    ...scripted<DepartmentTypes>((view) => [view.battle ? FIGHT : plainSeal(view)], 'departments'),
    mayThinkAhead: Promise.resolve(),
  };
  const screens: Screen<DepartmentTypes>[] = [];
  async function open() {
    const match = new Match(store, (await store.load('game')) as typeof game, computer);
    match.screen.subscribe((screen) => screens.push(screen));
    return match;
  }
  const curtains = () =>
    screens.flatMap((screen) => (screen.kind === 'curtain' ? [screen.party ?? screen.viewer] : []));
  return { match: await open(), open, computer, screens, curtains };
}

async function settled(match: War, playing: Promise<void>) {
  const before = match.screen.value;
  await playing;
  await until(() => {
    match.proceed();
    const screen = match.screen.value;
    return screen !== before && (screen.kind !== 'board' || !screen.interlude);
  });
}

async function seal(match: War, settings = {}, pin = '') {
  match.seats.lift(pin);
  await settled(match, match.act({ ...plainSeal(board(match).view), ...settings }));
}

describe('a new game', () => {
  const begin = async (choice: SeatChoice) => {
    const store = openStore(freshName());
    const { setup, players } = seated(FIRST_YEAR, planOf(FIRST_YEAR, choice, 'hard'));
    const game = await store.load(await newGame(store, setup, 'War', players));
    const { departments } = refereeFor(game.setup as typeof FIRST_YEAR).scenario;
    const held = departments.map(({ seat }) => `${seat} ${game.summary.seating[seat]}`);
    return { store, ...game, held };
  };

  test('gives one person the middle department, and the computer the other five', async () => {
    const { summary, setup } = await begin({ kind: 'seat' });
    expect(samePlayers(summary.seating)).toEqual({
      ...Object.fromEntries([OHIO, MISSOURI, FIRST, SECOND, GULF].map((seat) => [seat, 'hard'])),
      [MISSISSIPPI]: 'person',
    });
    expect(setup.campaign).toEqual(FIRST_YEAR.campaign);
    expect(swappedPlayers(summary.seating)).toMatchObject({
      [MISSISSIPPI]: 'hard',
      [FIRST]: 'hard',
      [SECOND]: 'person',
    });
  });

  test('makes a whole side one seat, and a rematch keeps that', async () => {
    const { store, setup, summary, held } = await begin({ kind: 'side', own: SECOND });
    expect(held).toEqual([
      'union hard',
      'union-2 hard',
      'union-3 hard',
      ...Array(3).fill('confederate person'),
    ]);
    const again = await store.load(await rematch(store, setup, 'War', samePlayers(summary.seating)));
    expect(again.summary).toMatchObject({ seating: summary.seating, seatNames: summary.seatNames });
    expect(swappedPlayers(summary.seating)).toBeNull();
  });

  test('of two players is a game of two', async () => {
    const { summary } = await begin({ kind: 'two' });
    expect([seatsIn(summary.seating), summary.seatNames]).toEqual([['union', 'confederate'], undefined]);
  });

  test('keeps each player with his department when joining renumbers the seats', async () => {
    const plan = {
      union: 'person',
      [MISSISSIPPI]: OHIO,
      [MISSOURI]: 'absent',
      confederate: 'easy',
      [SECOND]: 'person',
      [GULF]: FIRST,
    } as const;
    expect((await begin({ kind: 'each', plan })).held).toEqual([
      'union person',
      'union person',
      'union-2 absent',
      'confederate easy',
      'confederate-2 person',
      'confederate easy',
    ]);
  });

  test('of computers only is watched from a seat, since the table sees no troops', async () => {
    const store = openStore(freshName());
    const id = await newGame(store, FIRST_YEAR, 'War', { union: 'easy', confederate: 'easy' });
    const { match } = await opened(
      withSummary((await store.load(id)) as SavedGame<DepartmentTypes>, { id: 'game' }),
    );
    match.leave();
    expect(board(match).view.forces).not.toEqual([]);
  });

  test('by file needs somebody here', () => {
    expect(refusalOf({ kind: 'each', plan: { union: 'absent', confederate: 'easy' } })).toMatch(
      'needs a person here',
    );
    expect(refusalOf({ kind: 'each', plan: { union: 'absent', confederate: 'person' } })).toBeNull();
  });

  test('has a card that counts those who are waited for', () => {
    const { summary } = sixSeats([OHIO, SECOND, GULF]);
    expect(turnIn(summary)?.words).toBe('3 players to play');
    expect(turnIn({ ...summary, waiting: [GULF] })?.words).toBe('The Department of the Gulf to play');
  });
});

describe('one person and five computers', () => {
  test('they think once each while he writes, and he can still undo', async () => {
    const { match, computer, screens } = await opened(sixSeats([MISSISSIPPI]));
    const { view } = board(match);
    await match.act({ type: 'stance', force: view.forces[0].id, stance: 'avoid' });
    await until(() => computer.think.mock.calls.length === 5);
    await match.undo();
    expect(board(match).view).toEqual(view);

    screens.length = 0;
    await seal(match);
    expect(board(match).view.turn).toBe(2);
    const firstTurn = computer.think.mock.calls.filter(([{ turn }]) => turn === 1);
    expect(firstTurn.map(([{ viewer }]) => viewer)).toEqual([OHIO, MISSOURI, FIRST, SECOND, GULF]);
    // At most one board that says "thinking", and then his sheet.
    expect(screens.length).toBeLessThanOrEqual(2);
  });

  test('an early thought that fails is thought again in its turn', async () => {
    const { match, computer } = await opened(sixSeats([MISSISSIPPI]));
    computer.think.mockRejectedValueOnce(new Error('Out of memory.'));
    await seal(match);
    await seal(match);
    expect(board(match).view.turn).toBe(3);
  });

  test('a seat whose level is changed thinks again', async () => {
    const { match, computer } = await opened(sixSeats([MISSISSIPPI]));
    await until(() => computer.think.mock.calls.length === 5);
    await match.seats.reseat({ ...samePlayers(match.seats.seating), [GULF]: 'hard' });
    await seal(match);
    const thoughts = computer.think.mock.calls.filter(([{ viewer, turn }]) => viewer === GULF && turn === 1);
    expect(thoughts.map(([, level]) => level)).toEqual(['easy', 'hard']);
  });

  test('he is not asked while he carries on, and is then told of every turn', async () => {
    const { match } = await opened(sixSeats([MISSISSIPPI]));
    await seal(match, { carries: 2 });
    const { view, log } = board(match);
    expect(view.turn).toBe(4);
    expect(log.flatMap(({ type, turn }) => (type === 'fortnight' ? turn : []))).toEqual([1, 2, 3]);
  });
});

describe('three people at one device', () => {
  test('each is handed it at most once a turn, and has his own news with his next orders', async () => {
    const { match, curtains } = await opened(sixSeats([OHIO, MISSOURI, GULF]));
    const asked: string[] = [];
    for (let seals = 0; seals < 6; seals++) {
      match.seats.lift();
      const { view, news, latest, log } = board(match);
      asked.push(`${view.turn} ${view.viewer}`);
      expect([...news, ...latest].filter(({ type }) => type === 'fortnight')).toHaveLength(view.turn - 1);
      expect(log.filter(({ audience }) => audience && !audience.includes(view.viewer as Seat))).toEqual([]);
      await seal(match);
    }
    expect(asked).toEqual([
      `1 ${OHIO}`,
      `1 ${MISSOURI}`,
      `1 ${GULF}`,
      `2 ${GULF}`,
      `2 ${OHIO}`,
      `2 ${MISSOURI}`,
    ]);
    expect(curtains()).toEqual([OHIO, MISSOURI, GULF, OHIO, MISSOURI]);
  });

  test('one who carries on is passed over', async () => {
    const { match, curtains } = await opened(sixSeats([OHIO, MISSOURI, GULF]));
    await seal(match, { carries: 1 });
    for (let seals = 0; seals < 5; seals++) await seal(match);
    expect(curtains()).toEqual([OHIO, MISSOURI, GULF, MISSOURI, OHIO]);
    match.seats.lift();
    expect(board(match).news.filter(({ type }) => type === 'fortnight')).toHaveLength(2);
  });

  test('whoever changes the players goes on with his own orders', async () => {
    const { match } = await opened(sixSeats([OHIO, MISSOURI, GULF]));
    for (let seals = 0; seals < 3; seals++) await seal(match);
    expect(board(match).view).toMatchObject({ turn: 2, viewer: GULF });
    await match.seats.reseat({ ...match.seats.seating, [SECOND]: 'person' });
    expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: GULF });
    expect(breachWords(match.summary, { firstTurn: 1 })).toEqual([
      expect.stringContaining('A player took over the Second Department on turn 2'),
    ]);
  });

  test('each reads his own last report before the result', async () => {
    const short = { ...FIRST_YEAR, campaign: { ...FIRST_YEAR.campaign, turns: 1 } };
    const { match } = await opened(sixSeats([OHIO, MISSOURI, GULF], {}, short));
    for (let seals = 0; seals < 3; seals++) await seal(match);
    const passed = [0, 1, 2].map(() => {
      match.seats.lift();
      const { view, waitsOn } = board(match);
      match.passOn();
      return [!!view.result, view.viewer, waitsOn];
    });
    expect(passed).toEqual([
      [true, GULF, OHIO],
      [true, OHIO, MISSOURI],
      [true, MISSOURI, null],
    ]);
  });

  test('to take over a computer’s seat is put on record, though a person alone may do so freely', async () => {
    for (const people of [[OHIO], [OHIO, GULF]]) {
      const { match } = await opened(sixSeats(people));
      match.seats.lift();
      await match.seats.reseat({ ...samePlayers(match.seats.seating), [MISSOURI]: 'person' });
      expect(match.summary.locks.breaches).toMatchObject(
        people.slice(1).map(() => ({ kind: 'taken-over', seat: MISSOURI })),
      );
    }
  });
});

describe('a battle between two people here', () => {
  const BOTH = [MISSOURI, FIRST];
  async function inBattle(game = beforeBattle([OHIO, ...BOTH])) {
    const device = await opened(game);
    const pins = { [MISSOURI]: '1111', [FIRST]: '2222' };
    for (const seat of [FIRST, OHIO, MISSOURI]) await seal(device.match, {}, pins[seat]);
    return device;
  }

  test('has one curtain, and a screen with nothing that either keeps from the other', async () => {
    const { match, screens, curtains } = await inBattle();
    screens.splice(0, screens.length - 1);
    match.seats.lift();
    const asked = new Set<Seat | null>();
    while (board(match).decision) {
      asked.add(board(match).askedSeat);
      expect(board(match).view.battle).not.toBeNull();
      await settled(match, match.act(FIGHT));
    }
    expect([curtains(), [...asked]]).toEqual([[BOTH], BOTH]);
    for (const screen of screens) {
      if (screen.kind !== 'board') continue;
      expect(screen).toMatchObject({
        news: [],
        view: { viewer: 'table', forces: [], squadrons: [], departments: [] },
      });
      const secrets = [...screen.log, ...screen.latest]
        .filter(({ audience }) => audience)
        .map(({ type }) => type);
      expect(['contact', 'battle', 'round', 'battle-ended']).toEqual(expect.arrayContaining(secrets));
      expect(secrets).toContain('battle');
    }

    // Its end stays up until they pass the device on.
    expect(board(match).latest.map(({ type }) => type)).toContain('battle-ended');
    match.passOn();
    expect(match.screen.value).toEqual({ kind: 'curtain', viewer: OHIO, cause: 'hand-over', turn: 2 });
    match.seats.lift();
    expect(board(match).log.map(({ type }) => type)).not.toContain('battle-ended');
  });

  test('is behind their curtain again after a reload, when covered, and after a third person’s look', async () => {
    const device = await inBattle();
    device.match.seats.lift();
    await device.match.act(FIGHT);
    device.match.leave();
    const match = await device.open();
    const theirs = { kind: 'curtain', party: BOTH };
    expect(match.screen.value).toMatchObject(theirs);
    match.seats.lift();
    expect(board(match).log.map(({ type }) => type)).toContain('battle');
    match.seats.cover();
    expect(match.screen.value).toMatchObject(theirs);
    match.seats.lift();
    match.peek(OHIO);
    match.seats.lift();
    expect(board(match)).toMatchObject({ view: { viewer: OHIO, battle: null }, decision: null });
    match.passOn();
    expect(match.screen.value).toMatchObject(theirs);
  });

  test('gives a suggestion in private, and shows both what came of it', async () => {
    const { match } = await inBattle();
    match.seats.lift();
    await match.suggest();
    expect(match.screen.value).toEqual({ kind: 'curtain', viewer: MISSOURI, cause: 'peek', turn: 1 });
    match.seats.lift();
    await match.takeSuggestion();
    expect(board(match)).toMatchObject({
      askedSeat: FIRST,
      suggestion: null,
      view: { viewer: 'table', battle: { opening: 'fight' } },
    });
  });

  test('opens to the PIN of either, if both have one', async () => {
    const locks = withPin(withPin(NO_LOCKS, MISSOURI, '1111'), FIRST, '2222');
    const { match } = await inBattle(withSummary(beforeBattle([OHIO, ...BOTH]), { locks }));
    expect(['', '3333', '2222'].map((pin) => match.seats.lift(pin))).toEqual([false, false, true]);
  });

  test('is one seat’s own if the other always delegates', async () => {
    const { match } = await opened(beforeBattle(BOTH));
    await seal(match);
    await seal(match, { delegates: true });
    match.seats.lift();
    expect(board(match)).toMatchObject({
      askedSeat: FIRST,
      view: { viewer: FIRST, battle: { opening: expect.any(String) } },
    });
  });

  test('is in the replay of each, and is there once with the fog lifted', async () => {
    const { match, open } = await inBattle();
    match.seats.lift();
    while (board(match).decision) await settled(match, match.act(FIGHT));
    await match.resign(OHIO);
    match.leave();
    const frames = (await open()).replay();
    const told = (eyes: Seat | 'both') => frames.flatMap(({ events }) => events[eyes] ?? []);
    const ends = (eyes: Seat | 'both') => told(eyes).filter(({ type }) => type === 'battle-ended').length;
    expect([ends('both'), ends(MISSOURI), ends(FIRST), ends(OHIO)]).toEqual([1, 1, 1, 0]);
    // Each seat's events are all there, in the order in which it was told them.
    const keys = (eyes: Seat | 'both') => told(eyes).map((event) => eventKey(rules, event));
    for (const seat of BOTH)
      expect(keys('both').filter((key) => keys(seat).includes(key))).toEqual(keys(seat));
  });
});
