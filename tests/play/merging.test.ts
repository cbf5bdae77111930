import { describe, expect, it } from 'vitest';
import { randomAction } from '../../src/ai/random';
import { logFor } from '../../src/engine/chronicle';
import { drawFrom, SeededDice, seedFrom } from '../../src/engine/dice';
import type { Seat } from '../../src/engine/seat';
import { stagesOf, withSeals } from '../../src/engine/stages';
import { refereeFor } from '../../src/games/registry';
import { sample } from '../sample';
import { begunFrom, withSummary } from '../storage/played';
import { Correspondent, gameIn } from './correspondent';
import { beforeBattle, FIRST, GULF, MISSISSIPPI, MISSOURI, OHIO, SECOND } from './six-seats';

const TURNS = 3;

/** Who is at each device. The first has the computer's seats too. The Missouri and the First begin side by side. */
const COMPANIES: Seat[][][] = [
  [[OHIO], [MISSOURI], [FIRST]],
  [[OHIO], [MISSOURI, GULF], [SECOND], [MISSISSIPPI]],
  [[FIRST], [OHIO], [GULF]],
];

async function exchange(seed: number) {
  const dice = new SeededDice(seedFrom(seed));
  const [hosts, ...guests] = COMPANIES[seed % COMPANIES.length];
  const { setup, summary } = beforeBattle(
    hosts,
    Object.fromEntries(guests.flat().map((seat) => [seat, 'absent'])),
  );
  const short = { ...setup, campaign: { ...setup.campaign, turns: TURNS } };
  const start = withSummary(begunFrom(short, 'game', seed), { seating: summary.seating });
  const host = await Correspondent.hosting(start, 100 * seed);
  const files = [await host.send()];
  const devices = [host];
  for (const seats of guests)
    devices.push(await Correspondent.joining(files[0], seats, 100 * seed + devices.length));
  const unread = new Map(devices.map((device) => [device, [] as File[]]));
  const sealed: string[] = [];

  async function play(device: Correspondent) {
    const { view, decision, askedSeat } = device.board;
    if (view.battle) return device.act(randomAction(decision!, dice));
    const [force] = view.forces;
    if (view.turn === 1 && askedSeat === MISSOURI && device.draft.length === 0) {
      const to = refereeFor(short).view(start.head.position, FIRST).forces[0].area;
      const order = { kind: 'move', route: [{ to, by: 'march' }] } as const;
      await device.act({ type: 'stance', force: force.id, stance: 'attack' });
      await device.act({ type: 'order', force: force.id, order });
    } else if (dice.draw(2) === 0) return device.order();
    sealed.push(JSON.stringify([askedSeat, device.draft]));
    return device.seal({ carries: Number(dice.draw(4) === 0), delegates: dice.draw(3) === 0 });
  }

  async function send(device: Correspondent) {
    const file = await device.send();
    const { state } = (await gameIn(file)).head.position;
    for (const { id, draft } of state.departments) {
      const { seat } = refereeFor(short).scenario.departments[id];
      if (!state.board.seats.find((each) => each.id === seat)?.sealed) expect(draft).toEqual([]);
    }
    files.push(file);
    for (const [other, waiting] of unread) if (other !== device) waiting.push(file);
  }

  async function take(device: Correspondent, file: File) {
    const [{ decision, view }, draft] = [device.board, device.draft];
    await device.take(file);
    if (decision && draft.length > 0)
      expect([device.board.view.viewer, device.draft]).toEqual([view.viewer, draft]);
  }

  for (;;) {
    // A device sends only when it is told to, so the game would stall here if that were ever wrong.
    const steps = devices.flatMap((device) => {
      const waiting = unread.get(device)!;
      return [
        device.board.decision && (() => play(device)),
        device.match.ordersByFile?.unsent && (() => send(device)),
        waiting.length > 0 && (() => take(device, waiting.splice(dice.draw(waiting.length), 1)[0])),
      ].flatMap((step) => step || []);
    });
    if (steps.length === 0) break;
    await drawFrom(dice, steps)();
    if (dice.draw(6) === 0) await take(drawFrom(dice, devices), drawFrom(dice, files));
  }
  return { start, sealed, games: await Promise.all(devices.map((device) => device.stored())) };
}

describe('devices that exchange files in any order, with repeats, late files and computers', () => {
  it.each(Array.from({ length: sample(3, 60) }, (_, seed) => seed))(
    'reach the same end with nothing lost: seed %i',
    async (seed) => {
      const { start, sealed, games } = await exchange(seed);
      const referee = refereeFor(start.setup);
      const stages = stagesOf(games[0].chronicle);
      // One umpire, who is given the same orders in the order of the seats.
      const inOrder = stages.flatMap((stage) => referee.seats.flatMap((seat) => stage.get(seat) ?? []));
      const end = withSeals(referee, start.head.position, inOrder);
      expect(end.state.result).not.toBeNull();
      const given = inOrder.filter(({ unbidden, sealed }) => !unbidden && !sealed.midBattle);
      expect(given.map(({ by, sealed }) => JSON.stringify([by, sealed.actions.slice(0, -1)])).sort()).toEqual(
        sealed.sort(),
      );
      for (const { head, chronicle, summary } of games) {
        expect(head.position).toEqual(end);
        expect(summary.locks.breaches).toEqual([]);
        for (const seat of referee.seats)
          expect(logFor(chronicle, seat)).toEqual(logFor(games[0].chronicle, seat));
      }
    },
    30_000,
  );
});
