import { describe, expect, it } from 'vitest';
import { findCampaign } from '../../src/campaign/catalogue';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { LEVELS } from '../../src/engine/level';
import type { Seat } from '../../src/engine/seat';
import { stagesOf } from '../../src/engine/stages';
import { general } from '../../src/games/departments/ai';
import { importInPlace } from '../../src/play/import-game';
import { holderIn, seatingFor } from '../../src/play/import-seats';
import { Damaged } from '../../src/storage/errors';
import { absentIn, computersIn, peopleIn } from '../../src/storage/seating';
import { toPlayWords } from '../../src/ui/computer/to-play';
import { arrivalWords, clashWords, isPlainNews } from '../../src/ui/files/merge-words';
import { ordersPrompt } from '../../src/ui/files/orders-prompt';
import { arriving, fileOf } from '../storage/files';
import { Correspondent, type Game, gameIn } from './correspondent';
import { beforeBattle, FIRST, GULF, MISSISSIPPI, MISSOURI, OHIO, SECOND, sixSeats } from './six-seats';

/** The first seat's device begins the game and has the computer's seats. Its file brings in the others. */
async function company(seats: Seat[] = [OHIO, FIRST, SECOND], begin = sixSeats) {
  const [own, ...others] = seats;
  const host = await Correspondent.hosting(
    begin([own], Object.fromEntries(others.map((seat) => [seat, 'absent']))),
  );
  const invitation = await host.send();
  const guests = others.map((seat, nth) => Correspondent.joining(invitation, [seat], nth + 2));
  return [host, ...(await Promise.all(guests))];
}

async function sealedBy(device: Correspondent) {
  await device.order();
  await device.seal();
  return device.send();
}

const positionOn = async (device: Correspondent) => (await device.stored()).head.position;
const breachesOn = async (device: Correspondent) => (await device.stored()).summary.locks.breaches;

describe('an invitation', () => {
  it('lets each newcomer choose, and leaves the computer on one device', async () => {
    const [host, guest] = await company();
    expect(computersIn(host.match.seats.seating)).toEqual([MISSISSIPPI, MISSOURI, GULF]);
    expect(peopleIn(guest.match.seats.seating)).toEqual([FIRST]);
    expect(computersIn(guest.match.seats.seating)).toEqual([]);
    expect(guest.match.ordersByFile?.unsent).toBe(false);
    expect(await breachesOn(guest)).toEqual([]);
  });

  it('says which seats are taken, and puts on record whoever chooses one', async () => {
    const [host, guest] = await company();
    await guest.take(await sealedBy(host));
    const file = await guest.send();
    const game = await gameIn(file);
    expect([OHIO, FIRST, GULF, SECOND].map((seat) => holderIn(game, seat))).toEqual([
      'person',
      'person',
      'computer',
      null,
    ]);
    expect(await breachesOn(await Correspondent.joining(file, [OHIO]))).toMatchObject([
      { kind: 'imported-as' },
    ]);
  });

  it('from the curtain seats one player, and holds his draft and no other', async () => {
    const host = await Correspondent.hosting(beforeBattle([MISSOURI, FIRST]));
    const { files } = await host.match.export(MISSOURI, host.match.ordersByFile?.seatingFor(MISSOURI));
    const guest = await Correspondent.joining(files[0]);
    expect(absentIn(guest.match.seats.seating)).toHaveLength(5);
    expect((await positionOn(guest)).state.departments.map(({ draft }) => draft.length)).toEqual([
      0, 0, 2, 0, 0, 0,
    ]);
  });
});

