import { at, lastOf } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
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
