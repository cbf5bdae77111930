import { sum, unique } from '../../../engine/lists';
import { type AreaId, goalOf } from '../../../engine/map';
import type { Action, Move } from '../rules/actions';
import { holdsEnemy } from '../rules/move-refusal';
import { count, listOf } from '../../../ui/common/words';
import { aimsIn, planWords } from '../../../ui/kit/proposal';
import type { PanelProps } from './panel-props';

/** Any more would not fit on a line or two. */
const MOST_PLACES = 2;

const blocksIn = (moves: readonly Move[]) => sum(moves, ({ orders }) => orders.length);

/** What a plan's orders add up to, or null if its first is all there is. */
export function planSummary({ names, view }: PanelProps, plan: readonly Action[]): string | null {
  const orders = plan.filter(({ type }) => type === 'move' || type === 'entrench' || type === 'raid');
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
    ...attacked.map((area) => `attack ${names.area(area)} with ${count(attackers(area), 'block')}`),
    marches.length > 0 && `move ${count(blocksIn(marches), 'block')}${whither}`,
    given('entrench') > 0 && `dig in with ${count(given('entrench'), 'block')}`,
    given('raid') > 0 && `send ${count(given('raid'), 'block')} raiding`,
  );
  return planWords(aims);
}
