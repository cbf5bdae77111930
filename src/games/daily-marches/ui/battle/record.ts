import type { Event, EventOf } from '../../rules/events';

/** A combat, or an assault that never went in, with the march or the rolls that led to it and what came of it. */
export interface Battle {
  opened: EventOf<'combat'> | EventOf<'assault'>;
  before: readonly Event[];
  after: readonly Event[];
}

export const isBattle = (event: Event): event is Battle['opened'] =>
  event.type === 'combat' || (event.type === 'assault' && event.attackers.length === 0);

const leadsUp = (event: Event, { attack }: EventOf<'combat'>) =>
  (event.type === 'moved' && attack.attackers.includes(event.unit)) ||
  event.type === 'grand-assault' ||
  (event.type === 'assault' && !isBattle(event));

const AFTERMATH: readonly Event['type'][] = [
  'destroyed',
  'transferred',
  'razed',
  'surrendered',
  'advanced',
  'captured',
  'revealed',
  'searched',
];

const follows = (event: Event) =>
  event.type === 'stood' || event.type === 'retreated'
    ? event.kind !== 'cavalry'
    : AFTERMATH.includes(event.type);

export function battleIn(events: readonly Event[], opened: Event | null | undefined): Battle | null {
  if (!opened || !isBattle(opened) || !events.includes(opened)) return null;
  if (opened.type === 'assault') return { opened, before: [], after: [] };
  const index = events.indexOf(opened);
  const [earlier, later] = [events.slice(0, index), events.slice(index + 1)];
  const end = later.findIndex((event) => !follows(event));
  return {
    opened,
    before: earlier.slice(earlier.findLastIndex((event) => !leadsUp(event, opened)) + 1),
    after: end < 0 ? later : later.slice(0, end),
  };
}