describe('a turn’s files', () => {
  it('merge in any order, say who is missing, and take one from each device', async () => {
    const devices = await company();
    const [a, b, c] = devices;
    const files = [await sealedBy(a), await sealedBy(b), await sealedBy(c)];
    expect(a.match.ordersByFile?.waiting).toEqual([FIRST, SECOND]);
    const first = await a.take(files[2]);
    expect(arrivalWords(first)).toBe('It brings the orders of the Second Department.');
    expect(a.match.ordersByFile?.waiting).toEqual([FIRST]);
    expect(isPlainNews([first])).toBe(false);
    expect(isPlainNews([first, await a.take(files[1])])).toBe(true);
    for (const nth of [0, 2]) await b.take(files[nth]);
    for (const nth of [1, 0]) await c.take(files[nth]);
    for (const device of devices) {
      expect(device.board.view.turn).toBe(2);
      expect(await positionOn(device)).toEqual(await positionOn(a));
      expect(device.match.ordersByFile?.unsent).toBe(false);
    }
  });

  it('are asked of a device that has played the turn with orders that it has not sent', async () => {
    const [a, b] = await company([OHIO, FIRST]);
    const holdsUp = () => [a, b].map(({ match }) => match.ordersByFile?.holdsOthersUp);
    await b.take(await sealedBy(a));
    expect(holdsUp()).toEqual([false, false]);
    await b.seal();
    expect(holdsUp()).toEqual([false, true]);
    await a.take(await b.send());
    await a.seal();
    expect(holdsUp()).toEqual([false, false]);
    // This time it is an import that plays the turn.
    await a.take(await sealedBy(b));
    expect(holdsUp()).toEqual([true, false]);
  });

  it('are awaited under the viewer’s own name, and the computer’s seats play as one', async () => {
    const [{ match, board: before }] = await company([OHIO, FIRST]);
    const interludes = (['absent', 'thinking', 'showing'] as const).map((state) => ({
      ...before,
      decision: null,
      asked: 'confederate' as const,
      askedSeat: FIRST,
      interlude: { state },
    }));
    for (const screen of interludes)
      expect(toPlayWords(screen, match.seats.seating, 'orders', true)).toEqual({
        asked: 'union',
        phase: 'waiting',
      });
    expect(interludes.slice(1).map((screen) => ordersPrompt({ match, screen })?.title)).toEqual([
      'The turn is being played',
      'The turn is being played',
    ]);
  });

  it('are one in all between two players who take turns to send', async () => {
    const twin = findCampaign('twin-rivers-1862') as Game['setup'];
    const host = await Correspondent.hosting(sixSeats(['union'], { confederate: 'absent' }, twin));
    await host.seal();
    let [sender, receiver] = [await Correspondent.joining(await host.send(), ['confederate']), host];
    let files = 1;
    for (
      ;
      !receiver.board.view.result || !sender.board.view.result;
      [sender, receiver] = [receiver, sender]
    ) {
      while (sender.board.decision) await sender.seal();
      await receiver.take(await sender.send());
      files++;
    }
    expect(files).toBe(twin.campaign.turns + 1);
  });

  it('change nothing when they are sent twice or come late', async () => {
    const [a, b] = await company([OHIO, FIRST]);
    const file = await sealedBy(b);
    await a.take(file);
    let before = await a.stored();
    expect(arrivalWords(await a.take(file))).toBe('You have all of its orders already.');
    expect(await a.stored()).toEqual(before);
    await a.seal();
    await a.order();
    before = await a.stored();
    expect(arrivalWords(await a.take(file))).toBe(
      'It is for turn 1, which has been played. Nothing is lost.',
    );
    expect(await a.stored()).toEqual(before);
  });

  it('leave a draft as it was, with its undo, and never carry it', async () => {
    const [a, b] = await company();
    await a.order();
    const first = a.draft;
    await a.order();
    const draft = a.draft;
    await a.take(await sealedBy(b));
    expect(a.draft).toEqual(draft);
    const sent = await gameIn(await a.send());
    expect(sent.head.undos).toEqual([]);
    expect(sent.head.position.state.departments[0]).toEqual(
      sixSeats([OHIO]).head.position.state.departments[0],
    );
    expect(sent.chronicle).toHaveLength(2);
    await a.match.undo();
    expect(a.draft).toEqual(first);
    expect([...stagesOf((await a.stored()).chronicle)[0].keys()]).toEqual([FIRST]);
    expect(a.match.ordersByFile?.waiting).not.toContain(FIRST);
  });

  it('bring a device up to date from one that is ahead, with its own news and no notice', async () => {
    const [a, b, c] = await company();
    const [fromA, fromB] = [await sealedBy(a), await sealedBy(b)];
    await c.seal();
    // There, the First's orders are the last to come.
    for (const file of [fromA, fromB]) await c.take(file);
    expect(await b.take(await sealedBy(c))).toMatchObject({ standing: 'ahead', wentOn: true });
    expect(b.board.view.turn).toBe(2);
    expect(b.board.news).toContainEqual(expect.objectContaining({ type: 'fortnight', audience: [FIRST] }));
    expect(b.board.news.filter(({ audience }) => audience && !audience.includes(FIRST))).toEqual([]);
    expect(b.match.ordersByFile?.waiting).not.toContain(SECOND);
    expect(await breachesOn(b)).toEqual([]);
  });

  it('bring back a deleted game, without going back in it', async () => {
    const [a, b] = await company();
    const old = await sealedBy(b);
    await a.take(old);
    await a.seal();
    await a.store.discard('game');
    await a.take(old);
    expect(a.match.ordersByFile?.waiting).toEqual([SECOND]);
    expect(await breachesOn(a)).toEqual([]);
  });

  it('are judged by the rules', async () => {
    const [a, b] = await company();
    const game = await gameIn(await sealedBy(b));
    const [seal] = stagesOf(game.chronicle)[0].values();
    const force = a.board.view.forces[0].id;
    seal.sealed.actions = [{ type: 'stance', force, stance: 'avoid' }, ...seal.sealed.actions];
    const before = await a.stored();
    await expect(a.offer(await fileOf(game))).rejects.toThrow(Damaged);
    expect(await a.stored()).toEqual(before);
  });

  it('carry a PIN that its own player has set, and take off nobody else’s', async () => {
    const [a, b, c] = await company();
    await a.match.seats.setPin('1234');
    await b.match.seats.setPin('1234');
    await a.take(await sealedBy(b));
    await a.take(await sealedBy(c));
    const { locks } = (await a.stored()).summary;
    expect([OHIO, FIRST, SECOND].map((seat) => !!locks[seat])).toEqual([true, true, false]);
  });

  it('carry a resignation, however far the others have gone', async () => {
    const [a, b] = await company([OHIO, FIRST]);
    await a.take(await sealedBy(b));
    await a.seal();
    await b.match.resign(FIRST);
    expect(arrivalWords(await a.take(await b.send()))).toBe('The First Department has resigned.');
    expect(a.board.view.result).toMatchObject({ winner: 'union', resigned: true });
  });
});

