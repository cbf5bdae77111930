import type { Entry } from '../engine/chronicle';
import { SeededDice } from '../engine/dice';
import type { Head } from '../engine/game';
import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, seatOf } from '../engine/seat';
import type { Chosen, StandingOrders } from '../engine/standing-orders';
import type { GameInPlay } from './game-in-play';
import { freshSeed } from './seed';
import type { Answered, Standing } from './standing';

/** The standing orders of one seat, for the screen that shows its own view. */
export class OwnOrders<T extends RulesetTypes> {
  readonly #game: GameInPlay<T>;
  readonly #standing: Standing<T>;

  constructor(
    readonly seat: Seat,
    readonly declared: StandingOrders<T>,
    game: GameInPlay<T>,
    standing: Standing<T>,
  ) {
    this.#game = game;
    this.#standing = standing;
  }

  /** Undefined until he has seen them. */
  get chosen(): Chosen | undefined {
    return this.#standing.chosenBy(this.seat);
  }

  choose(changes: Chosen): void {
    this.#standing.choose(this.seat, changes);
  }

  get answered(): Answered[] {
    return this.#standing.answeredFor(this.seat);
  }

  /** Null unless he has something to give ahead. */
  get ahead(): { advice: string; given: number; words: string[] } | null {
    const stage = this.#standing.stageOf(this.seat);
    const orders = this.#standing.ordersAhead(this.seat);
    const blank = orders && this.#blankDraft();
    if (!stage || !blank || !this.#isAsked(blank)) return null;
    const words = orders.flatMap(
      (order) => this.declared.ahead?.describe(this.#game.referee.scenario, order) ?? [],
    );
    return { advice: stage.advice, given: orders.length, words };
  }

  leaveOrders(orders: readonly unknown[]): Promise<void> {
    this.#standing.countChange(this.seat);
    return this.#standing.leaveOrders(this.seat, orders);
  }

  /** A game in which to draft them, with those that he has given already played. The enemy's secrets in it are made up. */
  draft(): { head: Head<T>; chronicle: Entry<T>[] } | null {
    const { ahead } = this.declared;
    let head = this.#blankDraft();
    if (!ahead || !head) return null;
    const chronicle = [...this.#game.chronicle];
    for (const order of this.#standing.ordersAhead(this.seat) ?? []) {
      const change = this.#game.inPrivate(ahead.actionOf(order), head);
      chronicle.push(change.entry);
      head = change.head;
    }
    return { head, chronicle };
  }

  #isAsked({ position }: Head<T>): boolean {
    return this.#game.referee.rules.waiting(position.state).map(seatOf).includes(this.seat);
  }

  #blankDraft(): Head<T> | undefined {
    const { referee, head } = this.#game;
    const view = referee.view(head.position, this.seat);
    const imagined = referee.imagine(view, new SeededDice(freshSeed()));
    const state = this.declared.ahead?.begin(referee.scenario, imagined.state, view);
    if (state === undefined) return undefined;
    return { revision: head.revision, position: { ...imagined, state, draft: [] }, undos: [] };
  }
}
