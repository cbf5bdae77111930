import type { Event } from '../rules/events';
import { ownBlock, type View } from '../rules/view';
import { UNTOUCHED } from '../../../ui/kit/next-pieces';
import type { Selection } from './panel-props';

/** After a probe, a change of leader or a failed screen, the player has more to do in the same place. */
export function carriedOver(view: View, latest: readonly Event[]): Selection {
  if (view.step !== 'orders') return {};
  for (const event of latest) {
    if (
      (event.type === 'screened' || event.type === 'dummy-found') &&
      view.own.some(({ area, onward }) => area === event.area && onward > 0)
    ) {
      return { area: event.area };
    }
    const own = event.type === 'probed' ? event.own : event;
    const stays =
      event.type === 'probed' ||
      event.type === 'probe-failed' ||
      event.type === 'reported' ||
      (event.type === 'leader-moved' && latest.length === 1);
    if (stays && own && 'block' in own) return { area: ownBlock(view, own.block)?.area };
  }
  return UNTOUCHED;
}