describe('one seat on two devices', () => {
  async function twoDevices() {
    const [a, b] = await company();
    await b.order();
    const { files } = await b.match.export(FIRST, b.match.seats.seating);
    return { a, phone: b, tablet: await Correspondent.joining(files[0], [], 9) };
  }

  it('takes its draft along, and its orders back', async () => {
    const { phone, tablet } = await twoDevices();
    expect(tablet.draft).toEqual(phone.draft);
    await tablet.order();
    await phone.take((await tablet.match.export(FIRST, tablet.match.seats.seating)).files[0]);
    expect(phone.draft).toHaveLength(2);
    expect(await phone.take(await sealedBy(tablet))).toMatchObject({ playedElsewhere: [FIRST] });
    expect(await positionOn(phone)).toEqual(await positionOn(tablet));
  });

  it('clashes over a draft or a seal that differs, and loses neither', async () => {
    const { a, phone, tablet } = await twoDevices();
    const file = await sealedBy(tablet);
    await phone.act({ type: 'wishes', department: 3, wishes: [] });
    expect(await phone.offer(file)).toEqual({ clash: 'draft', seat: FIRST });
    await phone.seal();
    await a.take(await phone.send());
    const before = await a.stored();
    const clash = { clash: 'orders', seat: FIRST } as const;
    expect(await a.offer(file)).toEqual(clash);
    expect(clashWords(before.summary, clash)).toMatch(/^The First Department has sealed different orders/);
    expect(await a.stored()).toEqual(before);

    const incoming = await arriving(phone.store, file);
    await importInPlace(phone.store, incoming, seatingFor(incoming)!);
    await phone.open();
    expect(await breachesOn(phone)).toMatchObject([{ kind: 'went-back' }]);
  });
});

describe('a computer’s seat', () => {
  it.each(['person', 'hard'] as const)(
    'that is taken over (%s) is played on one device again',
    async (player) => {
      const [a, b, c] = await company();
      const fromA = await sealedBy(a);
      await b.match.seats.reseat({ ...b.match.seats.seating, [GULF]: player });
      await b.settle();
      while (b.board.decision) await b.seal();
      const [fromB, fromC] = [await b.send(), await sealedBy(c)];
      expect(await a.take(fromB)).toMatchObject({ yielded: [GULF] });
      expect(a.match.seats.seating[GULF]).toBe('absent');
      await a.take(fromC);
      for (const file of [fromC, fromA]) await b.take(file);
      for (const file of [fromA, fromB]) await c.take(file);
      expect(b.match.seats.seating[GULF]).toBe(player);
      expect(a.board.view.turn).toBe(2);
      for (const device of [b, c]) expect(await positionOn(device)).toEqual(await positionOn(a));
    },
  );
});

describe('a battle', () => {
  it('gets the same answers from the computer at every level and with any dice', async () => {
    const device = await Correspondent.hosting(beforeBattle([MISSOURI]));
    await device.seal({ delegates: false });
    expect(device.board.view.battle).not.toBeNull();
    for (let view; (view = device.board.view).battle; await device.act({ type: 'tactic', tactic: 'fight' })) {
      const answers = LEVELS.flatMap((level) =>
        [1, 2, 3].map((seed) => general(device.match.scenario, view, level, new SeededDice(seedFrom(seed)))),
      );
      expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
    }
  });

  it('against the computer is fought on one device, and takes one more file', async () => {
    const host = await Correspondent.hosting(beforeBattle([OHIO], { [MISSOURI]: 'absent' }));
    const own = await host.match.export(MISSOURI, host.match.ordersByFile?.seatingFor(MISSOURI));
    const guest = await Correspondent.joining(own.files[0]);
    await guest.seal({ delegates: false });
    await host.take(await guest.send());
    await guest.take(await sealedBy(host));
    expect(host.match.ordersByFile).toMatchObject({ waiting: [MISSOURI], unsent: false });
    expect(host.board.view.battle).toBeNull();
    expect(guest.board.view.battle).not.toBeNull();
    while (guest.board.view.battle) await guest.act({ type: 'tactic', tactic: 'fight' });
    await host.take(await guest.send());
    expect(host.board.view.turn).toBe(2);
    expect(await positionOn(host)).toEqual(await positionOn(guest));
  });
});
