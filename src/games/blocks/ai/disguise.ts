// What keeps a watcher from reading the computer's blocks by the way that it moves them.
import type { Dice } from '../../../engine/dice';
import { at, lastOf } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { refusal } from '../rules/refusal';
import type { Scenario } from '../rules/scenario';
import { isDummy } from '../rules/state';
import { ownBlock, type View } from '../rules/view';

/** Where the enemy sees an order begin and end. Null for an attack, or anything else whose place in the turn matters. */
function seenAs(view: View, action: Action): [number, number] | null {
  if (action.type === 'deploy') return [action.area, action.area];
  if (action.type === 'move') {
    const to = lastOf(action.path);
    return view.stacks[enemyOf(view.active)][to] ? null : [at(action.path, 0), to];
  }
  const block = (action.type === 'entrench' || action.type === 'raid') && ownBlock(view, action.block);
  return block ? [block.area, action.type === 'raid' ? -2 : -1] : null;
}

/** Plans list the strongest block first and dummies last. Given area by area, their order tells a watcher nothing. */
export function disguised(view: View, actions: readonly Action[]): Action[] {
  const quiet = actions
    .flatMap((action) => {
      const seen = seenAs(view, action);
      return seen ? { action, seen } : [];
    })
    .sort((a, b) => a.seen[0] - b.seen[0] || a.seen[1] - b.seen[1]);
  let next = 0;
  return actions.map((action) => (seenAs(view, action) ? at(quiet, next++).action : action));
}

/** Half of the dummies that could march with real blocks do, or a watcher would learn that a column is always real. */
export function withDummiesAlong(scenario: Scenario, view: View, plan: Action[], dice: Dice): Action[] {
  let actions = plan;
  for (const { id: block } of view.own.filter(isDummy)) {
    const joined = actions.map((action): Action | null => {
      if (action.type !== 'move' || action.orders.every(({ order }) => order === 'feint')) return null;
      const along: Action = { ...action, orders: [...action.orders, { block, order: 'feint' }] };
      return refusal(scenario, view, along) === null ? along : null;
    });
    const column = joined.findIndex((action) => action !== null);
    if (column < 0 || dice.draw(2) === 0) continue;
    actions = actions.flatMap((action, index): Action | [] => {
      if (index === column) return joined[index] ?? action;
      if (action.type !== 'move') return action.type === 'entrench' && action.block === block ? [] : action;
      const orders = action.orders.filter((each) => each.block !== block);
      return orders.length > 0 ? { ...action, orders } : [];
    });
  }
  return actions;
}
