import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Side } from '../../engine/side';
import type { Slip } from '../map/layout/sightings';
import type { Arrow, March, Scene, Supply } from '../map/scene';
import type { PanelProps } from './panel-props';

export type { Slip };

/** A game at one moment, as one viewer sees it. With `finalViews` the fog is lifted, and with his `log` the map remembers. */
export type Position<T extends RulesetTypes> = Pick<PanelProps<T>, 'scenario' | 'view' | 'finalViews'> &
  Partial<Pick<PanelProps<T>, 'log'>>;

/** What the map shows of a position, but for its pieces. */
export type Ground = Pick<Scene, 'control' | 'prizes' | 'badges' | 'crossings'>;

/** How a game is drawn on the map: in play, while the computer moves, and in a replay. */
export interface Scenes<T extends RulesetTypes> {
  groundOf(position: Position<T>): Ground;
  sightingsOf(position: Position<T>): Slip[];
  supplyOf(position: Position<T>, side: Side): Supply;
  /** Where the eye should go first. */
  frontOf(position: Position<T>): readonly AreaId[];
  /** The moves among some events, as faint arrows, and as pieces that slide. */
  arrowsOf(events: readonly T['event'][]): Arrow[];
  marchesOf(position: Position<T>, events: readonly T['event'][]): March[];
  /** Where an event happened, if it has no `area` to say so. */
  placeOf?(position: Position<T>, event: T['event']): AreaId | undefined;
}

/** Nobody needs a last sighting once the fog is lifted. */
export const backgroundOf = <T extends RulesetTypes>(scenes: Scenes<T>, position: Position<T>) => ({
  ...scenes.groundOf(position),
  sightings: position.finalViews ? [] : scenes.sightingsOf(position),
});

export const areasOn = (arrows: readonly Arrow[]) => arrows.flatMap(({ path }) => path);

export const areaOf = (event: object) =>
  'area' in event && typeof event.area === 'number' ? event.area : undefined;
