import { type Signal, signal } from '@preact/signals';
import type { Change } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import type { Arrangements, GameStore, Progress } from '../storage/format';
import type { Summary } from '../storage/summary';

export type SaveTarget = Pick<GameStore, 'save' | 'arrange'>;

/** Makes one game's writes, one after another, so that each knows the edition that the last one left. */
export class SaveQueue {
  readonly summary: Signal<Summary>;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: SaveTarget,
    summary: Summary,
  ) {
    this.summary = signal(summary);
  }

  save(change: Change<RulesetTypes>, progress: Progress): Promise<void> {
    return this.#inTurn((summary) => this.store.save(summary, change, progress));
  }

  arrange(arrangements: Arrangements): Promise<void> {
    return this.#inTurn(async (summary) => {
      await this.store.arrange(summary, arrangements);
      this.summary.value = { ...summary, ...arrangements, edition: summary.edition + 1 };
    });
  }

  #inTurn(write: (summary: Summary) => Promise<void>): Promise<void> {
    const writing = this.#last.then(() => write(this.summary.peek()));
    this.#last = writing.catch(() => undefined);
    return writing;
  }
}
