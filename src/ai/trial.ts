// Plays a plan in an imagined world, and says what comes of it.
import type { Dice } from '../engine/dice';
import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, seatOf, sideOf } from '../engine/seat';
import type { Tactics } from './tactics';
import { chanceOf, expectedLead, type Networks } from './value';
import type { World } from './worlds';

/** One seat's question, and all that is needed to answer it. */
export interface Question<T extends RulesetTypes> {
  tactics: Tactics<T>;
  networks: Networks;
  scenario: T['scenario'];
  view: T['view'];
  seat: Seat;
}

/** Points count for themselves too, so that a game that is as good as won or lost is still played well. */
const POINTS_SHARE = 0.3;
const NO_DOUBT = 0.01;

/** In points, for the seat. `doubt` is that of the position that the question was put in. */
export function worthOf<T extends RulesetTypes>(
  question: Question<T>,
  state: T['state'],
  doubt: number,
  features = question.tactics.features(question.scenario, state),
): number {
  const over = question.tactics.rules.waiting(state).length === 0;
  const lead = over ? features.lead : expectedLead(question.networks, features);
  const chance = chanceOf(lead, over ? NO_DOUBT : features.doubt);
  const worth = POINTS_SHARE * lead + (1 - POINTS_SHARE) * (chance - 0.5) * 2.35 * doubt;
  return sideOf(question.seat) === 'union' ? worth : -worth;
}

/** The plan's actions are taken while they are legal. Quick answers finish its move, and play the replies. */
export function playPlan<T extends RulesetTypes>(
  question: Question<T>,
  actions: readonly T['action'][],
  world: World<T>,
  replies: number,
): T['state'] {
  const { tactics, scenario } = question;
  const { rules } = tactics;
  const dice: Dice = world.dice();
  let { state } = world;
  let [taken, moves] = [0, 0];
  for (let [asked] = rules.waiting(state); asked && moves <= replies; [asked] = rules.waiting(state)) {
    const seat = seatOf(asked);
    const view = rules.view(scenario, state, seat);
    let action = seat === question.seat && moves === 0 ? actions[taken] : undefined;
    if (action !== undefined && taken++ > 0 && rules.refusal(scenario, view, action) !== null)
      action = undefined;
    const before = tactics.moveNumber(state);
    ({ state } = rules.apply(scenario, state, action ?? tactics.quick(scenario, view, dice), dice, seat));
    if (tactics.moveNumber(state) !== before) moves += 1;
  }
  return state;
}

export const tryPlan = <T extends RulesetTypes>(
  question: Question<T>,
  actions: readonly T['action'][],
  world: World<T>,
  replies: number,
  doubt: number,
) => worthOf(question, playPlan(question, actions, world, replies), doubt);
