import type { RulesetName, Rulesets, Setup } from '../../rules';
import type { Opponent } from '../opponent';
import type { Answer, Message } from './messages';

/** Several times the longest thought on a slow phone. */
const PATIENCE_MS = 45_000;

/** Thinks off the main thread. A worker that fails is thrown away, and the next question starts another. */
export function workerOpponent<K extends RulesetName>(setup: Setup<K>): Opponent<Rulesets[K]> {
  const waiting: { resolve: (plan: Answer<K>) => void; reject: (error: Error) => void }[] = [];
  let worker: Worker | null = null;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function fail(why: string): void {
    clearTimeout(deadline);
    worker?.terminate();
    worker = null;
    for (const { reject } of waiting.splice(0)) reject(new Error(why));
  }

  function watchTheClock(): void {
    clearTimeout(deadline);
    if (waiting.length > 0)
      deadline = setTimeout(() => fail(`It gave no answer in ${PATIENCE_MS / 1000} seconds.`), PATIENCE_MS);
  }

  function start(): Worker {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<Answer<K>>) => {
      waiting.shift()?.resolve(data);
      watchTheClock();
    };
    started.onmessageerror = () => fail('Its answer could not be read.');
    started.onerror = (event) => {
      event.preventDefault();
      // A script that did not load gives a bare event, with no message.
      fail(event.message || 'It could not be started. If Bivouac has been updated, reload.');
    };
    started.postMessage({ setup } satisfies Message<K>);
    return started;
  }

  return {
    standBy() {
      try {
        // Ahead of the first question, because an update may take this version's script away by then.
        worker ??= start();
      } catch {
        // The first question will try again, and has somewhere to report it.
      }
    },
    think: (view, level, seed) =>
      new Promise((resolve, reject) => {
        worker ??= start();
        worker.postMessage({ view, level, seed } satisfies Message<K>);
        // A question that joins the queue buys no time for the one at its head.
        if (waiting.push({ resolve, reject }) === 1) watchTheClock();
      }),
    stop: () => fail('The game was left.'),
  };
}
