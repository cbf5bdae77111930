import { at } from '../../../engine/lists';
import { arrowSpine } from '../arrow';
import type { ProjectedMap } from '../projected-map';
import { DETAIL_ZOOM, DISTANT_ZOOM, OVERSCAN } from '../camera';
import type { Scene } from '../scene';
import { distanceTo, grown, holds, pace, scaled, shifted, square, type Box } from '../shapes';
import { withBadges } from './badges';
import { easeCrowding } from './crowding';
import { placeLettering, type PlacedLettering } from './lettering';
import { placeNames, type PlacedName } from './names';
import type { Obstacles } from './placement';
import { placeSeats, seatBoxes, type PlacedSeat } from './towns';
import { placeSightings, type PlacedSighting } from './sightings';
import { placeStacks, type PlacedStack } from './stacks';
import type { Measure } from './fonts';

/** Where the stacks stand at one zoom, on either kind of map. */
export interface Placement {
  zoom: number;
  stacks: PlacedStack[];
}

/** Where everything stands on an area map. */
export interface Layout extends Placement {
  seats: PlacedSeat[];
  names: PlacedName[];
  sightings: PlacedSighting[];
  lettering: PlacedLettering[];
}

/** What can hide a stack. */
export interface Cover {
  /** Measured from the window's corner. */
  buttons: readonly Box[];
  /** The window before the player dragged it. Stacks keep clear of its buttons, and those in focus keep inside it. */
  undragged: Box;
}

/** Pieces first, then towns by rank, then sightings and the names of the country. */
export function layOut(
  projected: ProjectedMap,
  scene: Scene,
  zoom: number,
  window: Box,
  measure: Measure,
  { buttons, undragged }: Cover = { buttons: [], undragged: window },
): Layout {
  const obstacles = obstaclesOf(projected, scene, zoom, grown(window, OVERSCAN));
  const buttonsOn = ({ x, y }: Box) => buttons.map((box) => shifted(box, [x, y]));
  const bounds = { buttons: buttonsOn(undragged), window: undragged, focus: scene.focus };
  const bare = placeSeats(projected, scene, zoom);
  const seats = withBadges(bare, scene.badges ?? [], obstacles, zoom, bounds.buttons);
  const stacks =
    zoom < DISTANT_ZOOM
      ? easeCrowding(scene.stacks, seats, bounds)
      : placeStacks(scene.stacks, seats, obstacles, zoom, bounds);

  const taken = [
    ...buttonsOn(window),
    ...seats.flatMap(seatBoxes),
    ...stacks.map(({ stack, box }) => shifted(box, at(seats, stack.area).point)),
  ];
  const occupied = new Set(scene.stacks.map(({ area }) => area));
  const order = projected.map.areas
    .map(({ rank }, area) => ({
      area,
      turn: scene.named.includes(area) ? 0 : rank - (occupied.has(area) ? 0.5 : 0),
    }))
    // From far off the hamlets' names would be all that one saw.
    .filter(({ turn }) => zoom > DETAIL_ZOOM || turn < (zoom < DISTANT_ZOOM ? 2 : 3))
    .sort((a, b) => a.turn - b.turn)
    .map(({ area }) => at(seats, area))
    .filter(({ point }) => distanceTo(window, point) < OVERSCAN);

  const names = placeNames(new Map(projected.map.areas.entries()), order, scene.named, {
    ...obstacles,
    seats,
    taken,
    occupied,
    window,
    zoom,
    measure,
  });
  const sighted = zoom > DETAIL_ZOOM ? (scene.sightings ?? []) : [];
  const sightings = placeSightings(sighted, (area) => at(seats, area), stacks, obstacles, taken, measure);
  taken.push(...obstacles.arrows.map((point) => square(point, 3)));
  const lettering = placeLettering(projected.lettering, taken, zoom, measure);
  return { zoom, seats, stacks, names, sightings, lettering };
}

function obstaclesOf(projected: ProjectedMap, scene: Scene, zoom: number, within: Box): Obstacles {
  const near = projected.courses.filter(({ line }) =>
    line.some((point) => holds(within, scaled(point, zoom))),
  );
  return {
    roads: near.flatMap(({ line }) => pace(line, 9 / zoom).map((point) => scaled(point, zoom))),
    arrows: scene.arrows.flatMap(({ path, by }) => arrowSpine(projected, path, zoom, by)),
    crossings: projected.courses
      .flatMap(({ bridge, pass }) => [bridge, pass])
      .flatMap((spot) => (spot && zoom > DETAIL_ZOOM ? [scaled([spot[0], spot[1]], zoom)] : [])),
  };
}
