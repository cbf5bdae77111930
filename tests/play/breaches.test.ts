// Each way to another side's secrets needs its PIN, or is told to both players for good.
import { describe, expect, test, vi } from 'vitest';
import { importInPlace, keepBoth } from '../../src/play/import-game';
import { likelySeat, misaddressedTo, seatingFor, withSeatsChosen } from '../../src/play/import-seats';
import { storedGuards } from '../../src/play/locks';
import { byFileAs } from '../../src/storage/seating';
import { storedGameFile } from '../../src/storage/export';
import { TWO_PEOPLE } from '../../src/storage/summary';
import { breachWords } from '../../src/ui/pin/breach-words';
import { arriving, fileFrom, fileOf } from '../storage/files';
import { begun, playedOn, withSummary } from '../storage/played';
import { device } from './devices';
import { board } from './solo-game';

const start = begun('overland-1864', 'game');
const told = (match) =>
  breachWords(match.summary, { firstTurn: 1 }).map((line) => line.replace(/ \(.*\)/, ''));

async function unionTurn(match) {
  await match.act({ type: 'end-drafts' });
  await match.act({ type: 'end-orders' });
}

test('a notice uses the game’s own word for a turn', () => {
  const locks = { ...start.summary.locks, breaches: [{ side: 'union' as const, turn: 2, at: 0 }] };
  expect(breachWords({ ...start.summary, locks }, { firstTurn: 1, turnName: 'day' })).toEqual([
    expect.stringContaining('without being given on day 2'),
  ]);
});

describe('two people, and a PIN for the Union', () => {
  /** The Confederate's curtain is up. */
  async function table() {
    const tablet = await device(start);
    const match = await tablet.open();
    const beforeThePin = await fileFrom(match);
    match.seats.lift();
    await match.seats.setPin('1863');
    await unionTurn(match);
    return { tablet, match, beforeThePin };
  }

  test('a file needs the PIN from a curtain, from the other view and from home, and not from his own view', async () => {
    const { tablet, match } = await table();
    const sides = (guards) => guards.map(({ seat }) => seat);
    expect(sides(match.seats.fileGuards())).toEqual(['union']);
    match.seats.lift();
    expect(sides(match.seats.fileGuards())).toEqual(['union']);
    expect(sides(await storedGuards(tablet.store, [{ id: 'game' }]))).toEqual(['union']);
    await match.seats.reseat({ union: 'person', confederate: 'easy' });
    match.seats.lift('1863');
    expect(match.seats.fileGuards()).toEqual([]);
  });

  test('a file made without it is on record, and the PIN stays on', async () => {
    const { tablet, match } = await table();
    await match.seats.fileGuards()[0].waive();
    expect(told(match)).toEqual(['A file of this game was made without the Union PIN on turn 1.']);
    // Two alike in one millisecond are taken for copies of one.
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
    await (await storedGuards(tablet.store, [{ id: 'game' }]))[0].waive();
    later.mockRestore();
    const reopened = await tablet.open();
    expect(told(reopened)[0]).toContain('That has happened 2 times.');
    expect(reopened.summary.locks.union).not.toBeNull();
  });

  test('a side that the computer plays cannot be sent away to get round its PIN', async () => {
    const { tablet, match } = await table();
    const { summary } = match;
    await tablet.store.arrange(summary, { seating: { ...summary.seating, union: 'easy' } });
    const { seats } = await tablet.open();
    await seats.reseat({ union: 'hard', confederate: 'person' });
    await expect(seats.reseat({ union: 'absent', confederate: 'person' })).rejects.toThrow('has a PIN');
  });

  test('a finished game needs no PIN', async () => {
    const { tablet, match } = await table();
    match.seats.lift();
    await match.resign('confederate');
    expect(await storedGuards(tablet.store, [{ id: 'game' }])).toEqual([]);
  });

  test.each(['discard', 'remove'] as const)(
    'to back up, resign, look at the map, %s the game and restore is on record',
    async (deletion) => {
      const { tablet, match } = await table();
      const backup = await tablet.backUp();
      match.seats.lift();
      await match.resign('confederate');
      await tablet.store[deletion]('game');
      expect(await tablet.survey(backup)).toMatchObject([{ relation: 'new', goesBack: true }]);
      await tablet.restore(backup);
      expect((await tablet.store.load('game')).summary.locks.breaches).toHaveLength(1);
      for (const each of [await tablet.open(), await tablet.open()]) {
        expect(each.summary.result).toBeNull();
        expect(told(each)).toEqual(['This game was put back from the end of the game to turn 1.']);
      }
    },
  );

  test.each([
    ['in its place', importInPlace, false],
    ['beside it', keepBoth, false],
    ['after it is deleted for good', importInPlace, true],
  ])('a file from before the PIN, imported %s, has the PIN', async (_, how, removed) => {
    const { tablet, beforeThePin } = await table();
    if (removed) await tablet.store.remove('game');
    const id = await how(tablet.store, await arriving(tablet.store, beforeThePin), TWO_PEOPLE);
    const { seats } = await tablet.open(id);
    expect([seats.lift(), seats.lift('1863')]).toEqual([false, true]);
  });

  test('a copy that was made before the PIN gets it too', async () => {
    const tablet = await device(playedOn(start, 1));
    const copy = await keepBoth(tablet.store, await arriving(tablet.store, await fileOf(start)));
    const match = await tablet.open();
    match.seats.lift();
    await match.seats.setPin('1863');
    expect((await tablet.open(copy)).seats.lift()).toBe(false);
  });
});

