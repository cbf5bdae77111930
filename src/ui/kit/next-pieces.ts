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

/** Lets any waiting pieces be dragged from under this panel. If they are the open ones, the `kept` choices hold. */
export function withDrags<Props extends { selection: Selection }>(
  context: Props,
  panel: Panel,
  movesAt: (context: Props, area: AreaId) => Panel,
  kept: readonly (keyof Props['selection'])[],
): Panel {
  const selection: Props['selection'] = context.selection;
  function panelAt(area: AreaId) {
    const choices = area === selection.area ? kept.map((key) => [key, selection[key]] as const) : [];
    return movesAt({ ...context, selection: { ...Object.fromEntries(choices), area } }, area);
  }
  // Spreading it would work out its marks, which wait for the next frame.
  return Object.assign(panel, { panelAt });
}
