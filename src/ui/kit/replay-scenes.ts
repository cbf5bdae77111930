import { eventsIn, viewIn } from '../../engine/replay';
import type { RulesetTypes } from '../../engine/ruleset';
import { seatsIn } from '../../engine/seat';
import type { Side } from '../../engine/side';
import type { Stack } from '../map/scene';
import type { Review, Throw } from '../review/review';
import { areaOf, areasOn, backgroundOf, type Position, type Scenes } from './scenes';

export type { PastBattleProps, Review, Throw } from '../review/review';

export const oneRoll = (side: Side, kind: string, got: number | boolean, expected: number): Throw => ({
  side,
  kind,
  rolls: 1,
  got: Number(got),
  expected,
});

interface ReplayParts<T extends RulesetTypes> {
  stacksOf(position: Position<T>): Stack[];
  /** Such an event's place is hatched. */
  isBattle(event: T['event']): boolean;
  /** The scenario as it stands in a view, if play changes it. */
  scenarioIn?(printed: T['scenario'], view: T['view']): T['scenario'];
}

/** Draws each scene of a replay as the game is drawn in play. */
export function replayScenes<T extends RulesetTypes>(
  scenes: Scenes<T>,
  parts: ReplayParts<T>,
): Review<T>['sceneOf'] {
  return (printed, frame, eyes, log) => {
    const { views } = frame;
    const view = viewIn(frame, eyes);
    const scenario = parts.scenarioIn?.(printed, view) ?? printed;
    const position = { scenario, view, log, finalViews: eyes === 'both' ? views : null };
    const events = eventsIn(frame, eyes);
    const arrows = scenes.arrowsOf(events);
    const battles = events.flatMap((event) =>
      parts.isBattle(event) ? (areaOf(event) ?? scenes.placeOf?.(position, event) ?? []) : [],
    );
    const action = [...battles, ...areasOn(arrows)];
    return {
      ...backgroundOf(scenes, position),
      stacks: parts.stacksOf(position),
      marches: scenes.marchesOf(position, events),
      marks: [],
      arrows,
      hatched: battles,
      named: battles,
      // Between two sides a change of eyes does not move the map, but each of several seats has its own front.
      focus:
        action.length > 0
          ? action
          : scenes.frontOf({ ...position, view: seatsIn(views).length > 2 ? view : views.union }),
    };
  };
}
