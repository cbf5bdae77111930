import type { RulesetTypes } from '../engine/ruleset';
import type { BoardScreen } from './screen';

/** What becomes of a board that the player would skip: it is shown anyway, told as news, or dropped. */
export type IfSkipped = 'shown' | 'news' | 'dropped';

/** Boards on their way to the screen, one by one. The game itself may be far ahead of them. */
export class PlaybackQueue<T extends RulesetTypes> {
  readonly #queue: { board: BoardScreen<T>; ifSkipped: IfSkipped }[] = [];
  #shown: BoardScreen<T> | null = null;
  #skipping = false;
  #finish: (() => void) | null = null;

  constructor(
    private readonly show: (board: BoardScreen<T>) => void,
    /** What the player has not been shown. It is his news when he is next asked. */
    private missed: readonly T['event'][],
  ) {}

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  add(board: BoardScreen<T>, ifSkipped: IfSkipped = 'shown'): void {
    this.#queue.push({ board, ifSkipped });
    if (this.#shown?.interlude?.state !== 'showing') this.#next();
  }

  /** Calls `finish` once every board has been shown. None may be added after it. */
  endWith(finish: () => void): void {
    this.#finish = finish;
    if (this.#shown?.interlude?.state !== 'showing') finish();
  }

  proceed(): void {
    if (this.#shown?.interlude?.state === 'showing') this.#next();
  }

  /** Holds good until the player is asked, so it covers moves that have yet to be thought of. */
  skip(): void {
    if (!this.#shown?.interlude) return;
    this.#skipping = true;
    this.proceed();
  }

  #next(): void {
    for (let next; (next = this.#queue.shift());) {
      const { board, ifSkipped } = next;
      if (this.#skipping && ifSkipped !== 'shown') {
        if (ifSkipped === 'news') this.missed = [...this.missed, ...board.latest];
      } else if (!board.interlude) {
        const news = this.missed;
        [this.missed, this.#skipping] = [[], false];
        return this.#put({ ...board, news });
      } else {
        this.#put(board);
        if (board.interlude.state === 'showing') return;
      }
    }
    if (this.#finish) return this.#finish();
    const shown = this.#shown;
    if (shown?.interlude?.state === 'showing') this.#put({ ...shown, interlude: { state: 'thinking' } });
  }

  #put(board: BoardScreen<T>): void {
    this.#shown = board;
    this.show(board);
  }
}
