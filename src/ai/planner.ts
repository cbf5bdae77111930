// The computer's way of choosing, for any game: breed plans from candidates, then race the best over the same worlds.
import { type Dice, drawFrom } from '../engine/dice';
import { at, sum } from '../engine/lists';
import type { RulesetTypes } from '../engine/ruleset';
import { breeder, type Step } from './breeding';
import { type Budget, slipIn } from './budgets';
import { planFromDrafts } from './drafting';
import type { Tactics } from './tactics';
import { type Question, tryPlan } from './trial';
import type { Networks } from './value';
import { worldsOf } from './worlds';

/** Every plan is first tried in this many worlds, with no reply. */
const GLANCE = 2;
/** Variations are bred from this many of the best plans. */
const LEADERS = 4;
/** How far the rules of thumb are believed, beside the trials. They settle what the networks cannot tell apart. */
const TRUST = 0.5;

interface Entrant<T extends RulesetTypes> {
  steps: Step<T>[];
  actions: T['action'][];
  /** Its worth in each world so far. */
  worths: number[];
  score: number;
}

export function plan<T extends RulesetTypes>(
  tactics: Tactics<T>,
  networks: Networks,
  scenario: T['scenario'],
  view: T['view'],
  budget: Budget,
  dice: Dice,
): T['action'][] {
  const drafts = tactics.drafts?.(scenario, view, dice) ?? [];
  if (drafts.length > 0 && view.viewer !== 'table')
    return planFromDrafts({ tactics, networks, scenario, view, seat: view.viewer }, drafts, budget, dice);
  const candidates = tactics.candidates(scenario, view, dice, budget.candidates).slice(0, budget.candidates);
  const [first] = candidates;
  if (!first || candidates.length === 1 || view.viewer === 'table') return [...(first?.actions ?? [])];
  const question: Question<T> = { tactics, networks, scenario, view, seat: view.viewer };
  const worldAt = worldsOf(tactics.rules, scenario, view, dice);
  const { doubt } = tactics.features(scenario, worldAt(0).state);
  const breed = breeder(question, dice);

  function tryIn(entrant: Entrant<T>, worlds: number, replies: number): void {
    const { worths, actions, steps } = entrant;
    while (worths.length < worlds) {
      // With no reply, a plan that opposite dice make no difference to has no luck in it.
      const sure = replies === 0 && worths.length >= GLANCE && worths[0] === worths[1];
      worths.push(sure ? at(worths, 0) : tryPlan(question, actions, worldAt(worths.length), replies, doubt));
    }
    entrant.score = sum(worths, (worth) => worth) / worths.length + TRUST * sum(steps, ({ gain }) => gain);
  }

  const field: Entrant<T>[] = [];
  const known = new Set<string>();
  const rank = (entrants: Entrant<T>[]) => entrants.sort((a, b) => b.score - a.score);
  function enter(steps: Step<T>[]): void {
    const entrant = { steps, actions: steps.flatMap(({ actions }) => actions), worths: [], score: 0 };
    if (known.size === known.add(JSON.stringify(entrant.actions)).size) return;
    tryIn(entrant, GLANCE, 0);
    field.push(entrant);
    rank(field);
  }
  for (const candidate of candidates) enter(breed.begin(worldAt(0).state, candidate, first));
  for (let bred = 0; bred < budget.variations; bred++) {
    const { steps } = drawFrom(dice, field.slice(0, LEADERS));
    if (steps.length > 1) enter(breed.vary(steps));
  }
  const slip = slipIn(field, doubt, budget, dice);
  if (slip) return slip.actions;

  // Each heat drops the worse half, and doubles the worlds.
  let racing = field.slice(0, budget.finalists);
  if (budget.replies > 0) for (const entrant of racing) entrant.worths = [];
  while (racing.length > 1) {
    const worlds = Math.max(
      GLANCE,
      budget.worlds / 2 ** Math.max(0, Math.floor(Math.log2(racing.length)) - 1),
    );
    for (const entrant of racing) tryIn(entrant, worlds, budget.replies);
    racing = rank(racing).slice(0, Math.floor(racing.length / 2));
  }
  return at(racing, 0).actions;
}
