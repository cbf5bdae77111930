import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seedFrom } from '../../src/engine/dice';
import { begin } from '../../src/engine/game';
import { workerOpponent } from '../../src/play/worker-opponent';
import { refereeFor } from '../../src/games/registry';
import type { Action } from '../../src/games/blocks/rules/actions';
import { overland } from '../storage/stored-game';
import { board, seated, until } from './solo-game';

const referee = refereeFor(overland);
let workers: FakeWorker[] = [];

/** Says nothing until it is told to. */
class FakeWorker extends EventTarget {
  /** The calls that comlink has sent. */
  readonly #calls: { id: string; path: string[]; argumentList: { value: never }[] }[] = [];
  readonly terminate = vi.fn();

  constructor() {
    super();
    workers.push(this);
  }

  postMessage(call) {
    this.#calls.push(call);
  }

  get messages() {
    return this.#calls.map(({ path, argumentList }) => [...path, ...argumentList.map(({ value }) => value)]);
  }

  answer(...actions: Action[]) {
    const { id, argumentList } = this.#calls.at(-1)!;
    const value = { questionKey: referee.rules.questionKey(argumentList[0].value), actions };
    this.dispatchEvent(new MessageEvent('message', { data: { id, type: 'RAW', value } }));
  }
}

const PREPARE = ['prepare', overland.campaign, overland.map];

beforeEach(() => {
  workers = [];
  vi.stubGlobal('Worker', FakeWorker);
  // The store needs the other timers.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a silent worker', () => {
  const view = referee.view(begin(referee, seedFrom(1)).head.position, 'union');

  test('is given up after 45 seconds, and the game goes on with another', async () => {
    const players = { union: 'easy', confederate: 'person' } as const;
    const { match, stored } = await seated('overland-1864', players, workerOpponent(overland));
    await vi.advanceTimersByTimeAsync(44_999);
    expect(board(match).interlude).toEqual({ state: 'thinking' });
    await vi.advanceTimersByTimeAsync(1);
    expect(board(match).interlude).toMatchObject({
      state: 'failed',
      error: { message: 'It gave no answer in 45 seconds.' },
    });
    expect(workers[0].terminate).toHaveBeenCalled();

    await match.retry();
    expect(board(match).interlude).toEqual({ state: 'thinking' });
    expect(workers[1].messages).toEqual([PREPARE, ['think', expect.anything(), 'easy', expect.anything()]]);
    workers[1].answer({ type: 'end-drafts' });
    await until(async () => (await stored()).head.revision === 1);
    match.leave();
  });

  test('gains no time from a second question, and fails both', async () => {
    const opponent = workerOpponent(overland);
    const failed = vi.fn();
    opponent.think(view, 'hard', seedFrom(1)).catch(failed);
    await vi.advanceTimersByTimeAsync(30_000);
    opponent.think(view, 'hard', seedFrom(2)).catch(failed);
    await vi.advanceTimersByTimeAsync(15_000);
    expect(failed).toHaveBeenCalledTimes(2);
  });

  test('is kept while nothing is asked of it', async () => {
    const thought = workerOpponent(overland).think(view, 'hard', seedFrom(1));
    workers[0].answer({ type: 'end-drafts' });
    expect((await thought).actions).toEqual([{ type: 'end-drafts' }]);
    await vi.advanceTimersByTimeAsync(90_000);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });
});

describe('between two people, no worker is started', () => {
  async function twoPeople() {
    const players = { union: 'person', confederate: 'person' } as const;
    const { match } = await seated('overland-1864', players, workerOpponent(overland));
    match.seats.lift();
    await match.act({ type: 'end-drafts' });
    expect(workers).toEqual([]);
    return match;
  }

  test('until one asks for a suggestion', async () => {
    const match = await twoPeople();
    const asking = match.suggest();
    workers[0].answer({ type: 'end-orders' });
    await asking;
    expect(board(match).suggestion).toMatchObject({ action: { type: 'end-orders' } });
  });

  test('until the computer is given a side, even one that is not yet to play', async () => {
    const match = await twoPeople();
    await match.seats.reseat({ union: 'person', confederate: 'easy' });
    expect(workers.map(({ messages }) => messages)).toEqual([[PREPARE]]);
  });
});
