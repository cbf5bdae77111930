import { timesIn, unique } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { markersOf } from '../rules/spending';
import { letterOf } from '../rules/state';
import { count, listOf } from '../../../ui/common/words';
import { aimsIn, planWords } from '../../../ui/kit/proposal';
import type { Names } from './names';
import type { PanelProps } from './panel-props';

const SPARES = 'Spare markers may follow, so that the enemy runs out first; those not needed are discarded.';

/** A plan for markers that does not end in a pass leaves the count open until the enemy has placed his. */
export function planSummary({ names, board }: PanelProps, plan: readonly Action[]): string | null {
  const aims = aimsOf(names, plan);
  if (plan.at(-1)?.type !== 'marker') return planWords(aims);
  if (aims) return `For now, ${aims}. ${SPARES}`;
  const [own, enemy] = [markersOf(board, board.active), markersOf(board, enemyOf(board.active))];
  return `You have ${count(own, 'marker')} down, and the enemy ${enemy}. ${SPARES}`;
}

/** What a plan adds up to, or null if its first action is all there is. Moves are planned one at a time. */
function aimsOf(names: Names, plan: readonly Action[]): string | null {
  const steps = plan.filter(({ type }) => type !== 'pass');
  if (steps.length < 2) return null;

  const marked = steps.flatMap((step) => (step.type === 'marker' ? step.army : []));
  const armies = unique(marked).map((army) =>
    timesIn(marked, army) > 1 ? `${letterOf(army)} (${timesIn(marked, army)})` : letterOf(army),
  );
  const closed = steps.flatMap((step) => (step.type === 'remove-depot' ? names.area(step.area) : []));
  const raised = steps.flatMap((step) => (step.type === 'raise' ? names.area(step.area) : []));
  const given = (wanted: Action['type']) => steps.filter(({ type }) => type === wanted).length;
  return aimsIn(
    marked.length > 0 &&
      `place ${count(marked.length, 'marker')} on ${armies.length > 1 ? 'armies' : 'army'} ${listOf(armies)}`,
    closed.length > 0 && `close the depots at ${listOf(closed)}`,
    raised.length > 0 && `raise ${raised.length > 1 ? 'armies' : 'an army'} at ${listOf(raised)}`,
    given('reinforce') > 0 && 'reinforce',
    given('assign') > 0 && `post ${count(given('assign'), 'commander')}`,
    given('garrison') > 0 && `leave ${count(given('garrison'), 'garrison')}`,
    given('recall') > 0 && `take back ${count(given('recall'), 'garrison')}`,
  );
}
