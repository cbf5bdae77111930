import { sum, unique } from '../../../engine/lists';
import { type AreaId, goalOf } from '../../../engine/map';
import type { Action, Move } from '../rules/actions';
import { aimsOf, resupplied } from '../rules/aims';
import { holdsEnemy } from '../rules/move-refusal';
import { count, listOf } from '../../../ui/common/words';
import { aimsIn, type PlanSummary, planWords } from '../../../ui/kit/proposal';
import { reasonsFor } from '../../../ui/kit/reasons';
import { describeAction } from './describe-action';
import type { PanelProps } from './panel-props';

/** Any more would not fit on a line or two. */
const MOST_PLACES = 2;

const blocksIn = (moves: readonly Move[]) => sum(moves, ({ orders }) => orders.length);

/** The steps that have a place on the map. */
const ORDERS: readonly Action['type'][] = ['move', 'entrench', 'raid', 'probe', 'bridge', 'deploy'];

/** For steps that win no ground. */
const PURPOSES: Partial<Record<Action['type'], string>> = {
  raid: 'Strikes at the enemy’s supplies',
  replace: 'Builds up your weakened blocks',
  reinforce: 'Builds up your blocks',
  draft: 'Strengthens your army, at a garrison’s expense',
};

export function planSummary(context: PanelProps, plan: readonly Action[]): PlanSummary {
  const { scenario, names, view } = context;
  const orders = plan.filter(({ type }) => ORDERS.includes(type));
  const aims = reasonsFor(aimsOf(scenario, view, plan, context.log), names.area);
  const fed = resupplied(scenario, view, plan);
  const purposes = unique(plan.flatMap(({ type }) => PURPOSES[type] ?? []));
  if (fed.length > 0) aims.splice(1, 0, { words: `Brings ${names.blocks(fed)} back into supply` });
  return {
    reasons: [...aims, ...purposes.map((words) => ({ words }))],
    gist: gistOf(context, plan, orders),
    drawn: orders.map((order) => describeAction(context, order)),
    // Only these can find something out, and so change what follows.
    ordered: orders.some(
      (order) => order.type === 'probe' || (order.type === 'move' && holdsEnemy(view, goalOf(order))),
    ),
  };
}

/** What a plan's orders add up to, or null if its first is all there is. */
function gistOf(
  { names, view }: PanelProps,
  plan: readonly Action[],
  orders: readonly Action[],
): string | null {
  if (orders.every((order) => order === plan[0])) return null;

  const moves = orders.filter((order) => order.type === 'move');
  const goals = unique(moves.map(goalOf));
  const attacked = goals.filter((area) => holdsEnemy(view, area));
  const marches = moves.filter((move) => !attacked.includes(goalOf(move)));
  const camps = unique(marches.map(goalOf));
  // Blocks that have already gone in are part of the attack.
  const attackers = (area: AreaId) =>
    (view.stacks[view.active][area] ?? 0) + blocksIn(moves.filter((move) => goalOf(move) === area));
  const given = (wanted: Action['type']) => orders.filter(({ type }) => type === wanted).length;

  const whither = attacked.length + camps.length <= MOST_PLACES ? ` to ${listOf(camps.map(names.area))}` : '';
  const aims = aimsIn(
    given('deploy') > 0 && `place ${count(given('deploy'), 'block')}`,
    given('probe') > 0 && `make ${count(given('probe'), 'probe')}`,
    given('bridge') > 0 && 'lay a pontoon',
    ...attacked.map((area) => `attack ${names.area(area)} with ${count(attackers(area), 'block')}`),
    marches.length > 0 && `move ${count(blocksIn(marches), 'block')}${whither}`,
    given('entrench') > 0 && `dig in with ${count(given('entrench'), 'block')}`,
    given('raid') > 0 && `send ${count(given('raid'), 'block')} raiding`,
    plan.some(({ type }) => type === 'end-orders') && 'end your orders',
  );
  return planWords(aims);
}
