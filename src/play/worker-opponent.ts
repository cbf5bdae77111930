import { type Remote, wrap } from 'comlink';
import type { OpponentWorker } from '../ai/worker';
import type { RulesetTypes } from '../engine/ruleset';
import { gameNamed, type Setup } from '../games/registry';
import type { Opponent } from './opponent';

/** Several times the longest thought on a slow phone. */
const PATIENCE_MS = 45_000;

interface Running {
  worker: Worker;
  remote: Remote<OpponentWorker<RulesetTypes>>;
}

/** Thinks off the main thread. A worker that fails is thrown away, and the next question starts another. */
export function workerOpponent({ ruleset, campaign, map }: Setup): Opponent<RulesetTypes> {
  /** Comlink never settles a call to a worker that has gone. */
  const unanswered = new Set<(error: unknown) => void>();
  let running: Running | null = null;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function fail(error: unknown): void {
    clearTimeout(deadline);
    running?.worker.terminate();
    running = null;
    for (const reject of unanswered) reject(error);
    unanswered.clear();
  }

  function restartClock(): void {
    clearTimeout(deadline);
    const why = `It gave no answer in ${PATIENCE_MS / 1000} seconds.`;
    if (unanswered.size > 0) deadline = setTimeout(() => fail(new Error(why)), PATIENCE_MS);
  }

  function start(): Running {
    const worker = gameNamed(ruleset).worker();
    worker.onmessageerror = () => fail(new Error('Its answer could not be read.'));
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that did not load gives a bare event, with no message.
      fail(new Error(event.message || 'It could not be started. If Bivouac has been updated, reload.'));
    };
    const remote = wrap<OpponentWorker<RulesetTypes>>(worker);
    remote.prepare(campaign, map).catch(fail);
    return { worker, remote };
  }

  return {
    standBy() {
      try {
        // Ahead of the first question, because an update may take this version's script away by then.
        running ??= start();
      } catch {
        // The first question will try again, and has somewhere to report it.
      }
    },
    think: (view, level, seed) =>
      new Promise((resolve, reject) => {
        (running ??= start()).remote.think(view, level, seed).then((plan) => {
          unanswered.delete(reject);
          restartClock();
          resolve(plan);
        }, fail);
        // A question that joins the queue buys no time for the one at its head.
        if (unanswered.add(reject).size === 1) restartClock();
      }),
    stop: () => fail(new Error('The game was left.')),
  };
}
