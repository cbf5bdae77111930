// A whole game, settled before it is entered, so that every build is given the same one.
import { planner } from '../../../src/ai/players';
import { think } from '../../../src/ai/think';
import { drawSeed, SeededDice, seedFrom } from '../../../src/engine/dice';
import type { Position } from '../../../src/engine/referee';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import type { Side } from '../../../src/engine/side';
import { refereeFor } from '../../../src/games/registry';
import type { SavedGame } from '../../../src/storage/format';
import { GENERALS } from '../../../tests/ai/generals';
import type { Sight, Tap } from './sight';

export interface Order<T extends RulesetTypes> {
  side: Side;
  action: T['action'];
  view: T['view'];
  /** Tells the position that it is given in from those around it. */
  mark: string;
}

/** How one game's orders are entered. */
export interface Entry<T extends RulesetTypes> {
  /** The fields of a state that make its mark. Every build must have them. */
  fields: string[];
  /** Puts together those of a plan's actions that are entered together. */
  grouped?(plan: readonly T['action'][]): readonly T['action'][];
  /** The nearest that the screen offers to what the general wants. */
  offered(scenario: T['scenario'], view: T['view'], action: T['action']): readonly T['action'][];
  /** The next tap towards the first of the player's remaining orders. */
  tap(
    scenario: T['scenario'],
    sight: Sight,
    orders: readonly Order<T>[],
    given: readonly Order<T>[],
  ): Tap | undefined;
}

export const markOf = <T extends RulesetTypes>({ fields }: Entry<T>, { state, dice }: Position<T>) =>
  `${dice} ${JSON.stringify(state, fields)}`;

/** Two normal generals play. The person's keeps any pick that comes made, such as where his hits fall. */
export function scriptOf<T extends RulesetTypes>(
  { setup, head }: SavedGame<T>,
  entry: Entry<T>,
  person: Side,
  seed: number,
) {
  const referee = refereeFor(setup);
  const { rules, scenario } = referee;
  const dice = new SeededDice(seedFrom(seed));
  const general = planner(referee, (view) => {
    const { actions } = think(GENERALS[setup.ruleset], referee, view, 'normal', drawSeed(dice));
    return entry.grouped?.(actions) ?? actions;
  });
  const orders: Order<T>[] = [];
  let moment = referee.look(head.position);
  while (moment.decision) {
    const { side } = moment.decision;
    const view = referee.viewOfAsked(moment);
    const consult = rules.hints.consult(view);
    const seen = consult?.view ?? view;
    const decision = rules.decision(scenario, seen)!;
    const wanted = general(decision, () => seen, dice);
    const pick = decision.choices.find((choice) => choice.kind === 'pick');
    const actions =
      side !== person
        ? [wanted]
        : pick && decision.choices.length === 1
          ? [pick.action(pick.suggested)]
          : entry.offered(scenario, seen, wanted);
    for (const action of actions) {
      orders.push({ side, action, view: seen, mark: markOf(entry, moment.position) });
      if (consult) moment = referee.act(moment, consult.action).moment;
      moment = referee.act(moment, action).moment;
    }
  }
  const plans = orders
    .filter(({ side }) => side !== person)
    .map(({ view, action }) => ({ questionKey: rules.questionKey(view), actions: [action] }));
  return { orders, plans, end: markOf(entry, moment.position) };
}
