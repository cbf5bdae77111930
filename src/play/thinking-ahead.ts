import type { Plan } from '../ai/plan';
import type { Seed } from '../engine/dice';
import type { Level } from '../engine/level';
import type { RulesetTypes } from '../engine/ruleset';
import { seatOf, type SeatOrTable } from '../engine/seat';
import { playerOf, type Players } from '../storage/seating';
import type { GameInPlay } from './game-in-play';
import type { Opponent } from './opponent';
import { freshSeed } from './seed';

/** With simultaneous orders, the computer thinks while a person writes his. Nothing is played until its seat is asked. */
export class ThinkingAhead<T extends RulesetTypes> {
  /** Each seat's last question. It has no plan once that has been handed over, or has failed. */
  readonly #thoughts = new Map<SeatOrTable, { question: string; plan?: Promise<Plan<T>> }>();
  #busy = false;

  constructor(
    private readonly game: GameInPlay<T>,
    private readonly opponent: Opponent<T>,
    /** Null while play is stopped. */
    private readonly players: () => Players | null,
  ) {}

  /** One seat at a time, so that a suggestion never waits behind them all. */
  async begin(): Promise<void> {
    if (this.#busy || !this.opponent.mayThinkAhead) return;
    this.#busy = true;
    await this.opponent.mayThinkAhead;
    for (let next; (next = this.#unthought());) {
      const { view, level, question } = next;
      const plan = this.opponent.think(view, level, freshSeed());
      this.#thoughts.set(view.viewer, { question, plan });
      // It is asked again in its turn, when there is somewhere to report a failure.
      await plan.catch(() => this.#thoughts.set(view.viewer, { question }));
    }
    this.#busy = false;
  }

  think(view: T['view'], level: Level, seed: Seed): Promise<Plan<T>> {
    const question = this.#questionOf(view, level);
    const early = this.#thoughts.get(view.viewer);
    this.#thoughts.set(view.viewer, { question });
    return (early?.question === question && early.plan) || this.opponent.think(view, level, seed);
  }

  /** A seat that has been in other hands may have been given orders since. */
  forget(): void {
    this.#thoughts.clear();
  }

  #questionOf(view: T['view'], level: Level): string {
    return `${level} ${this.game.referee.rules.questionKey(view)}`;
  }

  #unthought() {
    const { referee, head, moment, asked } = this.game;
    const players = this.players();
    if (!players || !asked || players[asked] !== 'person') return null;
    for (const seat of moment.waiting.map(seatOf)) {
      const level = playerOf(players, seat);
      if (level === 'person' || level === 'absent') continue;
      const view = referee.view(head.position, seat);
      const question = this.#questionOf(view, level);
      if (this.#thoughts.get(seat)?.question !== question) return { view, level, question };
    }
    return null;
  }
}
