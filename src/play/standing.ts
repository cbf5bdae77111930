import * as v from 'valibot';
import { type ByOrder, happeningsOf, type Happening } from '../engine/chronicle';
import { reportTo } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import type { Seat } from '../engine/seat';
import { type Answer, ASK, type Chosen, orderFor } from '../engine/standing-orders';
import { isByFile, peopleIn, type Players } from '../storage/seating';
import { AHEAD_NOTE, CHANGES_NOTE, ORDERS_NOTE } from '../storage/sent-notes';
import type { GameInPlay } from './game-in-play';
import type { Notes } from './notes';

const Settings = v.record(v.string(), v.string());

/** The orders that a seat left when the game stood at `revision`. */
const Ahead = v.object({ stage: v.string(), revision: v.number(), orders: v.array(v.unknown()) });

/** Two settings that are not a game's own: whether orders are given ahead, and whether they answer for one who is here. */
export const AHEAD = 'orders-ahead';
export const WHEN = 'when';
export const ALWAYS = 'always';

export interface Answered {
  words: string;
  /** How many turns had begun in the log by then. */
  turnsBegun: number;
  /** He has made no choice since. */
  isNews: boolean;
}

/** Every seat's standing orders. A screen reaches only those of the seat whose own view is up, through `Seats`. */
export class Standing<T extends RulesetTypes> {
  constructor(
    private readonly game: GameInPlay<T>,
    private readonly notes: Notes,
    private readonly players: () => Players,
  ) {}

  /** A draft of orders ahead has none: nobody answers in it but its writer. */
  get declared() {
    return this.game.head.position.draft ? undefined : this.game.referee.rules.hints.standing;
  }

  /** Undefined until he has seen his orders. */
  chosenBy(seat: Seat): Chosen | undefined {
    return this.notes.of(seat).read(ORDERS_NOTE, Settings);
  }

  choose(seat: Seat, changes: Chosen): void {
    this.notes.of(seat).write(ORDERS_NOTE, { ...this.chosenBy(seat), ...changes });
    if (Object.keys(changes).length > 0) this.countChange(seat);
  }

  /** For a change that the player has made himself. */
  countChange(seat: Seat): void {
    const notes = this.notes.of(seat);
    notes.write(CHANGES_NOTE, (notes.read(CHANGES_NOTE, v.number()) ?? 0) + 1);
  }

  /** How the seat that is asked answers without being asked, if it does. The answer is not reckoned until it is wanted. */
  get pending(): { hidden: boolean; answer: () => Answer<T> & ByOrder } | null {
    const { asked, referee } = this.game;
    const player = asked && this.players()[asked];
    if (!asked || !this.declared || (player !== 'person' && player !== 'absent')) return null;
    const chosen = this.chosenBy(asked) ?? {};
    const byFile = isByFile(this.players());
    if (player === 'person' && byFile && chosen[WHEN] !== ALWAYS) return null;

    const { rules, scenario } = referee;
    const view = this.game.privateView;
    const { ahead } = this.declared;
    const left = player === 'absent' && this.ordersAhead(asked);
    if (ahead && left) return { hidden: false, answer: () => ahead.follow(scenario, view, left) };
    const found = orderFor(rules, view, chosen, byFile);
    const decision = found && rules.decision(scenario, view);
    if (!found || !decision) return null;
    return { hidden: !!found.order.hidden, answer: () => found.setting.answer(scenario, view, decision) };
  }

  /** The run of orders that the seat would give ahead now. */
  stageOf(seat: Seat) {
    const { referee, head } = this.game;
    const ahead = this.chosenBy(seat)?.[AHEAD] === ASK ? undefined : this.declared?.ahead;
    return ahead?.stage(referee.view(head.position, seat)) ?? null;
  }

  /** Those that are still to be carried out. Null if he had no chance to leave any for this stage, or has played since. */
  ordersAhead(seat: Seat): unknown[] | null {
    const { chronicle } = this.game;
    const note = this.notes.of(seat).read(AHEAD_NOTE, Ahead);
    if (!note || note.stage !== this.stageOf(seat)?.key || note.revision >= chronicle.length) return null;
    let used = 0;
    for (const entry of chronicle.slice(note.revision + 1)) {
      if (entry.kind === 'undo') {
        if (this.players()[seat] === 'person') return null;
      } else if (entry.by === seat) {
        if (!entry.unbidden) return null;
        used += entry.byOrder?.used ?? 0;
      }
    }
    return note.orders.slice(used);
  }

  leaveOrders(seat: Seat, orders: readonly unknown[]): Promise<void> {
    const stage = this.stageOf(seat)?.key;
    if (stage) this.notes.of(seat).write(AHEAD_NOTE, { stage, revision: this.game.head.revision, orders });
    return this.notes.stored;
  }

  /** The people here who have yet to be offered the chance to give orders ahead at this stage. */
  get unoffered(): Seat[] {
    return peopleIn(this.players()).filter((seat) => this.stageOf(seat) && !this.ordersAhead(seat));
  }

  answeredFor(seat: Seat): Answered[] {
    const happenings = happeningsOf(this.game.chronicle);
    const lastChoice = happenings.findLastIndex(({ by, unbidden }) => by === seat && !unbidden);
    let turnsBegun = 0;
    return happenings.flatMap(({ by, byOrder, reports }, index) => {
      const words = by === seat && byOrder?.words;
      const answered = words ? { words, turnsBegun, isNews: index > lastChoice } : [];
      turnsBegun += reportTo(reports, seat).filter((event) => this.declared?.beginsTurn(event)).length;
      return answered;
    });
  }

  /** The boards that the game would show again, of those that the seat has missed. `past` is the chronicle up to each. */
  missedBoards(seat: Seat): { view: T['view']; latest: readonly T['event'][]; past: Happening<T>[] }[] {
    const happenings = happeningsOf(this.game.chronicle);
    const lastChoice = happenings.findLastIndex(({ by, unbidden }) => by === seat && !unbidden);
    // He watched all that followed from his own last choice, until the other player made one.
    const sent = happenings.findIndex(({ unbidden }, index) => index > lastChoice && !unbidden);
    return happenings.flatMap(({ views, reports }, index) => {
      if (sent < 0 || index < sent || !views) return [];
      const view = (JSON.parse(views) as Partial<Record<Seat, T['view']>>)[seat];
      const latest = reportTo(reports, seat);
      const shown = view && this.declared?.showsAgain?.(latest, view);
      return shown ? { view, latest, past: happenings.slice(0, index + 1) } : [];
    });
  }
}
