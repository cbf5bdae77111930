import { type Entry, happeningsOf } from './chronicle';
import { at, lastOf } from './lists';
import { type Reports, reportTo } from './referee';
import type { Ruleset, RulesetTypes } from './ruleset';
import { type BySeat, type Seat, seatsIn } from './seat';

/** Whose eyes a finished game is seen through. */
export type Eyes = Seat | 'both';

/** The game at a change of hands, and what had happened since the last. */
export interface Frame<T extends RulesetTypes> {
  views: BySeat<T['view']>;
  events: BySeat<T['event'][]> & { both: T['event'][] };
}

export const eventsIn = <T extends RulesetTypes>({ events }: Frame<T>, eyes: Eyes) => events[eyes] ?? [];

/** With the fog lifted it is the first seat's, to which the others' add their secrets. */
export const viewIn = <T extends RulesetTypes>({ views }: Frame<T>, eyes: Eyes) =>
  (eyes !== 'both' && views[eyes]) || views.union;

export function framesOf<T extends RulesetTypes>(
  rules: Ruleset<T>,
  chronicle: readonly Entry<T>[],
): Frame<T>[] {
  const frames: Frame<T>[] = [];
  let events: Frame<T>['events'] = { union: [], confederate: [], both: [] };
  for (const { reports, views } of happeningsOf(chronicle)) {
    for (const seat of seatsIn(reports)) (events[seat] ??= []).push(...reportTo(reports, seat));
    events.both.push(...together(rules, reports));
    if (!views || events.both.length === 0) continue;
    const seen = JSON.parse(views) as Frame<T>['views'];
    // The device changes hands for the secret picks, but a battle is told whole.
    if (rules.midBattle(seen.union) && !seen.union.result) continue;
    frames.push({ views: seen, events });
    events = { union: [], confederate: [], both: [] };
  }
  return frames;
}

/** The same for every seat that is told an event. It goes by value, since a stored report shares no objects. */
export const eventKey = <T extends RulesetTypes>({ hints }: Ruleset<T>, event: T['event']) =>
  JSON.stringify(hints.commonPart?.(event) ?? event);

/** Several seats' secret events as one list, in an order that fits each. One that several were told is there once. */
function merged<T extends RulesetTypes>(rules: Ruleset<T>, lists: readonly T['event'][][]): T['event'][] {
  let queues = lists.map((list) => list.map((event) => ({ event, text: eventKey(rules, event) })));
  const events: T['event'][] = [];
  for (;;) {
    const heads = queues.flatMap((queue) => queue.slice(0, 1));
    if (heads.length === 0) return events;
    const isDue = (text: string) =>
      queues.every((queue) => queue.findIndex((each) => each.text === text) <= 0);
    const next = heads.find(({ text }) => isDue(text)) ?? at(heads, 0);
    events.push(next.event);
    queues = queues.map((queue) => (queue[0]?.text === next.text ? queue.slice(1) : queue));
  }
}

/** Every event as its own seat saw it. What the table saw is in every report, and keeps them in step. */
function together<T extends RulesetTypes>(rules: Ruleset<T>, reports: Reports<T>): T['event'][] {
  const seats = seatsIn(reports);
  const untold = seats.map((seat) => [...reportTo(reports, seat)]);
  const secretsOf = (left: T['event'][]) => {
    const open = left.findIndex((event) => rules.witness(event, 'table') !== null);
    return left.splice(0, open < 0 ? left.length : open);
  };
  const events: T['event'][] = [];
  for (;;) {
    events.push(...merged(rules, untold.map(secretsOf)));
    const versions = untold.flatMap((left) => left.splice(0, 1));
    if (versions.length < seats.length) return events;
    events.push(
      versions.find((event, index) => (event.seat ?? event.side) === seats[index]) ?? lastOf(versions),
    );
  }
}

/** The frame at the start, and then the one at the end of each turn that was played. */
export function turnEnds<T extends RulesetTypes>(frames: readonly Frame<T>[]): Frame<T>[] {
  return frames.filter(
    ({ views }, index) =>
      index === frames.length - 1 || views.union.turn !== frames[index - 1]?.views.union.turn,
  );
}
