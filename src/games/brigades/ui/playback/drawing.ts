// What some events add to the map.
import { lastOf, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf, type Side } from '../../../../engine/side';
import { capitalised } from '../../../../ui/common/words';
import type { Arrow, Battle } from '../../../../ui/map/scene';
import type { ChargeResult, Event } from '../../rules/events';
import type { Scenario, UnitId } from '../../rules/scenario';
import { costOf, placesOf, weightOf } from '../narrate';

export type Effects = Pick<Battle, 'fire' | 'charges' | 'callouts' | 'glide'>;
type Callout = NonNullable<Battle['callouts']>[number];

/** Fire of this many points is drawn at its heaviest. */
const HEAVY_FIRE = 16;
/** More would lie over each other on a phone. */
const MOST_CALLOUTS = 3;

export const CHARGE_NAMES: Record<ChargeResult, string> = {
  'swept-away': 'Swept away',
  'driven-back': 'Driven back',
  'hard-pressed': 'Hard pressed',
  checked: 'Checked',
  faltered: 'Faltered',
  repulsed: 'Repulsed',
};

function calloutsOf(event: Event): Callout[] {
  const { side } = event;
  const over = (area: AreaId, text: string, whose: Side = side) => [
    { area, text: capitalised(text), side: whose },
  ];
  switch (event.type) {
    case 'fire':
      if (event.result === 'nothing') return [];
      return over(event.area, event.lost > 0 ? `−${event.lost}` : event.result, enemyOf(side));
    case 'charge': {
      const won = event.result === 'hard-pressed' || event.taken;
      const loser = won ? enemyOf(side) : side;
      const lost = costOf(event, loser) > 0 ? ` −${costOf(event, loser)}` : '';
      return over(won ? event.area : (event.from[0] ?? event.area), CHARGE_NAMES[event.result] + lost, loser);
    }
    case 'manoeuvre': {
      const { lost, result, hangsBack, rallies, path } = event;
      const text = lost > 0 ? `${result} −${lost}` : rallies ? 'rallies' : hangsBack && 'hangs back';
      return text ? over(lastOf(path), text) : [];
    }
    case 'unit-lost':
      return over(event.area, event.how);
    case 'leader-hit':
      return event.falls ? over(event.area, 'leader falls') : [];
    default:
      return [];
  }
}

const heaviestFirst = (events: readonly Event[]) => [...events].sort((a, b) => weightOf(b) - weightOf(a));

/** Of many rolls, only the fire that did something is drawn. An area has one callout, for its gravest event. */
export function effectsOf(events: readonly Event[]): Required<Omit<Effects, 'glide'>> {
  const callouts = heaviestFirst(events).flatMap(calloutsOf);
  return {
    fire: events.flatMap((event) => {
      if (event.type !== 'fire' || (event.result === 'nothing' && events.length > 1)) return [];
      const from = unique(event.firers.map(({ area }) => area));
      return { side: event.side, from, to: event.area, strength: Math.min(1, event.points / HEAVY_FIRE) };
    }),
    charges: events.flatMap((event) =>
      event.type === 'charge' ? event.from.map((from) => ({ side: event.side, from, to: event.area })) : [],
    ),
    callouts: callouts
      .filter((one) => one === callouts.find(({ area }) => area === one.area))
      .slice(0, MOST_CALLOUTS),
  };
}

/** The way that each unit went, for its glide. */
export function pathsOf(events: readonly Event[]): Map<UnitId, AreaId[]> {
  const paths = new Map<UnitId, AreaId[]>();
  for (const event of events)
    if ('path' in event)
      paths.set(event.unit, [...(paths.get(event.unit)?.slice(0, -1) ?? []), ...event.path]);
  return paths;
}

/** One arrow for each way that brigades went. */
export function trailsOf(events: readonly Event[]): Arrow[] {
  const arrows = events.flatMap((event) =>
    'path' in event && event.type !== 'guns-move' && event.path.length > 1
      ? { path: event.path, tone: event.side, faint: true }
      : [],
  );
  return [...new Map(arrows.map((arrow) => [arrow.path.join(), arrow])).values()];
}

/** What the camera must hold: the charges, if there are any. Distant guns are left out, or a phone would show the whole field. */
export function focusOf(scenario: Scenario, events: readonly Event[]): AreaId[] {
  const charges = events.filter(({ type }) => type === 'charge');
  const chief =
    [charges, events.filter((event) => weightOf(event) > 1), events].find(({ length }) => length > 0) ?? [];
  return unique(
    chief.flatMap((event) => [
      ...placesOf(scenario, event),
      ...(event.type === 'fire' ? event.firers.flatMap(({ area, range }) => (range <= 1 ? area : [])) : []),
    ]),
  );
}
