import { type Reports, reportTo } from './referee';
import type { RulesetTypes } from './ruleset';
import type { Sealed } from './sealed';
import type { Seat, SeatOrTable } from './seat';

/** The mark of an answer that a seat's standing orders gave. Only that seat is shown it. */
export interface ByOrder {
  words: string | null;
  /** How many of its orders ahead were carried out or dropped. */
  used?: number;
}

export interface Happening<T extends RulesetTypes> {
  kind: 'happening';
  /** Who held the device for the action (nobody, at the start), and who needed it afterwards. */
  holder: SeatOrTable | null;
  next: SeatOrTable;
  /** The seat that acted. */
  by: Seat | null;
  reports: Reports<T>;
  /** Every seat's view at the end of a scene, so that a replay need never run the rules. As JSON text they are quick to load. */
  views: string | null;
  /** Nobody at the device chose it: the computer did, a standing order did, or there was no choice. */
  unbidden?: true;
  byOrder?: ByOrder;
  sealed?: Sealed<T>;
}

/** The chronicle only grows, so an undo is an entry that strikes out the last happening still standing. */
export type Entry<T extends RulesetTypes> = Happening<T> | { kind: 'undo' };

export function happeningsOf<T extends RulesetTypes>(chronicle: readonly Entry<T>[]): Happening<T>[] {
  const happenings: Happening<T>[] = [];
  for (const entry of chronicle) {
    if (entry.kind === 'undo') happenings.pop();
    else happenings.push(entry);
  }
  return happenings;
}

export function logFor<T extends RulesetTypes>(
  chronicle: readonly Entry<T>[],
  viewer: SeatOrTable,
): T['event'][] {
  return happeningsOf(chronicle).flatMap((happening) => reportTo(happening.reports, viewer));
}

/**
 * What a seat has not yet seen, in private or on the table. He missed the end of an action that took the device
 * from him, and the open actions of any seat that is not played `here`. A standing order answers without him.
 */
export function newsFor<T extends RulesetTypes>(
  chronicle: readonly Entry<T>[],
  seat: Seat,
  here: (seat: Seat) => boolean = () => true,
): T['event'][] {
  const happenings = happeningsOf(chronicle);
  const last = happenings.findLastIndex(({ holder, byOrder }) => holder === seat && !byOrder);
  const first = happenings[last]?.next === seat ? last + 1 : Math.max(last, 0);
  return happenings.slice(first).flatMap(({ holder, by, reports }) => {
    const watched = holder === 'table' && (!by || here(by));
    return watched ? unwatched(reportTo(reports, seat), reports.table) : reportTo(reports, seat);
  });
}

/** By value, since an event that has been through a file is no longer the same object in both reports. */
function unwatched<Event>(events: readonly Event[], watched: readonly Event[]): Event[] {
  const left = watched.map((event) => JSON.stringify(event));
  return events.filter((event) => {
    const index = left.indexOf(JSON.stringify(event));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** What a seat has seen happen, or would have, since a person last made a choice for it. */
export function sinceLastChoice<T extends RulesetTypes>(
  chronicle: readonly Entry<T>[],
  seat: Seat,
): T['event'][] {
  const happenings = happeningsOf(chronicle);
  const last = happenings.findLastIndex(({ by, unbidden }) => by === seat && !unbidden);
  return happenings.slice(last + 1).flatMap(({ reports }) => reportTo(reports, seat));
}
