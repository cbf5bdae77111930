import type { Entry } from '../engine/chronicle';
import { advance, type Change, type Head } from '../engine/game';
import type { Moment, Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import { bySeat, type Seat, seatOf, type SeatOrTable } from '../engine/seat';
import { StaleGame } from '../storage/errors';
import type { OpenedGame, Progress } from '../storage/format';
import { entryText } from '../storage/trace';

/** The state and the chronicle, which never run ahead of what has been stored. */
export class GameInPlay<T extends RulesetTypes> {
  /** An action that has been played out but not yet stored. Nothing of it is shown until it is. */
  held: Change<T> | null = null;
  isByFile = () => false;
  #moment: Moment<T> | undefined;
  #order: readonly Seat[] = [];

  constructor(
    readonly referee: Referee<T>,
    public head: Head<T>,
    readonly chronicle: Entry<T>[],
    private readonly save: (change: Change<T>, progress: Progress) => Promise<void>,
    private readWhole?: OpenedGame<T>['readWhole'],
  ) {}

  get hints() {
    return this.referee.rules.hints;
  }

  get moment(): Moment<T> {
    const { position } = this.head;
    if (this.#moment?.position !== position) {
      const waiting = this.referee.rules.waiting(position.state).map(seatOf);
      this.#moment = this.referee.look(
        position,
        this.#order.find((seat) => waiting.includes(seat)),
      );
    }
    return this.#moment;
  }

  /** The seat whose question `moment` puts. */
  get asked(): Seat | undefined {
    const { decision } = this.moment;
    return decision ? seatOf(decision) : undefined;
  }

  /** Says whom to ask first when several seats are waiting. */
  askInOrder(seats: readonly Seat[]): void {
    this.#order = seats;
    this.#moment = undefined;
  }

  /** The view of the seat that is asked, with the device in his own hands. */
  get privateView(): T['view'] {
    const view = this.referee.viewOfAsked(this.moment);
    return this.hints.consult(view)?.view ?? view;
  }

  /** Plays out an action that was chosen from the holder's view. */
  play(action: T['action']): Change<T> {
    return advance(this.referee, this.head, action, this.asked);
  }

  /** Plays out an action that was chosen from the private view, consulting first if that is needed or keeps an undo. */
  inPrivate(action: T['action'], head = this.head): Change<T> {
    const { referee } = this;
    const moment = head === this.head ? this.moment : referee.look(head.position);
    const openly = () => advance(referee, head, action, this.asked);
    const consult = this.hints.consult(moment.view);
    if (!consult) return this.#withStop(openly());
    const { position } = referee.act(moment, consult.action).moment;
    const consulted = advance(referee, { ...head, position }, action, this.asked);
    const refused = referee.rules.refusal(referee.scenario, moment.view, action) !== null;
    return refused || consulted.head.undos.length > 0 ? consulted : openly();
  }

  /** Keeps the views of a board that a player who is away will be shown. */
  #withStop(change: Change<T>): Change<T> {
    const { referee } = this;
    const { head, entry } = change;
    const standing = this.isByFile() && referee.rules.hints.standing;
    const viewOf = (viewer: SeatOrTable) => referee.view(head.position, viewer);
    if (entry.kind === 'undo' || !standing || !standing.showsAgain?.(entry.reports.table, viewOf('table')))
      return change;
    return { head, entry: { ...entry, views: JSON.stringify(bySeat(referee.seats, viewOf)) } };
  }

  /** Puts back the views that the game was opened without. */
  async restoreViews(): Promise<void> {
    for (const [revision, stored] of (await this.readWhole?.())?.entries() ?? []) {
      const entry = this.chronicle[revision];
      if (stored.kind === 'undo' || !stored.views || entry?.kind !== 'happening') continue;
      // Another window may have replaced the game since.
      if (entryText(entry) !== entryText(stored)) throw new StaleGame();
      entry.views = stored.views;
    }
    this.readWhole = undefined;
  }

  /** If this rejects, the change is still held. */
  async store(change: Change<T>): Promise<void> {
    const { turn, result } = this.referee.view(change.head.position, 'table');
    const waiting = this.referee.rules.waiting(change.head.position.state).map(seatOf);
    this.held = change;
    if (result && this.readWhole) await this.restoreViews();
    await this.save(change, { turn, result, waiting, unsent: true });
    this.held = null;
    this.head = change.head;
    this.chronicle.push(change.entry);
  }
}