test('two people with no PIN may go back, and nothing is said', async () => {
  const tablet = await device(playedOn(start, 9));
  await importInPlace(tablet.store, await arriving(tablet.store, await fileOf(start)));
  expect(told(await tablet.open())).toEqual([]);
});

describe('by file', () => {
  /** The Union has played its turn and sent the game, and the Confederate is looking at it. */
  async function sent(pin?: string) {
    const north = await device(withSummary(start, { seating: byFileAs('union') }));
    const sender = await north.open();
    sender.seats.lift();
    if (pin) await sender.seats.setPin(pin);
    await unionTurn(sender);
    const file = await fileFrom(sender, 'confederate');
    const south = await device();
    const receiver = await south.take(file);
    receiver.seats.lift();
    const replyFrom = async (match) => told(await north.take(await fileFrom(match, 'union')));
    return { north, south, sender, receiver, file, replyFrom };
  }

  test('a receiver who swaps the sides, and swaps back, is named in the next file', async () => {
    const { receiver, replyFrom } = await sent();
    const swapped = { union: 'person', confederate: 'absent' } as const;
    expect(receiver.seats.takenOverBy(swapped)).toEqual(['union']);
    await receiver.seats.reseat(swapped);
    receiver.seats.lift();
    expect(board(receiver).view.viewer).toBe('union');
    await receiver.seats.reseat(byFileAs('confederate'));
    expect(await replyFrom(receiver)).toEqual([
      'The Union was taken over on the other player’s device on turn 1.',
    ]);
  });

  test.each(['person', 'easy'] as const)('so is one who gives the other side to %s', async (union) => {
    const { receiver } = await sent();
    await receiver.seats.reseat({ union, confederate: 'person' });
    expect(receiver.summary.locks.breaches).toMatchObject([{ kind: 'taken-over', side: 'union' }]);
  });

  test('the sender’s PIN is asked for before his side is taken over, and not for a reply', async () => {
    const { receiver } = await sent('1863');
    expect(receiver.seats.fileGuards()).toEqual([]);
    expect(receiver.seats.takeOverGuard('union')).toMatchObject({ seat: 'union' });
    const players = { union: 'easy', confederate: 'person' } as const;
    await expect(receiver.seats.reseat(players, '0000')).rejects.toThrow('has a PIN');
    await receiver.seats.reseat(players, '1863');
    expect(receiver.seats.seating.union).toBe('easy');
  });

  test('an exported file offers the other side, wherever it was exported, and a choice of the sender’s is told', async () => {
    const { north, sender } = await sent();
    const atHome = (await storedGameFile(north.store, 'game')).files[0];
    const stranger = await device();
    for (const file of [await fileFrom(sender), atHome, await fileOf(playedOn(start, 1))])
      expect(likelySeat(await arriving(stranger.store, file))).toBe('confederate');

    const incoming = await arriving(stranger.store, atHome);
    expect(withSeatsChosen(incoming, byFileAs('confederate')).game.summary.locks.breaches).toEqual([]);
    await importInPlace(stranger.store, withSeatsChosen(incoming, TWO_PEOPLE), TWO_PEOPLE);
    const both = await stranger.open();
    expect(told(both)).toEqual([]);
    expect(told(await north.take(await fileFrom(both, 'union')))).toEqual([
      'The Union was chosen on a device that imported its file on turn 1.',
    ]);
  });

  test('so is that choice by a player who began with an export, and a file from nobody is neither guessed nor told', async () => {
    const { receiver } = await sent();
    const tablet = await device(start);
    const reply = await arriving(tablet.store, await fileFrom(receiver));
    expect(withSeatsChosen(reply, TWO_PEOPLE).game.summary.locks.breaches).toMatchObject([
      { kind: 'imported-as', side: 'confederate' },
    ]);

    const unplayed = await arriving(
      (await device()).store,
      (await storedGameFile(tablet.store, 'game')).files[0],
    );
    expect(likelySeat(unplayed)).toBeUndefined();
    expect(withSeatsChosen(unplayed, TWO_PEOPLE)).toBe(unplayed);
  });

  test('a player moves his own side to another device unasked and unaccused', async () => {
    const { north } = await sent();
    const { own } = await storedGameFile(north.store, 'game');
    const [file] = (await storedGameFile(north.store, 'game', own)).files;
    const phone = await device();
    expect(seatingFor(await arriving(phone.store, file))).toEqual(byFileAs('union'));
    expect(told(await phone.take(file))).toEqual([]);
  });

  test('a file for the other side is named as such', async () => {
    const { north, south, file } = await sent();
    expect(misaddressedTo(await arriving(north.store, file))).toBe('confederate');
    expect(misaddressedTo(await arriving(south.store, file))).toBeUndefined();
  });

  test('a sender who deletes the game and imports what he sent is still on his own side', async () => {
    const { north, file } = await sent();
    await north.store.remove('game');
    expect((await north.take(file)).seats.seating).toEqual(byFileAs('union'));
  });

  test.each([
    ['replaces the game', importInPlace, null],
    ['keeps both', keepBoth, null],
    ['has put the game in the bin', importInPlace, 'discard'],
    ['has deleted it for good', importInPlace, 'remove'],
  ] as const)('one who resigns, %s and plays on from the same file is named', async (_, how, deletion) => {
    const { north, south, receiver, file } = await sent();
    await receiver.resign('confederate');
    if (deletion) await south.store[deletion]('game');
    const again = await south.take(file, how);
    expect(told(await north.take(await fileFrom(again, 'union')))).toEqual([
      'The Confederate player’s device went back from the end of the game to turn 1.',
    ]);
  });

  test('one who scouts in a copy is named by the game itself, with the turns', async () => {
    const [early, late] = [3, 150].map((actions) =>
      withSummary(playedOn(start, actions), { seating: byFileAs('union') }),
    );
    const north = await device(late);
    await north.take(await fileOf(early), keepBoth);
    expect(late.summary.turn).toBeGreaterThan(1);
    expect(told(await north.open())).toEqual([
      `The Union player’s device went back from turn ${late.summary.turn} to turn 1.`,
    ]);
  });

  test('to import the same file twice, with nothing played between, is not going back', async () => {
    const north = await device();
    const file = await fileOf(withSummary(start, { seating: byFileAs('union') }));
    await north.take(file);
    expect(told(await north.take(file))).toEqual([]);
  });

  test('a backup from the other device leaves the seats here as they were, and a new device gets its own', async () => {
    const { north, south, receiver } = await sent();
    await receiver.resign('confederate');
    const backup = await south.backUp();
    const fresh = await device();
    for (const each of [north, fresh]) await each.restore(backup);
    expect((await north.store.load('game')).summary).toMatchObject({
      seating: byFileAs('union'),
      result: { winner: 'union' },
    });
    expect((await fresh.store.load('game')).summary.seating).toEqual(byFileAs('confederate'));
  });

  test('a backup restores the seats of a game that was swapped and deleted', async () => {
    const { south, receiver } = await sent();
    const backup = await south.backUp();
    await receiver.seats.reseat(byFileAs('union'));
    await south.store.discard('game');
    await south.restore(backup);
    expect((await south.store.load('game')).summary.seating).toEqual(byFileAs('confederate'));
  });
});
