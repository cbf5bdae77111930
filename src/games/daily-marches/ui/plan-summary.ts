import { lastOf, unique } from '../../../engine/lists';
import { goalOf } from '../../../engine/map';
import { count } from '../../../ui/common/words';
import { aimsIn, following, type PlanSummary, planWords } from '../../../ui/kit/proposal';
import { reasonsFor } from '../../../ui/kit/reasons';
import type { Action } from '../rules/actions';
import { aimsOf } from '../rules/aims';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { namesOf } from './names';

/** For steps that win no ground. */
const PURPOSES: Partial<Record<Action['type'], string>> = {
  pass: 'Saves your men’s strength',
  rest: 'Saves your men’s strength',
  burn: 'Denies the enemy a crossing',
  lay: 'Opens a crossing for tomorrow',
  force: 'Goes further, at the cost of disorder',
  retreat: 'Gets clear of the enemy',
  stand: 'Keeps the ground',
  advance: 'Follows up the attack',
  transfer: 'Puts the leader where he is needed',
  'grand-assault': 'Gives the assault its best chance',
};

export function planSummary(
  { scenario, view }: { scenario: Scenario; view: View },
  plan: readonly Action[],
): PlanSummary {
  const names = namesOf(scenario);
  const { aims, gain } = aimsOf(scenario, view, plan);
  // A march that scores needs no lesser excuse.
  const reasons = reasonsFor(
    aims.filter(({ kind }) => gain <= 0 || (kind !== 'nears' && kind !== 'covers')),
    names.area,
  );
  if (gain > 0) reasons.splice(Math.min(1, reasons.length), 0, { words: `Worth ${gain} VP as things stand` });

  const moves = plan.filter((action) => action.type === 'move').filter(({ path }) => path.length > 1);
  const attacks = plan.filter((action) => action.type === 'attack');
  const goals = unique(moves.map(goalOf));
  const movers = moves.length > 2 ? count(moves.length, 'unit') : names.units(moves.map(({ unit }) => unit));
  const forced = plan.flatMap((action) => (action.type === 'force' ? action.unit : []));
  const stays = plan.some(({ type }) => type === 'move' || type === 'halt');
  if (stays && moves.length + reasons.length === 0) reasons.push({ words: 'Keeps its ground' });
  const allForced = moves.length > 0 && moves.every(({ unit }) => forced.includes(unit));
  const others = forced.filter((id) => !allForced || !moves.some(({ unit }) => unit === id));
  const whole = aimsIn(
    moves.length > 0 &&
      `${allForced ? 'force the march of' : 'march'} ${movers}${goals.length === 1 ? ` to ${names.area(lastOf(goals))}` : ''}`,
    ...attacks.map(({ unit, target }) => `attack ${names.area(target)} with ${names.unit(unit)}`),
    others.length > 0 && `force the march of ${names.units(others)}`,
  );
  return {
    reasons: [
      ...reasons,
      ...unique(plan.flatMap(({ type }) => PURPOSES[type] ?? [])).map((words) => ({ words })),
    ],
    // Before the roll, the marches are only a sketch.
    gist: plan.length < 2 ? null : planWords(whole && (view.march ? whole : `on an average roll, ${whole}`)),
    drawn:
      plan.length < 2
        ? []
        : [
            ...moves.map(({ path }) => following('', { path, tone: view.active })),
            ...attacks.map(({ path, target }) =>
              following('', { path: [...path, target], tone: 'attack' }, { hatched: [target] }),
            ),
          ],
    ordered: false,
  };
}
