import type { FieldArmyTypes } from '../rules';
import { unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { SIDES } from '../../../engine/side';
import type { Event } from '../rules/events';
import type { Board } from '../rules/state';
import { type Prompt, promptPanel } from '../../../ui/computer/prompt';
import { readingTime } from '../../../ui/computer/usePace';
import type { Panel } from '../../../ui/game/panel';
import type { BoardProps } from '../../../ui/game/game-screens';
import type { PanelProps } from './panel-props';
import { CardsAside } from './panels/cards';
import { arrowsOf } from './scene';

const MOVE_MS = 1200;
const WORKS_MS = 900;
const OWN_MOVE_MS = 600;
const REVEAL_MS = 1800;
const READING_MS = 3500;
/** For a board that stays up. */
const BEAT_MS = 400;

/** Both sides have taken their hits, so the battlefields are about to be cleared away. */
export function isSettled({ battle }: Board): boolean {
  const fields = battle?.fields;
  return !!fields && SIDES.every((side) => fields[side].struck !== null);
}

/** How long to show what has just happened, or null if the player must say when he has seen it. */
export function dwellOf(
  { latest, view }: BoardProps<FieldArmyTypes>['screen'],
  showing: 'cards' | 'battlefields' | 'map',
  lines: number,
  watching: boolean,
): number | null {
  const has = (wanted: Event['type']) => latest.some(({ type }) => type === wanted);
  if (showing === 'cards' || (showing === 'battlefields' && isSettled(view.board)))
    return watching ? READING_MS : null;
  if (showing === 'battlefields') return has('revealed') || watching ? REVEAL_MS : BEAT_MS;
  if (has('cavalry-raided') || has('gunboats-fought')) return readingTime(READING_MS, lines);
  // The player has just put these down himself.
  if (has('laid') || has('fought') || has('hits-taken')) return watching ? BEAT_MS : 0;
  const move = latest.findLast(({ type }) => type === 'moved' || type === 'retreated' || type === 'advanced');
  if (!move) return readingTime(WORKS_MS, lines);
  return !watching && move.side === view.viewer ? OWN_MOVE_MS : readingTime(MOVE_MS, lines);
}

function placeOf({ sleighs }: Board, event: Event): AreaId | undefined {
  if (event.type === 'sent') return sleighs[event.to]?.area;
  return 'area' in event ? event.area : undefined;
}

export function interludePanel(context: PanelProps, prompt: Prompt, events: readonly Event[]): Panel {
  const arrows = arrowsOf(events).map((arrow) => ({ ...arrow, faint: false }));
  const named = unique(events.flatMap((event) => placeOf(context.board, event) ?? []));
  const focus = [...arrows.flatMap(({ path }) => path), ...named];
  return promptPanel(
    prompt,
    {
      arrows,
      named: [...named, ...arrows.flatMap(({ path }) => path.slice(-1))],
      focus: focus.length > 0 ? focus : undefined,
    },
    context.latest,
    <CardsAside context={context} />,
  );
}
