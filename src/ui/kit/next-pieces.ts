import type { AreaId } from '../../engine/map';
import { once } from '../../engine/once';
import type { Panel } from './panel';
import type { Selection } from './panel-props';
import type { PanelContext } from './sheet-panel';

/** The selection that a view opens with, until the player makes one of his own. */
export const UNTOUCHED = {};

/**
 * The orders sheet, with the moves of the pieces that come next already marked, so that they need no picking.
 * Any other tap, and one on pieces that are `waiting` for orders of their own, does what it always does.
 */
export function withMovesOf<Action, S extends Selection>(
  { select }: PanelContext<Action, S>,
  orders: Panel,
  waiting: readonly AreaId[],
  movesOfNext: () => Panel,
): Panel {
  const next = once(movesOfNext);
  const marks = once(() => next().scene?.marks ?? []);
  return {
    ...orders,
    costs: true,
    get scene() {
      return { ...orders.scene, marks: marks() };
    },
    onTap(area) {
      if (marks().some((mark) => mark.area === area && !waiting.includes(area))) next().onTap?.(area);
      else select({ area: area ?? undefined });
    },
  };
}
