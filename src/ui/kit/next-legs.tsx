// What a sheet offers to pieces that are on a long march.
import { Footprints, X } from 'lucide-preact';
import { at, lastOf } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Arrow } from '../map/scene';
import type { Control } from './Controls';
import type { Destination, Destinations } from './destinations';
import type { Selection } from './panel-props';
import type { PanelContext } from './sheet-panel';

/** This turn's move towards a destination. */
export interface NextLeg<Action> {
  action: Action;
  arrow: Arrow;
  /** "2 CAP", or "free". */
  cost: string;
  /** With this one. */
  turns: number;
  /** An attack, or anything else that should be read before it is done. */
  needsALook: boolean;
}

/** What a game says of its long marches. */
export interface Marches<Action, S> {
  destinations: Destinations;
  /** Who is on the march, and the selection that picks them. Null if they can take no order just now. */
  marchersOf: (destination: Destination) => { name: string; picked: S } | null;
  /** Worked out afresh, or why there is none. */
  nextLeg: (destination: Destination) => NextLeg<Action> | string;
}

/** The marches that could go on now: all of them, or those of the pieces in one `area`, which can also be given up. */
export function nextLegs<Action, S extends Selection>(
  { names, act, select, risks }: PanelContext<Action, S>,
  { destinations, marchersOf, nextLeg }: Marches<Action, S>,
  area?: AreaId,
) {
  const chips: Control<Action, S>[] = [];
  const arrows: Arrow[] = [];
  const barred: string[] = [];
  const waiting = destinations.list().filter((each) => area === undefined || each.area === area);
  for (const destination of waiting) {
    const marchers = marchersOf(destination);
    if (!marchers) continue;
    const leg = nextLeg(destination);
    const { to } = destination;
    const place = names.area(to);
    const key = 2 * at(destination.pieces, 0);
    if (typeof leg === 'string') barred.push(`${marchers.name} cannot go on to ${place}. ${leg}`);
    else {
      const { action, arrow, cost, turns } = leg;
      // A road that has grown longer is shown before it is taken, and so is a leg that would be warned of.
      const asks = leg.needsALook || turns > destination.turns;
      const onClick = (): void => {
        if (asks || risks?.of([action])?.warnings().length) return select({ ...marchers.picked, target: to });
        const stop = lastOf(arrow.path);
        if (stop !== to) destinations.noteLeg({ ...destination, area: stop, turns: turns - 1 });
        act(action);
      };
      const words = area === undefined ? `${marchers.name} on` : 'On';
      arrows.push(arrow);
      chips.push({
        key,
        icon: Footprints,
        label: `${words} to ${place}${asks ? '…' : ` · ${cost}`}`,
        onClick,
      });
    }
    if (area !== undefined || typeof leg === 'string')
      chips.push({
        key: key + 1,
        icon: X,
        label: `Give up ${place}`,
        onClick: () => destinations.giveUp(destination),
      });
  }
  // At the foot, a sheet's news cannot push it out of sight.
  const footer = barred.length > 0 && <p class="note attack-ink">{barred.join(' ')}</p>;
  return { chips, arrows, footer, warning: barred.join(' ') };
}
