// Makes whole plans out of candidates. A plan is all that a seat can settle before a die, a surprise or another's turn.
import { type Dice, drawFrom } from '../engine/dice';
import type { RulesetTypes } from '../engine/ruleset';
import { seatOf } from '../engine/seat';
import type { Candidate } from './tactics';
import type { Question } from './trial';

/** A candidate, and the state in which it was chosen. */
export interface Step<T extends RulesetTypes> extends Candidate<T> {
  state: T['state'];
}

/** Enough for the longest turn of orders. */
const MOST_STEPS = 40;
/** A variation takes one of this many candidates. */
const BREADTH = 8;

export function breeder<T extends RulesetTypes>(question: Question<T>, dice: Dice) {
  const { tactics, scenario, seat } = question;
  const { rules } = tactics;
  const key = rules.questionKey(question.view);
  const viewOf = (state: T['state']) => rules.view(scenario, state, seat);

  /** The state after a step, if the same question is still open and nothing has been left to chance. */
  function after({ state: before, actions }: Step<T>): T['state'] | null {
    let state = before;
    let rolls = 0;
    const counting: Dice = { roll: () => (rolls++, 1), draw: () => (rolls++, 0) };
    for (const action of actions) {
      const applied = rules.apply(scenario, state, action, counting, seat);
      if (rolls > 0 || applied.events.some((event) => rules.reveals(event))) return null;
      ({ state } = applied);
    }
    const isAsked = rules.waiting(state).some((asked) => seatOf(asked) === seat);
    return isAsked && rules.questionKey(viewOf(state)) === key ? state : null;
  }

  /** Goes on from the last step with those of `kept` that are still legal, and then with quick answers. */
  function complete(begun: readonly Step<T>[], last: Step<T>, kept: readonly Step<T>[]): Step<T>[] {
    const steps = [...begun, last];
    const left = [...kept];
    for (let state = after(last); state !== null && steps.length < MOST_STEPS;) {
      const view = viewOf(state);
      const index = left.findIndex(
        ({ actions }) => actions.length === 1 && rules.refusal(scenario, view, actions[0]) === null,
      );
      const [old] = index < 0 ? [] : left.splice(0, index + 1).slice(-1);
      const step = {
        actions: old?.actions ?? [tactics.quick(scenario, view, dice)],
        gain: old?.gain ?? 0,
        state,
      };
      steps.push(step);
      state = after(step);
    }
    return steps;
  }

  return {
    /** `gain` becomes the loss against the best candidate, so that the gains of a plan's steps add up. */
    begin: (state: T['state'], { actions, gain }: Candidate<T>, best: Candidate<T>) =>
      complete([], { actions, gain: gain - best.gain, state }, []),

    /** The same plan with another candidate at one of its steps. */
    vary(plan: readonly Step<T>[]): Step<T>[] {
      const step = drawFrom(dice, plan);
      const index = plan.indexOf(step);
      const others = tactics.candidates(scenario, viewOf(step.state), dice).slice(0, BREADTH);
      const { actions, gain } = drawFrom(dice, others);
      const changed = { actions, gain: gain - (others[0]?.gain ?? 0), state: step.state };
      return complete(plan.slice(0, index), changed, plan.slice(index + 1));
    },
  };
}
