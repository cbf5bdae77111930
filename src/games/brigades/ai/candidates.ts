// A candidate is a whole half turn's orders: those of the rules of thumb, or the same with one thing weighed otherwise.
import type { Candidate } from '../../../ai/tactics';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { BrigadeTypes } from '../rules';
import type { Action } from '../rules/actions';
import type { Charger } from '../rules/half-turn';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';
import { chargeBy, chargersOf } from './charges';
import { divisionOrders, gunOrders, leaderOrders } from './instructions';
import { chooseCharges, jobsOf, type Departure } from './jobs';
import { postsOf } from './posts';
import { type Survey, surveyOf } from './survey';

function planOf(
  survey: Survey,
  able: readonly Charger[][],
  posts: readonly number[],
  departure: Departure = {},
) {
  const charges = chooseCharges(survey, able, posts, departure);
  const orders = [
    ...divisionOrders(survey, jobsOf(survey, charges, posts)),
    ...gunOrders(survey, posts),
    ...leaderOrders(survey, charges),
  ];
  return { charges, action: { type: 'end', orders, playOn: false } satisfies Action };
}

export const actionFor = (survey: Survey): Action =>
  planOf(survey, chargersOf(survey), postsOf(survey)).action;

export const quick = (scenario: Scenario, state: State) => actionFor(surveyOf(scenario, state));

/** A stand of the rules of thumb, in points, and what any departure from them is taken to cost. */
const STAND = 0.003;
const DEPARTURE = 0.04;
/** No plan makes a charge with less chance than this against the rules of thumb. */
const LEAST_CHANCE = 0.05;

export function candidates(
  scenario: Scenario,
  state: State,
  _: unknown,
  most = 24,
): Candidate<BrigadeTypes>[] {
  const survey = surveyOf(scenario, state);
  const [able, posts] = [chargersOf(survey), postsOf(survey)];
  const usual = planOf(survey, able, posts);
  const made = usual.charges.map(({ area }) => area);
  const others: { loss: number; make: () => Action }[] = [];
  const add = (loss: number, changed: readonly number[], departure?: Departure) =>
    others.push({ loss, make: () => planOf(survey, able, changed, departure).action });

  for (const { area, gain } of usual.charges) add(gain, posts, { spare: [area] });
  if (made.length > 1) add(at(usual.charges, 0).gain, posts, { spare: [...posts.keys()] });
  for (const chargers of able) {
    const charge = chargeBy(survey, chargers, () => 0);
    if (charge && charge.chance >= LEAST_CHANCE && !made.includes(charge.area))
      add(Math.max(0, 3 - charge.gain / 2), posts, { charge: charge.area });
  }
  const scaled = (post: AreaId, by: number) =>
    posts.map((worth, area) => (area === post ? worth * by : worth));
  const chief = [...posts.keys()]
    .filter((area) => at(posts, area) > 0 && at(survey.fromEnemy, area) <= 2)
    .sort((a, b) => at(posts, b) - at(posts, a));
  chief.slice(0, 8).forEach((post, place) => {
    add(1 + place / 2, scaled(post, 4));
    if (at(survey.worths, post) < survey.thumb.key) add(1.5 + place / 2, scaled(post, -1));
  });

  const found = new Map<string, Candidate<BrigadeTypes>>([
    [JSON.stringify(usual.action), { actions: [usual.action], gain: 0 }],
  ]);
  for (const { loss, make } of others.sort((a, b) => a.loss - b.loss)) {
    if (found.size >= most) break;
    const action = make();
    const key = JSON.stringify(action);
    if (!found.has(key)) found.set(key, { actions: [action], gain: -DEPARTURE - STAND * loss });
  }
  return [...found.values()];
}
