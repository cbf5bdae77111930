import { clamp } from '../../engine/clamp';
import { at, lastOf, unique } from '../../engine/lists';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Panel } from './panel';
import { areaOf, areasOn, type Position, type Scenes } from './scenes';

/** For a board that stays up, or that has been read. */
export const BEAT_MS = 400;

/** Long enough to find a move on the map, and a little longer for each further line. */
export const readingTime = (ms: number, lines: number) => ms + 450 * clamp(lines - 1, 0, 5);

/** One of the computer's moves: an arrow, or a mark where it was made. */
export function interludeScene<T extends RulesetTypes>(
  scenes: Scenes<T>,
  position: Position<T>,
  events: readonly T['event'][],
): Panel['scene'] {
  const arrows = scenes.arrowsOf(events).map((arrow) => ({ ...arrow, faint: false }));
  if (arrows.length > 0)
    return {
      arrows,
      named: arrows.flatMap(({ path }) => [at(path, 0), lastOf(path)]),
      focus: areasOn(arrows),
    };
  const places = unique(events.flatMap((event) => areaOf(event) ?? scenes.placeOf?.(position, event) ?? []));
  return {
    arrows,
    marks: places.map((area) => ({ area, kind: 'step', text: '!', label: 'just now' })),
    named: places,
    focus: places.length > 0 ? places : undefined,
  };
}
