import { clamp } from '../../../engine/clamp';
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { distance, type Line, type Point } from '../../../engine/plane';
import { arrowOutline, spineAlong } from '../arrow';
import { DETAIL_ZOOM, OVERSCAN } from '../camera';
import type { Measure } from '../layout/fonts';
import type { Placement } from '../layout/layout';
import { type PlacedLettering, placeLettering } from '../layout/lettering';
import { type PlacedName, placeNames } from '../layout/names';
import { beside, covered, type Direction } from '../layout/placement';
import { type PlacedSighting, placeSightings } from '../layout/sightings';
import type { PlacedStack } from '../layout/stacks';
import type { Arrow, Mark, Prize, Scene, Stack } from '../scene';
import {
  type Box,
  centreOf,
  distanceTo,
  grown,
  holds,
  overlap,
  pace,
  scaled,
  shifted,
  square,
} from '../shapes';
import type { Country } from './country';
import { between } from './curves';
import { COLUMN, CORNER, PITCH, seatOf } from './grid';
import { middleOf } from './waters';

/** What the page draws over the picture. Each box is measured from the centre of its hex. */
export interface HexPlacement extends Placement {
  /** The words of the marks. */
  tags: { mark: Mark; box: Box; onStack: boolean }[];
  /** The last steps of arrows, from a stack to the next, which would be hidden beneath them. */
  thrusts: { arrow: Arrow; outline: Line }[];
  /** From each name that could be taken for another hex's to its own, in the picture's pixels. They too would be hidden. */
  ties: [Point, Point][];
}

export interface HexLayout extends HexPlacement {
  arrows: { arrow: Arrow; outline: Line }[];
  prizes: { prize: Prize; box: Box }[];
  names: PlacedName[];
  sightings: PlacedSighting[];
  lettering: PlacedLettering[];
}

// At the foot of its hex if it can be.
// prettier-ignore
const NAME_DIRECTIONS: Direction[] = [
  [0, 1], [0, -1], [0.5, 1], [-0.5, 1], [0.5, -1], [-0.5, -1], [1, 0], [-1, 0],
  [1, 0.6], [-1, 0.6], [1, -0.6], [-1, -0.6], [1, 1], [-1, 1], [1, -1], [-1, -1],
];

const TAG = { height: 14, letter: 6.3, padding: 7 };
const PRIZE_HEIGHT = 14;
/** Further off than this a mark is only a tint. */
const TAG_ZOOM = 0.6;
/** How far a thrust runs on over each of its stacks. */
const THRUST_LAP = 6;

/** A name that could stand no nearer to its seat than this is left out, unless it is needed. */
const STRAY = 12;

const nearestIn = ({ x, y, width, height }: Box, [across, down]: Point): Point => [
  clamp(across, x, x + width),
  clamp(down, y, y + height),
];

/** A counter's discs stand out from its upper corners. */
const discsOf = ({ x, y, width }: Box) =>
  [x + 2, x + width - 4].map((across) => square([across, y], width / 8));

const widthOf = ({ text }: Prize) => PRIZE_HEIGHT + 5 * (text.length - 1);

/** Each takes the largest form that would not touch its like in the next hex. Two in a hex stand side by side. */
function placeStacks(stacks: readonly Stack[], zoom: number): PlacedStack[] {
  return stacks.flatMap((stack) => {
    const fellows = stacks.filter(({ area }) => area === stack.area);
    const room = (COLUMN * zoom) / fellows.length;
    const form =
      stack.forms.find(({ width, height }) => width <= room && height <= 0.92 * PITCH * zoom) ??
      stack.forms.at(-1);
    const across = fellows.length > 1 ? 2 * fellows.indexOf(stack) - 1 : 0;
    return form ? { stack, form, box: beside(form, [across, 0], 0) } : [];
  });
}

