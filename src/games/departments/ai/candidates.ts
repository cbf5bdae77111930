// A candidate is a whole turn's orders: those of the rules of thumb, or the same with one change.
import type { Idea } from '../../../ai/general';
import type { Candidate } from '../../../ai/tactics';
import { sideOf } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import type { DepartmentTypes } from '../rules';
import type { Action } from '../rules/actions';
import { dateOf, isBefore } from '../rules/calendar';
import { plainSeal } from '../rules/decision';
import { estimate } from '../rules/estimate';
import { menOf } from '../rules/forces';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { direct } from './battles';
import { type Orders, ordersFor, routeFinder, type Variation } from './orders';
import type { Survey } from './place';
import { surveyOf } from './survey';

/** The other jobs that each force is tried in, and the most changes in all. */
const OTHER_JOBS = 3;
const MOST_VARIATIONS = 15;

function surveyFor(scenario: Scenario, view: View): Survey {
  const side: Side = sideOf(view.viewer) === 'union' ? 'union' : 'confederate';
  return surveyOf(
    scenario,
    view,
    side,
    estimate(scenario, view, enemyOf(side), null),
    estimate(scenario, view, side, null),
  );
}

export function quick(scenario: Scenario, view: View, _: unknown, idea?: Idea): Action {
  if (view.battle) return direct(view.battle);
  const survey = surveyFor(scenario, view);
  return plainSeal(view, ordersFor(survey, routeFinder(survey), [], idea).orders);
}

/** The likeliest first: a large force's, and those that cost little by rule of thumb. */
function variationsOf({ places }: Survey, { choices }: Orders): Variation[][] {
  const ranked = choices.flatMap(({ force, jobs: [job, ...others] }) => {
    if (!job || force.besieged) return [];
    const size = Math.sqrt(menOf(force) / 1000);
    const { id } = force;
    const stay = others.slice(OTHER_JOBS).filter(({ area }) => area === force.area);
    const changes: { changes: Variation[]; rank: number }[] = [...others.slice(0, OTHER_JOBS), ...stay].map(
      (other, index) => ({
        changes: [{ force: id, job: other }],
        rank: (size * (2 + Math.max(0, other.gain))) / (2 + Math.max(0, job.gain)) / (1 + index / 2),
      }),
    );
    const place = places.get(job.area);
    if (job.kind === 'take' && place && place.enemy > 300)
      for (const stance of ['attack', 'hold'] as const)
        changes.push({ changes: [{ force: id, stance }], rank: 0.5 * size });
    if (job.kind === 'take') changes.push({ changes: [{ force: id, hurried: true }], rank: 0.6 * size });
    if (job.kind === 'hold' && job.chance < 0.6)
      changes.push({ changes: [{ force: id, stance: 'avoid' }], rank: 0.3 * size });
    if (force === choices[0]?.force && choices.length > 1)
      changes.push({ changes: choices.map((each) => ({ force: each.force.id, job })), rank: 0.55 * size });
    return changes;
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ changes }) => changes);
}

/** Kentucky's die would drown all else in a trial. */
const awaitsKentucky = (scenario: Scenario, { board, turn }: View) =>
  !!scenario.kentucky &&
  !board.kentucky &&
  !isBefore(dateOf(scenario, Math.min(turn + 2, scenario.campaign.turns)), scenario.kentucky.declares);

export function candidates(
  scenario: Scenario,
  view: View,
  _: unknown,
  most = MOST_VARIATIONS,
): Candidate<DepartmentTypes>[] {
  if (view.battle) return [{ actions: [direct(view.battle)], gain: 0 }];
  const survey = surveyFor(scenario, view);
  const find = routeFinder(survey);
  const usual = ordersFor(survey, find);
  const moves = ({ orders }: Orders) => JSON.stringify(orders.filter((order) => !('department' in order)));
  const found = new Map([[moves(usual), usual]]);
  // The rules of thumb are wary, so a general advance is always worth a trial.
  const others = [
    () => ordersFor(survey, find, [], 'raid'),
    ...variationsOf(survey, usual).map((changes) => () => ordersFor(survey, find, changes)),
  ];
  for (const other of awaitsKentucky(scenario, view) ? [] : others) {
    if (found.size >= most) break;
    const varied = other();
    if (!found.has(moves(varied))) found.set(moves(varied), varied);
  }
  return [...found.values()].map(({ orders, gain }) => ({
    actions: [plainSeal(view, orders)],
    gain: Math.min(gain, usual.gain),
  }));
}
