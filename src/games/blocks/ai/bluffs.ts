// Dummies go where a corps would be most feared or most wanted, and where there is none.
import type { Dice } from '../../../engine/dice';
import { at, best } from '../../../engine/lists';
import { type AreaId, goalOf } from '../../../engine/map';
import type { Action } from '../rules/actions';
import { movesFor } from '../rules/marches';
import { isDummy } from '../rules/state';
import type { View } from '../rules/view';
import type { Board } from './board';
import { PACE, STEADILY } from './marching';
import { linksToEnemy } from './options';

/** What a post is worth if friends are there already, and if the enemy is next door and can look. */
const [CROWDED, OVERLOOKED] = [0.4, 0.6];

/** The pieces must stand where the plan leaves them. Feints are shuffled in, so that their place tells nothing. */
export function withBluffs(board: Board, view: View, orders: readonly Action[], dice: Dice): Action[] {
  const { scenario, mover, waiter, interest } = board;
  const actions = [...orders];
  const posts: AreaId[] = [];
  const worth = (area: AreaId) => {
    const links = linksToEnemy(board, area);
    const stakes = 1 + at(interest[mover.side], area) + at(interest[waiter.side], area);
    const crowded = mover.campAt[area] || posts.includes(area) ? CROWDED : 1;
    const noticed = STEADILY[Math.max(0, links - PACE)] ?? 0;
    return stakes * noticed * crowded * (links <= 1 ? OVERLOOKED : 1) * (1 + dice.draw(12) / 60);
  };
  for (const dummy of view.own.filter((block) => isDummy(block) && block.status === 'afield')) {
    const marches = movesFor(scenario, view, [dummy]);
    const post = best([dummy.area, ...marches.map(goalOf)], worth) ?? dummy.area;
    const march = marches.find((each) => goalOf(each) === post);
    posts.push(post);
    if (march) actions.splice(dice.draw(Math.max(1, actions.length)), 0, march);
  }
  return actions;
}
