import { clamp } from '../../engine/clamp';
import type { Point } from '../../engine/plane';
import { type Box, boxAround, centreOf, holds, scaled, type Size } from './shapes';

/** A point of the sheet is seen at `point * k + (x, y)`. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

/** The camera that a map is drawn for. */
export interface Aim extends Camera {
  /** Where it was before the player dragged it. Stacks are placed for this, so that a drag does not move them about. */
  undragged: Camera;
}

export const PLAYING_ZOOM = 1;
/** Further off than this the map is an overview, without bridges, anchors or the names of hamlets. */
export const DETAIL_ZOOM = 0.4;
/** Further off than this, as with a whole theatre on a phone, towns are mere specks and only cities are named. */
export const DISTANT_ZOOM = 0.17;
export const CLOSEST_ZOOM = 2.6;

/** The map is drawn this far beyond each edge of the screen, so that a short pan needs nothing new. */
export const OVERSCAN = 160;

export interface Margins {
  side: number;
  top: number;
  bottom: number;
}

/** Room round a seat in focus: for a stack of two rows and the legend above, and for the buttons below. */
export const FOCUS: Margins = { side: 46, top: 124, bottom: 72 };
/** Above and below something that is centred. */
const EVEN = 75;
const WHOLE: Margins = { side: 32, top: 20, bottom: 34 };

/** The part of the screen inside the margins, which give way when the map is squeezed. */
function stage({ width, height }: Size, { side, top, bottom }: Margins): Box {
  const give = Math.min(1, (0.54 * height) / (top + bottom), (0.42 * width) / (2 * side));
  return {
    x: side * give,
    y: top * give,
    width: width - 2 * side * give,
    height: height - (top + bottom) * give,
  };
}

const zoomToFit = (box: Box, room: Size) => Math.min(room.width / box.width, room.height / box.height);

/** Centres the points, as near as `closest` if they fit. */
export function frame(points: readonly Point[], size: Size, closest = PLAYING_ZOOM, margins = FOCUS): Camera {
  const [box, room] = [boxAround(points), stage(size, margins)];
  const k = Math.min(closest, zoomToFit(box, room));
  const [[x, y], [toX, toY]] = [centreOf(box), centreOf(room)];
  return { k, x: toX - x * k, y: toY - y * k };
}

export const frameWhole = (seats: readonly Point[], size: Size) => frame(seats, size, PLAYING_ZOOM, WHOLE);

/** The least move that brings the points into view. It never zooms in. */
export function reveal(camera: Camera, points: readonly Point[], size: Size, margins = FOCUS): Camera {
  if (points.length === 0) return camera;
  const [box, room] = [boxAround(points), stage(size, margins)];
  const k = Math.min(camera.k, zoomToFit(box, room));
  const [x, y] = centreOf(box);
  return {
    k,
    x: clamp(
      camera.x + x * (camera.k - k),
      room.x - box.x * k,
      room.x + room.width - (box.x + box.width) * k,
    ),
    y: clamp(
      camera.y + y * (camera.k - k),
      room.y - box.y * k,
      room.y + room.height - (box.y + box.height) * k,
    ),
  };
}

/** The share of the screen, on each side, that is too near the edge for something that must catch the eye. */
const RIM = 0.25;

/** Centres the points, unless they are near the middle already. It never zooms in. */
export function centre(
  camera: Camera,
  points: readonly Point[],
  size: Size,
  { side, top, bottom } = FOCUS,
): Camera {
  const { x, y, width, height } = windowOf(camera, size);
  const middle = {
    x: x + RIM * width,
    y: y + RIM * height,
    width: (1 - 2 * RIM) * width,
    height: (1 - 2 * RIM) * height,
  };
  const even = Math.min(EVEN, (top + bottom) / 2);
  return points.every((point) => holds(middle, scaled(point, camera.k)))
    ? camera
    : frame(points, size, camera.k, { side, top: even, bottom: even });
}

/** Slides the camera until it sees nothing beyond the bounds, or centres them if they are too small for that. */
export function keepWithin({ x, y, k }: Camera, bounds: Box, size: Size): Camera {
  const slide = (offset: number, start: number, length: number, screen: number) => {
    const [least, most] = [screen - (start + length) * k, -start * k];
    return least > most ? (least + most) / 2 : clamp(offset, least, most);
  };
  return {
    k,
    x: slide(x, bounds.x, bounds.width, size.width),
    y: slide(y, bounds.y, bounds.height, size.height),
  };
}

/** Slides the camera so that it shows no empty paper on one side while there are seats out of sight on the other. */
export function fillWith(camera: Camera, seats: readonly Point[], size: Size, margins = FOCUS): Camera {
  const room = stage(size, margins);
  const { x, y, k } = keepWithin(
    { ...camera, x: camera.x - room.x, y: camera.y - room.y },
    boxAround(seats),
    room,
  );
  return { k, x: x + room.x, y: y + room.y };
}

/** What is on screen, in the coordinates of the zoomed sheet. */
export const windowOf = ({ x, y }: Camera, { width, height }: Size): Box => ({ x: -x, y: -y, width, height });
