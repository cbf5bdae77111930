import type { AreaId } from './map';

/** What suggesting a whole plan needs to know of a ruleset, beyond its rules. */
export interface PlanHints<View, Action, Event> {
  /** The areas about which one action's events told a planner something new, or that they may change any plan. */
  surprise(events: readonly Event[]): readonly AreaId[] | 'everything';
  /** Whether a surprise is a middling roll, past which a plan may be sketched. It is thought out again after the real one. */
  isTypical?(events: readonly Event[]): boolean;
  /** The areas that an action depends on. */
  areasOf(action: Action): readonly AreaId[];
  /** Whether an action only carries on with what a player has already agreed to, so that he need not be asked. */
  isRoutine(view: View, action: Action): boolean;
  /** What another seat is taken to answer at the table's question, the first that is legal, so that a plan can go on. */
  assumedAnswers(view: View): readonly Action[];
}