export function layOutHexes(
  country: Country,
  scene: Scene,
  zoom: number,
  window: Box,
  measure: Measure,
  buttons: readonly Box[] = [],
): HexLayout {
  const { hexes, places } = country;
  const pointOf = (hex: AreaId) => scaled(seatOf(hexes, hex), zoom);
  const isNear = (hex: AreaId) => distanceTo(window, pointOf(hex)) < OVERSCAN + PITCH * zoom;
  const stacks = placeStacks(scene.stacks, zoom);
  const counters = new Map(stacks.map(({ stack, box }) => [stack.area, box]));
  const halfOf = (hex: AreaId) => (counters.get(hex)?.height ?? 0) / 2;
  const worded = zoom >= TAG_ZOOM;

  const isThrust = ({ path }: Arrow) => path.length > 1 && path.slice(-2).every((hex) => counters.has(hex));
  const thrusts = scene.arrows.filter(isThrust).map((arrow) => {
    const [from = 0, to = 0] = arrow.path.slice(-2);
    const shareOf = (hex: AreaId) => Math.max(0, halfOf(hex) - THRUST_LAP) / (PITCH * zoom);
    const ends = [shareOf(from), 1 - shareOf(to)].map((share) => between(pointOf(from), pointOf(to), share));
    return { arrow, outline: arrowOutline(pace(ends, 3), 0, 1.05) };
  });
  const arrows = scene.arrows
    .map((arrow) => (isThrust(arrow) ? { ...arrow, path: arrow.path.slice(0, -1) } : arrow))
    .filter(({ path }) => path.length > 1)
    .map((arrow) => {
      const spine = spineAlong(
        arrow.path.map((hex) => seatOf(hexes, hex)),
        zoom,
        Math.ceil(6 * zoom),
      );
      const goal = arrow.path.at(-1) ?? -1;
      const tagged = worded && scene.marks.some(({ area, text }) => area === goal && text);
      const clearance = Math.max(halfOf(goal) + 1, tagged ? 10 : 0);
      return {
        arrow,
        spine,
        outline: arrowOutline(spine, clearance, (arrow.faint ? 0.75 : 1) * Math.min(1, 0.35 + zoom)),
      };
    });

  const tags = scene.marks
    .filter(({ area, text, warn }) => worded && (text || warn) && isNear(area))
    .map((mark) => {
      const { area, text, warn } = mark;
      const size = { width: TAG.letter * (text.length + (warn ? 1 : 0)) + TAG.padding, height: TAG.height };
      const onStack = counters.has(area);
      // It gives way to an arrow from the north.
      const below = scene.arrows.some(({ path }) => path.at(-1) === area && path.at(-2) === area - 1);
      return { mark, onStack, box: beside(size, [0, onStack ? (below ? 1 : -1) : 0], halfOf(area) - 3) };
    });

  // They lie in a row from the left corner of the hex, where no stack reaches.
  const prizes = scene.prizes
    .filter(({ area }) => zoom > DETAIL_ZOOM && isNear(area))
    .map((prize, nth, all) => {
      const size = { width: widthOf(prize), height: PRIZE_HEIGHT };
      const gap = Math.max((counters.get(prize.area)?.width ?? 0) / 2, 15 * zoom);
      const before = all.slice(0, nth).filter(({ area }) => area === prize.area);
      return { prize, box: beside(size, [-1, 0], gap + sum(before, (each) => widthOf(each) + 1)) };
    });

  const taken = [
    ...buttons.map((box) => shifted(box, [window.x, window.y])),
    ...stacks.map(({ stack, box }) => shifted(box, pointOf(stack.area))),
    ...tags.map(({ mark, box }) => shifted(grown(box, -2), pointOf(mark.area))),
    ...prizes.map(({ prize, box }) => shifted(box, pointOf(prize.area))),
    ...scene.control.flatMap((side, hex) =>
      side ? shifted(square([CORNER * zoom, 0], 5), pointOf(hex)) : [],
    ),
    ...(scene.crossings ?? []).map(({ ends }) => square(scaled(middleOf(hexes, ends), zoom), 6 * zoom)),
  ];
  const prized = zoom > DETAIL_ZOOM ? scene.prizes.map(({ area }) => area) : [];
  const needed = [...scene.named, ...prized];
  const discs = stacks.flatMap(({ stack, box }) => discsOf(shifted(box, pointOf(stack.area))));
  const pieces = [...taken, ...discs];
  const turnOf = (hex: AreaId) => (needed.includes(hex) ? 0 : (places.get(hex)?.rank ?? 0));
  const tagged = new Set(tags.map(({ mark }) => mark.area));
  const seatFor = (area: AreaId) => {
    const bare = hexes.ground[area] === 'town' ? 17 * zoom : tagged.has(area) ? 5 : 2;
    return { area, point: pointOf(area), radius: Math.max(halfOf(area) - 2.5, bare), speck: false };
  };
  const queue = [...places.keys()]
    .filter((hex) => isNear(hex) && (zoom > DETAIL_ZOOM || turnOf(hex) < 3))
    .sort((a, b) => turnOf(a) - turnOf(b))
    .map(seatFor);
  const around = grown(window, OVERSCAN);
  const obstacles = {
    roads: [],
    arrows: arrows.flatMap(({ spine }) => spine),
    crossings: hexes.crossings
      .map(({ ends }) => scaled(middleOf(hexes, ends), zoom))
      .filter((point) => holds(around, point)),
  };
  const room = {
    ...obstacles,
    seats: queue,
    taken,
    occupied: new Set(counters.keys()),
    window,
    zoom,
    measure,
    directions: NAME_DIRECTIONS,
    smaller: 1.5,
  };
  // An objective's name would rather touch a disc than stand far off.
  const isPrized = ({ area }: { area: AreaId }) => prized.includes(area);
  const objectives = placeNames(places, queue.filter(isPrized), needed, room);
  taken.push(...discs);
  // Under a stack, a name keeps its usual size, which finds room nearer.
  const insisted = scene.named.filter((area) => !counters.has(area));
  const others = placeNames(
    places,
    queue.filter((seat) => !isPrized(seat)),
    insisted,
    room,
  ).filter(({ area, box }) =>
    needed.includes(area)
      ? covered(shifted(box, pointOf(area)), pieces) === 0
      : distanceTo(box, [0, 0]) < seatFor(area).radius + STRAY,
  );
  const names = [...objectives, ...others];
  const isAmbiguous = ({ area, box, leader }: PlacedName) =>
    leader ||
    (worded && distance(centreOf(box), [0, 0]) > 0.6 * PITCH * zoom) ||
    [...counters].some(
      ([other, counter]) =>
        other !== area &&
        overlap(shifted(grown(box, STRAY), pointOf(area)), shifted(counter, pointOf(other))) > 0,
    );
  const ties = names.filter(isAmbiguous).map(({ area, box }): [Point, Point] => {
    const [seat, counter] = [pointOf(area), counters.get(area)];
    const from = nearestIn(shifted(box, seat), seat);
    return [from, counter ? nearestIn(shifted(grown(counter, -2), seat), from) : seat];
  });
  const sighted = zoom > DETAIL_ZOOM ? (scene.sightings ?? []) : [];
  const sightings = placeSightings(sighted, seatFor, stacks, obstacles, taken, measure);
  taken.push(
    ...obstacles.arrows.map((point) => square(point, 3)),
    ...queue.map(({ point }) => square(point, 4)),
    ...(scene.badges ?? []).map(({ area }) => square(pointOf(area), CORNER * zoom)),
  );
  const lettering = placeLettering(country.lettering(zoom), taken, zoom, measure);
  return { zoom, stacks, tags, thrusts, ties, arrows, prizes, names, sightings, lettering };
}
