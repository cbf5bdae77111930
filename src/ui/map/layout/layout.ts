import { at } from '../../../engine/lists';
import { arrowSpine } from '../arrow';
import type { Atlas } from '../atlas';
import { DETAIL_ZOOM, DISTANT_ZOOM, OVERSCAN } from '../camera';
import type { Scene } from '../scene';
import { distanceTo, grown, holds, pace, scaled, shifted, square, type Box } from '../shapes';
import { withBadges } from './badges';
import { huddle } from './huddle';
import { placeLettering, type PlacedLettering } from './lettering';
import { placeNames, type PlacedName } from './names';
import type { Waymarks } from './room';
import { placeSeats, seatBoxes, type PlacedSeat } from './seats';
import { placeSightings, type PlacedSighting } from './sightings';
import { placeStacks, type PlacedStack } from './stacks';
import type { Measure } from './type';

/** Where everything stands at one zoom. */
export interface Layout {
  zoom: number;
  seats: PlacedSeat[];
  stacks: PlacedStack[];
  names: PlacedName[];
  sightings: PlacedSighting[];
  lettering: PlacedLettering[];
}

/** Pieces first, then towns by rank, then sightings and the names of the country. `buttons` lie over the window. */
export function layOut(
  atlas: Atlas,
  scene: Scene,
  zoom: number,
  window: Box,
  measure: Measure,
  buttons: readonly Box[] = [],
): Layout {
  const waymarks = waymarksOf(atlas, scene, zoom, grown(window, OVERSCAN));
  const seats = withBadges(placeSeats(atlas, scene, zoom), scene.badges ?? [], waymarks, zoom);
  const covered = buttons.map((box) => shifted(box, [window.x, window.y]));
  const stacks =
    zoom < DISTANT_ZOOM
      ? huddle(scene.stacks, seats)
      : placeStacks(scene.stacks, seats, waymarks, zoom, covered);

  const taken = [
    ...covered,
    ...seats.flatMap(seatBoxes),
    ...stacks.map(({ stack, box }) => shifted(box, at(seats, stack.area).point)),
  ];
  const occupied = new Set(scene.stacks.map(({ area }) => area));
  const order = atlas.map.areas
    .map(({ rank }, area) => ({
      area,
      turn: scene.named.includes(area) ? 0 : rank - (occupied.has(area) ? 0.5 : 0),
    }))
    // From far off the hamlets' names would be all that one saw.
    .filter(({ turn }) => zoom > DETAIL_ZOOM || turn < (zoom < DISTANT_ZOOM ? 2 : 3))
    .sort((a, b) => a.turn - b.turn)
    .map(({ area }) => at(seats, area))
    .filter(({ point }) => distanceTo(window, point) < OVERSCAN);

  const names = placeNames(atlas.map, order, scene.named, {
    ...waymarks,
    seats,
    taken,
    occupied,
    window,
    zoom,
    measure,
  });
  const sighted = zoom > DETAIL_ZOOM ? (scene.sightings ?? []) : [];
  const sightings = placeSightings(sighted, seats, waymarks, taken, measure);
  taken.push(...waymarks.arrows.map((point) => square(point, 3)));
  const lettering = placeLettering(atlas.lettering, taken, zoom, measure);
  return { zoom, seats, stacks, names, sightings, lettering };
}

function waymarksOf(atlas: Atlas, scene: Scene, zoom: number, within: Box): Waymarks {
  const near = atlas.courses.filter(({ line }) => line.some((point) => holds(within, scaled(point, zoom))));
  return {
    roads: near.flatMap(({ line }) => pace(line, 9 / zoom).map((point) => scaled(point, zoom))),
    arrows: scene.arrows.flatMap(({ path, by }) => arrowSpine(atlas, path, zoom, by)),
    crossings: atlas.courses
      .flatMap(({ bridge, pass }) => [bridge, pass])
      .flatMap((spot) => (spot && zoom > DETAIL_ZOOM ? [scaled([spot[0], spot[1]], zoom)] : [])),
  };
}
