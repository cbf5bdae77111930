import { unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Side } from '../../../../engine/side';
import { listOf } from '../../../../engine/words';
import type { Event, EventOf } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';
import type { DepartmentId, Id, View } from '../../rules/state';
import type { Names } from '../names';
import { narrate } from '../narrate';
import { type Period, placesOf } from './period';

export type Kind = 'Action' | 'Intelligence' | 'Dispatch' | 'Forces' | 'Production' | 'Points';

/** One line of a report. */
export interface Item {
  kind: Kind;
  /** The heaviest is first. */
  weight: number;
  side: Side | null;
  /** In bold, before the text. */
  lead?: string;
  text: string;
  areas: readonly AreaId[];
  /** What it scored, and for whom. */
  points?: { side: Side; points: number };
  /** A fight or a siege, whose working can be opened. */
  working?: Event;
  /** A force or a squadron that wants an order. */
  piece?: Id;
  /** A city that changed hands shares a line with the fight or the march that brought it about. */
  conquest?: 'city' | 'cause';
  /** A request, which can be answered. */
  asks?: { department: DepartmentId; to: DepartmentId };
}

/** A line of less weight than this is routine. */
export const NOTABLE = 20;
export const ROUTINE = 10;

/** What a report is written from. */
export interface Source extends Period {
  scenario: Scenario;
  names: Names;
  view: View;
  /** Null for the table. */
  side: Side | null;
  log: readonly Event[];
}

/** The line of events that the log would tell in one sentence. */
export function itemOf({ scenario, view }: Source, kind: Kind, weight: number, ...run: Event[]): Item {
  const lines = narrate(scenario, run, view.viewer);
  const areas = unique(run.flatMap((event) => placesOf(scenario, view, event)).reverse());
  return { kind, weight, side: lines[0]?.side ?? null, text: lines.map(({ text }) => text).join(' '), areas };
}

/** The last event with each key. */
export const latestBy = <E>(events: readonly E[], keyOf: (event: E) => unknown): E[] => [
  ...new Map(events.map((event) => [keyOf(event), event])).values(),
];

const MOST_LISTED = 3;

export function fewOf(things: readonly string[]): string {
  const more = things.length - MOST_LISTED;
  return listOf(more > 1 ? [...things.slice(0, MOST_LISTED), `${more} more`] : things);
}

export function pointsIn(scored: readonly EventOf<'scored'>[]): Item['points'] {
  const side = scored[0]?.side;
  return side ? { side, points: scored.reduce((all, { points }) => all + points, 0) } : undefined;
}
