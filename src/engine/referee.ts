import { type Asked, type Decision, nextHolder } from './decision';
import { type Dice, drawSeed, type Seed, SeededDice } from './dice';
import type { Applied, Ruleset, RulesetTypes } from './ruleset';
import { type BySeat, isLaterSeat, type Seat, seatOf, type SeatOrTable } from './seat';
import { enemyOf, type Side, SIDES } from './side';

/** The dice lie beside the state, so that no ruleset can put them in a view. */
export interface Position<T extends RulesetTypes> {
  state: T['state'];
  dice: Seed;
  /** In a draft of orders ahead, which is never stored: those given so far. */
  draft?: readonly unknown[];
}

/** A position, with the view and the decision of whoever must hold the device for one of the waiting seats. */
export interface Moment<T extends RulesetTypes> {
  position: Position<T>;
  waiting: readonly Asked[];
  holder: SeatOrTable;
  view: T['view'];
  decision: Decision<T['action']> | null;
}

/** What each viewer saw happen. */
export type Reports<T extends RulesetTypes> = BySeat<readonly T['event'][]> & {
  table: readonly T['event'][];
};

export const reportTo = <T extends RulesetTypes>(reports: Reports<T>, viewer: SeatOrTable) =>
  reports[viewer] ?? [];

export interface Outcome<T extends RulesetTypes> {
  moment: Moment<T>;
  reports: Reports<T>;
  undoable: boolean;
}

/** An action that has been played. Its events are not yet filtered, so they are for no player's eyes. */
export interface Step<T extends RulesetTypes> {
  moment: Moment<T>;
  events: Applied<T>['events'];
  seat: Seat;
  rolled: boolean;
}

export class Refused extends Error {
  constructor(readonly refusal: string) {
    super(`The rules refuse that action: ${refusal}.`);
  }
}

/** Runs one campaign under its rules: rolls the dice, filters the events and says what may be undone. */
export class Referee<T extends RulesetTypes> {
  readonly seats: readonly Seat[];
  /** The sides that ever have a secret. */
  readonly secretive: readonly Side[];
  private readonly laterSeats: readonly Seat[];

  constructor(
    readonly rules: Ruleset<T>,
    readonly scenario: T['scenario'],
  ) {
    this.seats = scenario.seats?.map(({ id }) => id) ?? SIDES;
    this.secretive = rules.secretive?.(scenario) ?? SIDES;
    this.laterSeats = this.seats.filter(isLaterSeat);
  }

  start(seed: Seed): Outcome<T> {
    const dice = new SeededDice(seed);
    const { state, events } = this.rules.start(this.scenario, dice);
    return { moment: this.look({ state, dice: dice.seed }), reports: this.report(events), undoable: false };
  }

  view(position: Position<T>, viewer: SeatOrTable): T['view'] {
    return this.rules.view(this.scenario, position.state, viewer);
  }

  /** The question is that of `seat` if it is waiting, and otherwise that of the first seat that is. */
  look(position: Position<T>, seat?: Seat): Moment<T> {
    const waiting = this.rules.waiting(position.state);
    const holder = nextHolder(waiting, seat);
    const view = this.view(position, holder);
    return { position, waiting, holder, view, decision: this.rules.decision(this.scenario, view) };
  }

  /** The view of the seat that is asked, even when the question is put on the table. */
  viewOfAsked({ position, holder, view, decision }: Moment<T>): T['view'] {
    return !decision || holder === seatOf(decision) ? view : this.view(position, seatOf(decision));
  }

  /** The seat that acts is asked again for as long as it is waiting, which saves a hand-over. */
  act(before: Moment<T>, action: T['action']): Outcome<T> {
    const seat = this.allow(before, action);
    if (before.position.draft) return this.draft(before.position, action, seat);
    return this.outcome(before, this.apply(before, action, seat));
  }

  /** The first half of `act`, for a play-out, in which nobody may want the reports. It takes no draft. */
  play(before: Moment<T>, action: T['action']): Step<T> {
    return this.apply(before, action, this.allow(before, action));
  }

  /** The second half. */
  outcome(before: Moment<T>, { moment, events, seat, rolled }: Step<T>): Outcome<T> {
    const undoable =
      this.mayGoBack(before, moment, seat) && !rolled && !events.some((event) => this.rules.reveals(event));
    return { moment, reports: this.report(events), undoable };
  }

  /** A side may give up at any moment, whoever is asked. */
  resign({ state: before, dice }: Position<T>, side: Side): Outcome<T> {
    const result = { winner: enemyOf(side), level: 'decisive', resigned: true } as const;
    const { state, events } = this.rules.end(this.scenario, before, result, new SeededDice(dice));
    return { moment: this.look({ state, dice }), reports: this.report(events), undoable: false };
  }

  /** A position that fits a view, with fresh dice: the only way to look ahead without peeking. */
  imagine(view: T['view'], dice: Dice): Position<T> {
    return { state: this.rules.imagine(this.scenario, view, dice), dice: drawSeed(dice) };
  }

  /** Gives the seat that acts, or throws. */
  private allow({ view, decision }: Moment<T>, action: T['action']): Seat {
    const refusal = this.rules.refusal(this.scenario, view, action);
    if (refusal !== null) throw new Refused(refusal);
    if (!decision) throw new Refused('the game is over');
    return seatOf(decision);
  }

  private apply({ position }: Moment<T>, action: T['action'], seat: Seat): Step<T> {
    const dice = new SeededDice(position.dice);
    const { state, events } = this.rules.apply(this.scenario, position.state, action, dice, seat);
    const moment = this.look({ state, dice: dice.used ? dice.seed : position.dice }, seat);
    return { moment, events, seat, rolled: dice.used };
  }

  private draft(position: Position<T>, action: T['action'], seat: Seat): Outcome<T> {
    const drafted = this.rules.hints.standing?.ahead?.draft(this.scenario, position.state, action);
    if (!drafted) throw new Refused('this game has no orders ahead');
    const { state, events, order } = drafted;
    const draft = [...(position.draft ?? []), ...(order === null ? [] : [order])];
    return {
      moment: this.look({ ...position, state, draft }, seat),
      reports: this.report(events),
      undoable: true,
    };
  }

  /** An action stands once the device has changed hands, and most do once another seat is asked. */
  private mayGoBack(before: Moment<T>, after: Moment<T>, seat: Seat): boolean {
    if (after.holder !== before.holder || !after.decision) return false;
    return seatOf(after.decision) === seat || !!this.rules.retractable?.(before.view);
  }

  private report(events: Applied<T>['events']): Reports<T> {
    const reports: BySeat<T['event'][]> & { table: T['event'][] } = { union: [], confederate: [], table: [] };
    for (const event of events) {
      const table = this.rules.witness(event, 'table');
      // Most events are seen whole on the table, and so by both sides.
      const union = table === event ? event : this.rules.witness(event, 'union');
      const confederate = table === event ? event : this.rules.witness(event, 'confederate');
      if (table !== null) reports.table.push(table);
      if (union !== null) reports.union.push(union);
      if (confederate !== null) reports.confederate.push(confederate);
    }
    for (const seat of this.laterSeats)
      reports[seat] = events.flatMap((event) => this.rules.witness(event, seat) ?? []);
    return reports;
  }
}
