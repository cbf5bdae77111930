// The planner's way with a game whose plans are too many to list. Drafts are improved by small changes, as the networks
// judge them. The best are then played with dice, and the enemy seeks his answer to each in the same way.
import type { Dice } from '../engine/dice';
import { at, sum } from '../engine/lists';
import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, seatOf, sideOf } from '../engine/seat';
import { type Budget, slipIn } from './budgets';
import type { Draft } from './tactics';
import { playPlan, type Question, worthOf } from './trial';
import { expectedLead, type Networks } from './value';
import { worldsOf } from './worlds';

/** Variations come from this many more families than are wanted. */
const RUNNERS_UP = 2;
/** What a draft's own score counts for beside its trials, which have luck in them. */
const TRUST = 0.2;

/** The best draft of each family, in order. Unlike plans so survive to be tried. */
function improve<T extends RulesetTypes>(
  drafts: readonly Draft<T>[],
  networks: Networks,
  seat: Seat,
  { candidates, variations }: Pick<Budget, 'candidates' | 'variations'>,
  dice: Dice,
) {
  const field: { draft: Draft<T>; score: number }[] = [];
  const known = new Set<string>();
  function enter(draft: Draft<T>): void {
    if (known.size === known.add(draft.key).size) return;
    const score = (sideOf(seat) === 'union' ? 1 : -1) * expectedLead(networks, draft.features()) + draft.gain;
    const rival = field.find((each) => each.draft.family === draft.family);
    if (rival && rival.score >= score) return;
    if (rival) Object.assign(rival, { draft, score });
    else field.push({ draft, score });
    field.sort((a, b) => b.score - a.score);
  }
  drafts.forEach(enter);
  for (let bred = 0; bred < variations; bred++) {
    // The lesser of two draws favours the leaders.
    const leaders = Math.min(field.length, candidates + RUNNERS_UP);
    enter(at(field, Math.min(dice.draw(leaders), dice.draw(leaders))).draft.vary());
  }
  return field.slice(0, candidates);
}

/** What a position is worth once whoever moves next has made the best move that he can find from his own view. */
function worthAnswered<T extends RulesetTypes>(
  question: Question<T>,
  start: T['state'],
  variations: number,
  doubt: number,
  dice: Dice,
): number {
  const { tactics, networks, scenario } = question;
  const { rules } = tactics;
  let state = start;
  let ahead: T['action'][] = [];
  for (let [asked] = rules.waiting(state); asked; [asked] = rules.waiting(state)) {
    if (tactics.moveNumber(state) !== tactics.moveNumber(start)) break;
    const seat = seatOf(asked);
    const view = rules.view(scenario, state, seat);
    let action = ahead.shift();
    if (action === undefined || rules.refusal(scenario, view, action) !== null) {
      const drafts = tactics.drafts?.(scenario, view, dice) ?? [];
      const [found] =
        drafts.length > 0 ? improve(drafts, networks, seat, { candidates: 1, variations }, dice) : [];
      [action, ...ahead] = found?.draft.actions() ?? [tactics.quick(scenario, view, dice)];
    }
    const expected = tactics.expected?.(scenario, state, action);
    if (expected) return worthOf(question, state, doubt, expected);
    ({ state } = rules.apply(scenario, state, action, dice, seat));
  }
  return worthOf(question, state, doubt);
}

export function planFromDrafts<T extends RulesetTypes>(
  question: Question<T>,
  drafts: readonly Draft<T>[],
  budget: Budget,
  dice: Dice,
): T['action'][] {
  const { tactics, networks, scenario, view, seat } = question;
  const field = improve(drafts, networks, seat, budget, dice);
  const { doubt } = at(drafts, 0).features();
  const slip = slipIn(field, doubt, budget, dice);
  if (slip || field.length === 1 || budget.finalists === 1) return (slip ?? at(field, 0)).draft.actions();

  const worldAt = worldsOf(tactics.rules, scenario, view, dice);
  // The networks' favourites may share a fault, so the plan of the rules of thumb is tried too.
  const [plain] = field.some(({ draft }) => draft.family === at(drafts, 0).family)
    ? []
    : improve(drafts.slice(0, 1), networks, seat, { candidates: 1, variations: 0 }, dice);
  let racing = [...field, ...(plain ? [plain] : [])].map(({ draft, score }) => {
    const actions = draft.actions();
    const ends = Array.from({ length: budget.worlds }, (_, index) => {
      const state = playPlan(question, actions, worldAt(index), 0);
      return { state, worth: worthOf(question, state, doubt) };
    });
    const unanswered =
      (1 - TRUST) * (sum(ends, ({ worth }) => worth) / ends.length + draft.gain) + TRUST * score;
    return { actions, ends, unanswered, changes: [] as number[], score: unanswered };
  });
  const rank = (most: number) => racing.sort((a, b) => b.score - a.score).slice(0, most);
  const last = racing.at(-1);
  racing = rank(budget.finalists);
  if (plain && last && budget.answers && !racing.includes(last)) racing.splice(-1, 1, last);
  // An answer is dear, so it is sought in a few worlds, and only what it changes is counted.
  // Each heat drops the worse half, and doubles the worlds.
  for (let worlds = budget.answers?.worlds ?? 0; budget.answers && racing.length > 1; worlds *= 2) {
    for (const entrant of racing) {
      const { ends, changes } = entrant;
      for (const { state, worth } of ends.slice(changes.length, worlds))
        changes.push(worthAnswered(question, state, budget.answers.variations, doubt, dice) - worth);
      entrant.score = entrant.unanswered + sum(changes, (change) => change) / changes.length;
    }
    racing = rank(Math.floor(racing.length / 2));
  }
  return at(racing, 0).actions;
}
