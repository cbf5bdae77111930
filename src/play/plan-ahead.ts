// A general answers one question at a time. A suggested plan joins his answers, as far as they can be foreseen.
import { type Dice, type Seed, SeededDice } from '../engine/dice';
import type { PlanHints } from '../engine/plan-hints';
import { type Moment, type Referee, reportTo } from '../engine/referee';
import type { Ruleset, RulesetTypes } from '../engine/ruleset';
import { seatOf } from '../engine/seat';
import type { Opponent } from './opponent';

/** Each is a wait for the player. */
const MOST_QUESTIONS = 12;
/** Enough to find a roll that tells nothing, if such rolls are common. */
const ROLLS = 12;

export interface Step<T extends RulesetTypes> {
  questionKey: string;
  action: T['action'];
  routine: boolean;
}

/** Without hints, nothing is foreseen and every step is put to the player. */
export const planHintsOf = <T extends RulesetTypes>(
  rules: Ruleset<T>,
): PlanHints<T['view'], T['action'], T['event']> =>
  rules.planHints ?? {
    surprise: () => 'everything',
    areasOf: () => [],
    isRoutine: () => false,
    assumedAnswers: () => [],
  };

/**
 * The seat's next question, in a world that fits its view and in which the actions bring no surprise.
 * Null if there is none, or if another seat has a real choice first.
 */
function foresee<T extends RulesetTypes>(
  referee: Referee<T>,
  view: T['view'],
  actions: readonly T['action'][],
  dice: Dice,
): Moment<T> | null {
  const { rules, scenario } = referee;
  const hints = planHintsOf(rules);
  const seat = view.viewer === 'table' ? undefined : view.viewer;
  const left = [...actions];
  let moment = referee.look(referee.imagine(view, dice), seat);
  while (moment.decision) {
    const own = seatOf(moment.decision) === seat;
    // A question may close by itself before its last answer is given.
    if (own && (left.length === 0 || rules.questionKey(moment.view) !== rules.questionKey(view)))
      return moment;
    const { view: asked, position } = moment;
    const answers = own ? left.splice(0, 1) : hints.assumedAnswers(referee.view(position, 'table'));
    const action = answers.find((answer) => rules.refusal(scenario, asked, answer) === null);
    if (action === undefined) return null;
    const outcome = referee.act(moment, action);
    const events = reportTo(outcome.reports, view.viewer);
    const surprise = hints.isTypical?.(events) ? [] : hints.surprise(events);
    if (surprise === 'everything' || surprise.length > 0) return null;
    moment = outcome.moment;
  }
  return null;
}

/** `goesOn` says whether to plan for a question that has been foreseen. Only the view is known, never the state. */
export async function planAhead<T extends RulesetTypes>(
  referee: Referee<T>,
  opponent: Opponent<T>,
  start: T['view'],
  seed: Seed,
  goesOn: (next: T['view']) => boolean,
): Promise<Step<T>[]> {
  const { rules, scenario } = referee;
  const dice = new SeededDice(seed);
  const steps: Step<T>[] = [];
  for (let view = start, questions = 0; questions < MOST_QUESTIONS; questions++) {
    const { questionKey, actions } = await opponent.think(view, 'hard', seed);
    const [first] = actions;
    if (first === undefined || rules.refusal(scenario, view, first) !== null) break;
    const decision = rules.decision(scenario, view);
    const forced = !!decision && rules.hints.forcedAnswer(view, decision) !== null;
    for (const action of actions)
      steps.push({ questionKey, action, routine: forced || planHintsOf(rules).isRoutine(view, action) });

    let next: Moment<T> | null = null;
    for (let rolls = actions.length > 1 ? 1 : ROLLS; rolls > 0 && !next; rolls--)
      next = foresee(referee, view, actions, dice);
    const seen = next && referee.viewOfAsked(next);
    if (!seen || !goesOn(seen)) break;
    view = rules.hints.consult(seen)?.view ?? seen;
  }
  if (steps.length === 0) throw new Error('It found no legal action.');
  return steps;
}
