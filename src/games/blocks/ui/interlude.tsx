import type { BlockTypes } from '../rules';
import { at, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Event } from '../rules/events';
import { type Prompt, promptPanel } from '../../../ui/computer/prompt';
import { readingTime } from '../../../ui/computer/usePace';
import { EventList, withoutBareHeading } from '../../../ui/game/EventList';
import { WideOnly } from '../../../ui/game/WideOnly';
import type { BoardProps } from '../../../ui/game/game-screens';
import { type BattleControls, ROUND_MS } from './battle/useBattle';
import type { PanelProps, Panel } from './panel-props';
import { arrowsOf } from './scene';

const MOVE_MS = 1400;
const TRENCH_MS = 1000;
const ENDING_MS = 3200;
/** For a board that stays up, or that has been read. */
const BEAT_MS = 400;

/** How long to show what has just happened, or null if the player must say when he has seen it. */
export function dwellOf(
  { latest, view }: BoardProps<BlockTypes>['screen'],
  { shown, isLive }: BattleControls,
  lines: number,
  watching: boolean,
): number | null {
  const digging = latest.some(({ type }) => type === 'entrenched');
  if (!shown)
    return latest.some(({ type }) => type === 'battle-ended') && !watching
      ? 2 * BEAT_MS
      : readingTime(digging ? TRENCH_MS : MOVE_MS, lines);
  if (!isLive) return null;
  if (shown.ended) return watching ? ENDING_MS : null;
  return watching || view.step === 'main-force' ? ROUND_MS : BEAT_MS;
}

function placesOf(events: readonly Event[]): AreaId[] {
  return unique(events.flatMap((event) => ('area' in event ? event.area : [])));
}

/** One of the computer's moves: an arrow, or a mark where it was made. */
export function interludePanel(
  { latest, recent }: PanelProps,
  prompt: Prompt,
  events: readonly Event[],
): Panel {
  const arrows = arrowsOf(events).map((arrow) => ({ ...arrow, faint: false }));
  const stops = arrows.flatMap(({ path }) => [at(path, 0), lastOf(path)]);
  const named = arrows.length > 0 ? stops : placesOf(events);
  const focus = arrows.length > 0 ? arrows.flatMap(({ path }) => path) : named;
  const marks =
    arrows.length > 0
      ? []
      : named.map((area) => ({ area, kind: 'step', text: '!', label: 'just now' }) as const);
  // A battle's one line is made from all of its events, so its last round alone has none.
  const ends = events.some(({ type }) => type === 'battle-ended') && !latest.some(({ onOpen }) => onOpen);
  const verdict = ends ? recent.filter(({ onOpen }) => onOpen).slice(-1) : [];
  return promptPanel(
    prompt,
    { arrows, marks, named, focus: focus.length > 0 ? focus : undefined },
    [...verdict, ...latest],
    <WideOnly kind="soft">
      <EventList lines={withoutBareHeading(recent.filter((line) => !verdict.includes(line)))} />
    </WideOnly>,
  );
}
