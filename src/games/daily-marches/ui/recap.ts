// What mattered in a long run of the enemy's actions.
import { unique } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import type { Line } from '../../../ui/kit/EventList';
import { heading } from '../../../ui/kit/narration';
import type { Event } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { isBattle } from './battle/record';
import { namesOf } from './names';
import { narrate } from './narrate';

const WEIGHTY: readonly Event['type'][] = [
  'revealed',
  'bridged',
  'bridge-destroyed',
  'retreated',
  'surrendered',
  'destroyed',
  'razed',
  'advanced',
  'captured',
  'night',
  'dawn',
];

const isWeighty = (event: Event) =>
  WEIGHTY.includes(event.type) || isBattle(event) || (event.type === 'special' && event.side !== null);

/** What a side does by its own choice. */
const CHOSEN: readonly Event['type'][] = [
  'deployed',
  'passed',
  'activated',
  'moved',
  'dug',
  'told-to-lay',
  'assault',
  'combat',
  'stood',
  'retreated',
  'advanced',
  'special',
  'bridge-destroyed',
];

/** What has gone by since the side last chose anything, but for `latest`: all that mattered, and the marches in a line. */
export function recapOf(
  scenario: Scenario,
  side: Side,
  log: readonly Event[],
  latest: readonly Event[],
): Line[] {
  const chose = log.findLastIndex((event) => event.side === side && CHOSEN.includes(event.type));
  const run = log.slice(chose + 1).filter((event) => event.side !== side && !latest.includes(event));
  const moves = run.flatMap((event) => (event.type === 'moved' && event.path.length > 1 ? event : []));
  const marched = namesOf(scenario).units(unique(moves.map(({ unit }) => unit)));
  return [
    ...narrate(scenario, run.filter(isWeighty)),
    ...moves
      .slice(0, 1)
      .map((move) => ({ side: move.side, text: `${marched} marched earlier.`, routine: true })),
  ];
}

const FEW_LINES = 4;

/** A page of news. One that is too long to take in at once has the battles, captures and bridges first. */
export function newsLines(
  scenario: Scenario,
  news: readonly Event[],
  open?: (battle: Event) => void,
): Line[] {
  const told = (events: readonly Event[]) => narrate(scenario, events, open).filter((line) => !line.heading);
  const [all, weighty] = [told(news), told(news.filter(isWeighty))];
  if (all.length <= FEW_LINES || weighty.length === 0 || weighty.length === all.length) return all;
  return [...weighty, { side: null, ...heading('All of it, in order') }, ...all];
}
