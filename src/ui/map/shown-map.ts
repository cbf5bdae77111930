// The three kinds of map, as the page handles them. `painter.ts` is the renderers' side.
import type { ComponentChild } from 'preact';
import type { AreaId, GameMap } from '../../engine/map';
import type { Point } from '../../engine/plane';
import type { Camera, Margins } from './camera';
import type { Placement } from './layout/layout';
import type { Scene } from './scene';
import type { Box, Size } from './shapes';

/** What the game would have in view. */
export interface Focus {
  areas: readonly AreaId[];
  centred: boolean;
  /** They are places to choose from, so a few that can be tapped are better than all from afar. */
  divisible: boolean;
  /** Where pieces stand. Those near the few are shown with them. */
  others: readonly AreaId[];
  /** If the areas cannot all be shown, the first of these that is among them must be. */
  chief: readonly AreaId[];
}

/** What the player is looking at. */
export interface Sight {
  size: Size;
  /** The zoom that he chose. If he has drawn back, he wants to see more. */
  zoom: number;
  inSight: (area: AreaId) => boolean;
}

export interface ButtonsProps {
  scene: Scene;
  zoom: number;
  onPress: (area: AreaId) => void;
  onFocus: (area: AreaId) => void;
}

/** `Placed` is what its own painter returns. A unit is a CSS pixel at playing zoom. */
export interface ShownMap<Placed extends Placement = Placement> {
  map: GameMap;
  seats: readonly Point[];
  bounds: Box;
  /** Room round the seats in focus. */
  margins: Margins;
  whole(size: Size): Camera;
  /** As much of the focus as should be brought into view. */
  partOf(focus: Focus, sight: Sight): readonly AreaId[];
  /** What is shown first if there is no focus. With none, it is the whole map. */
  opening(focus: Focus, sight: Sight): readonly AreaId[];
  /** From a point on the zoomed sheet. Without `orGround`, only a piece need answer. */
  areaAt(placed: Placed, point: Point, orGround: boolean): AreaId | null;
  /** For the keyboard and the screen reader. */
  buttons(props: ButtonsProps): ComponentChild;
  /** The stacks, and what lies over them. `window` is what may come into sight before the next layout. */
  pieces(placed: Placed, scene: Scene, window: Box): ComponentChild;
  /** The radius of a ring that points an area out. */
  beacon(zoom: number): number;
}
