// What mattered in a long run of the enemy's actions.
import { at, unique } from '../../../engine/lists';
import { type Side, SIDES } from '../../../engine/side';
import type { Line } from '../../../ui/kit/EventList';
import { heading } from '../../../ui/kit/narration';
import type { Event } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import type { Board } from '../rules/state';
import { onMap } from '../rules/units';
import { isBattle } from './battle/record';
import { dateOf, namesOf } from './names';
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
  WEIGHTY.includes(event.type) ||
  isBattle(event) ||
  (event.type === 'special' && event.side !== null && event.done !== false);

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

/** A new day's heading, and who has not got over the last. */
function morningOf(scenario: Scenario, board: Board, events: readonly Event[]): Line[] {
  const night = events.findLast((event) => event.type === 'night');
  if (!night) return [];
  const units = SIDES.flatMap((side) => onMap(scenario, board, side));
  const isDawn = !events
    .slice(events.indexOf(night))
    .some(({ type }) => type === 'activated' || type === 'assault');
  const still = (['exhausted', 'disorganised'] as const).flatMap((state) => {
    const ailing = units.filter(
      (unit) => at(board.units, unit)[state] && (state === 'disorganised' || !night.exhausted.includes(unit)),
    );
    return isDawn && ailing.length > 0
      ? { side: null, text: `Still ${state}: ${namesOf(scenario).some(ailing)}.` }
      : [];
  });
  return [{ side: null, ...heading(`A new day: ${dateOf(scenario, board.turn)}`) }, ...still];
}

const FEW_LINES = 4;

/** The battles, captures, bridges and sightings come first. A long `page` then tells it all in order. */
export function newsLines(
  scenario: Scenario,
  board: Board,
  news: readonly Event[],
  page?: (battle: Event) => void,
): Line[] {
  const told = (events: readonly Event[]) => narrate(scenario, events, page).filter((line) => !line.heading);
  // Under a new day's heading, the passes that ended the last would seem to be today's.
  const dusk = news.findLastIndex(({ type }) => type === 'night');
  const fresh = news.filter(({ type }, nth) => type !== 'passed' || nth > dusk);
  const [all, weighty] = [told(fresh), told(news.filter(isWeighty))];
  const isFirst = ({ text }: Line) => weighty.some((line) => line.text === text);
  const rest = all.filter((line) => !isFirst(line));
  const isLong = page && all.length > FEW_LINES && weighty.length > 0 && rest.length > 0;
  const morning = morningOf(scenario, board, news);
  return [
    ...morning.slice(0, 1),
    ...all.filter(isFirst),
    ...morning.slice(1),
    ...(isLong ? [{ side: null, ...heading('All of it, in order') }, ...all] : rest),
  ];
}
