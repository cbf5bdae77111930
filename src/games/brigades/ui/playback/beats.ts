// Cuts a half turn into the beats of its scene.
import { groupBy, lastOf, sum } from '../../../../engine/lists';
import { GRAVE, placesOf, weightOf } from '../narrate';
import type { Event } from '../../rules/events';
import type { Scenario } from '../../rules/scenario';

export interface Beat {
  title: string;
  /** What it draws and tells. */
  events: readonly Event[];
  /** How many of the half turn's events have happened on the map. */
  done: number;
  /** It shows where the events are about to happen, and nothing of how they end. */
  ahead?: true;
  ms: number;
}

const MS = { ahead: 650, moves: 1400, fire: 1400, charge: 1900, grave: 1400 };
/** A crowded half turn is hurried towards this, but no beat so much that it cannot be read. */
const SCENE_MS = 11_000;
const MOST_HURRY = 0.6;

type Run = Pick<Beat, 'title' | 'done'> & { kind: 'moves' | 'fire' | 'charge'; events: Event[] };

/** The moves; each side's fire, by sector so that a phone can show it; and each charge with what followed. */
function runsOf({ sectorOf }: Scenario, events: readonly Event[]): Run[] {
  const runs: Run[] = [{ kind: 'moves', title: 'Manoeuvre', events: [], done: 0 }];
  let volley = '';
  for (const event of events) {
    if (event.type === 'half-ended') break;
    const { done } = lastOf(runs);
    if (event.type === 'charge')
      runs.push({ kind: 'charge', title: event.breakthrough ? 'Breakthrough' : 'Charge', events: [], done });
    if (event.type === 'fire' && volley !== `${event.side} ${sectorOf[event.area]}`) {
      volley = `${event.side} ${sectorOf[event.area]}`;
      runs.push({ kind: 'fire', title: 'Fire', events: [], done });
    }
    lastOf(runs).events.push(event);
    lastOf(runs).done += 1;
  }
  return runs;
}

const TITLES: Partial<Record<Event['type'], string>> = {
  manoeuvre: 'A brigade breaks',
  'unit-lost': 'Troops lost',
  'leader-hit': 'A leader falls',
  key: 'Key position',
  foothold: 'Foothold',
  'heavy-casualties': 'Heavy casualties',
};

const isGrave = (event: Event) => event.type !== 'charge' && weightOf(event) >= GRAVE;
const isSeen = (event: Event) =>
  ('path' in event && event.path.length > 1) || event.type === 'leaves' || weightOf(event) > 1;

/** The busiest first. All the troops move at once, but a phone can only look at one sector at a time. */
const bySector = (scenario: Scenario, events: readonly Event[]) =>
  [...groupBy(events, (event) => scenario.sectorOf[placesOf(scenario, event)[0] ?? -1]).values()].sort(
    (a, b) => sum(b, weightOf) - sum(a, weightOf),
  );

function beatsOfRun(scenario: Scenario, { kind, title, events, done }: Run): Beat[] {
  // The end of the half turn is counted only when its beat comes, so that the score does not run ahead.
  const closing = events.filter(({ type }) => type === 'foothold' || type === 'heavy-casualties');
  const [start, end] = [done - events.length, done - closing.length];
  const told = events.filter((event) => !isGrave(event));
  const beats: Beat[] = [];
  const parts = (kind === 'moves' ? bySector(scenario, told) : [told]).filter(
    (part) => kind === 'charge' || part.some(isSeen),
  );
  const [first = []] = parts;
  const hasMoves = told.some((event) => 'path' in event && event.path.length > 1);
  if (kind === 'charge' || (kind === 'moves' && hasMoves))
    beats.push({
      title,
      events: kind === 'charge' ? told.slice(0, 1) : first,
      done: start,
      ahead: true,
      ms: MS.ahead,
    });
  for (const part of parts) beats.push({ title, events: part, done: end, ms: MS[kind] });
  for (const event of events.filter(isGrave)) {
    const title = TITLES[event.type] ?? '';
    const now = end + closing.indexOf(event) + 1;
    const last = beats.at(-1);
    // Several batteries are often lost together.
    if (event.type === 'unit-lost' && last?.title === title && kind === 'charge')
      last.events = [...last.events, event];
    else beats.push({ title, events: [event], done: now, ms: MS.grave });
  }
  return beats;
}

/** There are none if nothing happened that is worth a look. */
export function beatsOf(scenario: Scenario, events: readonly Event[]): Beat[] {
  const beats = runsOf(scenario, events).flatMap((run) => beatsOfRun(scenario, run));
  const hurry = Math.max(MOST_HURRY, Math.min(1, SCENE_MS / sum(beats, ({ ms }) => ms)));
  return beats.map((beat) => ({ ...beat, ms: Math.floor(beat.ms * hurry) }));
}
