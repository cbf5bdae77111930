// Which events a report covers, and what belongs with each.
import { unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Event, EventOf } from '../../rules/events';
import { holderOf, type Scenario } from '../../rules/scenario';
import type { View } from '../../rules/state';

export interface Period {
  /** Both are 0 until a turn has been played. */
  first: number;
  last: number;
  events: Event[];
}

/** Every turn that has been played, or begun, since the viewer was last asked for orders. */
export function periodOf({ viewer, turn, board, result }: View, log: readonly Event[]): Period {
  const last = board.fighting || (result && !result.resigned) ? turn : turn - 1;
  const carried = ofType(log, 'turn').filter(({ carrying }) => carrying.some((seat) => seat === viewer));
  let first = last;
  while (carried.some((event) => event.turn === first)) first -= 1;
  // The warning of winter belongs to the turn that is beginning.
  const isIn = (event: Event) =>
    event.type === 'winter-coming' ? event.turn > last : event.turn >= first && event.turn <= last;
  return { first, last, events: log.filter(isIn) };
}

export const ofType = <Type extends Event['type']>(events: readonly Event[], ...types: Type[]) =>
  events.filter((event): event is EventOf<Type> => types.some((type) => type === event.type));

const SEQUELS: readonly Event['type'][] = [
  'decided',
  'retreated',
  'surrendered',
  'scored',
  'promoted',
  'replaced',
];

/** What came of a battle, a fight of ships or a surrender: the events that follow straight on it. */
export function sequelOf(events: readonly Event[], cause: Event & { area: AreaId }): Event[] {
  const after = events.slice(events.indexOf(cause) + 1).filter(({ type }) => type !== 'recalled');
  const end = after.findIndex(
    (event) =>
      !SEQUELS.includes(event.type) ||
      (event.type === 'retreated' ? !event.beaten : 'area' in event && event.area !== cause.area),
  );
  return end < 0 ? after : after.slice(0, end);
}

/** Where to look for an event. One that happened nowhere in particular shows the viewer's own troops. */
export function placesOf(scenario: Scenario, view: View, event: Event): readonly AreaId[] {
  if (event.type === 'kentucky') return scenario.kentucky?.areas ?? [];
  if (event.type === 'missouri') return scenario.missouri;
  if (event.type === 'vedettes') return [event.facing];
  if (event.type === 'left-to-raid') return [event.target, event.area];
  if (event.type === 'dispatch') {
    const { message, answer, forces } = event.dispatch;
    const said = [message, answer?.message].flatMap((each) => each?.area ?? []);
    if (said.length + forces.length > 0) return said.length > 0 ? said : forces.map(({ area }) => area);
  }
  if ('area' in event && event.area !== null) return [event.area];
  if (event.type === 'emergency')
    return scenario.cities.filter((city) => holderOf(scenario, view.board, city) === event.side);
  return view.forces.length > 0 ? unique(view.forces.map(({ area }) => area)) : scenario.cities;
}
