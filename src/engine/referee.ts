import { type Decision, holderOf } from './decision';
import { type Dice, drawSeed, type Seed, SeededDice } from './dice';
import type { Applied, Ruleset, RulesetTypes } from './ruleset';
import { enemyOf, type Side, type Viewer } from './side';

/** The dice lie beside the state, so that no ruleset can put them in a view. */
export interface Position<T extends RulesetTypes> {
  state: T['state'];
  dice: Seed;
}

/** A position, with the view and the decision of whoever must hold the device. */
export interface Moment<T extends RulesetTypes> {
  position: Position<T>;
  holder: Viewer;
  view: T['view'];
  decision: Decision<T['action']> | null;
}

/** What each viewer saw happen. */
export type Reports<T extends RulesetTypes> = Record<Viewer, readonly T['event'][]>;

export interface Outcome<T extends RulesetTypes> {
  moment: Moment<T>;
  reports: Reports<T>;
  undoable: boolean;
}

export class Refused extends Error {
  constructor(readonly refusal: string) {
    super(`The rules refuse that action: ${refusal}.`);
  }
}

/** Runs one campaign under its rules: rolls the dice, filters the events and says what may be undone. */
export class Referee<T extends RulesetTypes> {
  constructor(
    readonly rules: Ruleset<T>,
    readonly scenario: T['scenario'],
  ) {}

  start(seed: Seed): Outcome<T> {
    const dice = new SeededDice(seed);
    const { state, events } = this.rules.start(this.scenario, dice);
    return { moment: this.look({ state, dice: dice.seed }), reports: this.report(events), undoable: false };
  }

  view(position: Position<T>, viewer: Viewer): T['view'] {
    return this.rules.view(this.scenario, position.state, viewer);
  }

  look(position: Position<T>): Moment<T> {
    const holder = holderOf(this.rules.asked(position.state));
    const view = this.view(position, holder);
    return { position, holder, view, decision: this.rules.decision(this.scenario, view) };
  }

  /** The view of the side that is asked, even when the question is put on the table. */
  viewOfAsked({ position, holder, view, decision }: Moment<T>): T['view'] {
    return !decision || holder === decision.side ? view : this.view(position, decision.side);
  }

  act(before: Moment<T>, action: T['action']): Outcome<T> {
    const refusal = this.rules.refusal(this.scenario, before.view, action);
    if (refusal !== null) throw new Refused(refusal);

    const dice = new SeededDice(before.position.dice);
    const { state, events } = this.rules.apply(this.scenario, before.position.state, action, dice);
    const moment = this.look({ state, dice: dice.used ? dice.seed : before.position.dice });
    const undoable =
      this.mayGoBack(before, moment) && !dice.used && !events.some((event) => this.rules.reveals(event));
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

  /** An action stands once the device has changed hands, and most do once the other side is asked. */
  private mayGoBack(before: Moment<T>, after: Moment<T>): boolean {
    if (after.holder !== before.holder || !after.decision) return false;
    return after.decision.side === before.decision?.side || !!this.rules.retractable?.(before.view);
  }

  private report(events: Applied<T>['events']): Reports<T> {
    const reports: Record<Viewer, T['event'][]> = { union: [], confederate: [], table: [] };
    for (const event of events) {
      const table = this.rules.witness(event, 'table');
      // Most events are seen whole on the table, and so by both sides.
      const union = table === event ? event : this.rules.witness(event, 'union');
      const confederate = table === event ? event : this.rules.witness(event, 'confederate');
      if (table !== null) reports.table.push(table);
      if (union !== null) reports.union.push(union);
      if (confederate !== null) reports.confederate.push(confederate);
    }
    return reports;
  }
}
