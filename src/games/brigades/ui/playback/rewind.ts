// Earlier moments of a battle, from the present view and the log.
import { at } from '../../../../engine/lists';
import type { Frame } from '../../../../engine/replay';
import { bySide, enemyOf, type Side } from '../../../../engine/side';
import type { BrigadeTypes } from '../../rules';
import type { Event } from '../../rules/events';
import type { View } from '../../rules/state';

export interface Half {
  side: Side;
  turn: number;
  /** Where its events begin in the log. */
  start: number;
  events: readonly Event[];
}

export function halvesIn(log: readonly Event[]): Half[] {
  const starts = log.flatMap(({ type }, index) => (type === 'half-turn' ? index : []));
  return starts.map((start, nth) => {
    const { side, turn } = at(log, start);
    return { side, turn, start, events: log.slice(start, starts[nth + 1]) };
  });
}

/** The view before its `latest` events. It is good for drawing and for the score, but keeps today's orders. */
export function rewound(view: View, latest: readonly Event[]): View {
  const [units, keys, divisions, corps] = [
    [...view.units],
    [...view.keys],
    [...view.divisions],
    [...view.corps],
  ];
  let { turn, side, result } = view;
  for (const event of [...latest].reverse()) {
    for (const unit of event.was) units[unit.id] = unit;
    if (event.type === 'result') result = null;
    else if (event.type === 'half-ended') ({ turn, side } = event);
    else if (event.type === 'key' || event.type === 'foothold') {
      const key = at(keys, event.sector);
      keys[event.sector] =
        event.type === 'key'
          ? { ...key, holder: enemyOf(event.side) }
          : { ...key, footholds: key.footholds - 1 };
    } else if (event.type === 'leader-hit' && event.falls) {
      const { leader } = event;
      if ('corps' in leader) corps[leader.corps] = { ...at(corps, leader.corps), returns: 0 };
      else divisions[leader.division] = { ...at(divisions, leader.division), returns: 0 };
    }
  }
  return { ...view, turn, side, result, units, keys, divisions, corps };
}

/** A replay: the armies as they began, and then each half turn, though "Play on" made several in one action. */
export function splitFrames(frames: readonly Frame<BrigadeTypes>[]): Frame<BrigadeTypes>[] {
  return frames.flatMap(({ views, events: { both } }, nth) => {
    const starts = halvesIn(both).map(({ start }) => start);
    const ends = [...starts.slice(nth === 0 ? 0 : 1), both.length];
    return ends.map((end, place) => {
      const events = both.slice(ends[place - 1] ?? 0, end);
      return {
        views: bySide((side) => rewound(views[side], both.slice(end))),
        events: { ...bySide(() => events), both: events },
      };
    });
  });
}
