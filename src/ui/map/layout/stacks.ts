import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { distance, type Point } from '../../../engine/plane';
import { DETAIL_ZOOM } from '../camera';
import type { Form, Stack } from '../scene';
import { type Box, centreOf, distanceTo, encloses, grown, holds, overlap, shifted, square } from '../shapes';
import { beside, covered, ESCAPES, pointsIn, type Obstacles, type Direction } from './placement';
import { standOffGap, seatBoxes, type PlacedSeat } from './towns';

export interface PlacedStack {
  stack: Stack;
  form: Form;
  box: Box;
}

/** Where on the zoomed sheet a stack would not be seen. */
export interface Bounds {
  buttons: readonly Box[];
  window: Box;
  /** The areas whose stacks must be wholly in the window, as any tethered one must whose seat is. */
  focus: readonly AreaId[];
}

// In order of preference: above the seat, then beside it, then below.
// prettier-ignore
const DIRECTIONS: Direction[] = [
  [0, -1], [1, 0], [-1, 0], [0.5, -1], [-0.5, -1], [1, -0.6], [-1, -0.6], [0, 1],
  [1, 0.6], [-1, 0.6], [0.5, 1], [-0.5, 1], [1, -1], [-1, -1], [1, 1], [-1, 1],
];

/** How much further from its seat a tethered form may stand. */
const TETHER = 9;
/** A piece half hidden by another is worse than anything that it could hide itself. */
const PILING = 5;
/** Worse than anything else that can befall a stack. */
const UNDER_A_BUTTON = 1e5;
/** A tethered stack takes its largest form only if that is no longer than this many gaps to the next seat. */
const SPREAD = 1.6;

/** Puts each stack by its seat, in the largest form that covers nothing and could be no other seat's. */
export function placeStacks(
  stacks: readonly Stack[],
  seats: readonly PlacedSeat[],
  { arrows, crossings }: Obstacles,
  zoom: number,
  { buttons, window, focus }: Bounds,
): PlacedStack[] {
  const fixed = seats.flatMap(seatBoxes);
  const placed = new Map<Stack, PlacedStack>();

  function candidates(stack: Stack, form: Form, atAnyCost: boolean) {
    const seat = at(seats, stack.area);
    const gap = standOffGap(seat, zoom);
    const hemmed = atAnyCost && buttons.some((button) => distanceTo(button, seat.point) < form.width);
    const standoffs = [0, ...(form.tethered ? [TETHER] : []), ...(hemmed ? ESCAPES : [])];
    const reach = form.width + form.height + 3 * gap + Math.max(...standoffs);
    const watched = (hemmed || form.tethered || focus.includes(stack.area)) && holds(window, seat.point);
    const around = square(seat.point, reach);
    const others = [...placed.values()]
      .filter((other) => other.stack !== stack)
      .map((other) => grown(shifted(other.box, at(seats, other.stack.area).point), 2));
    const taken = [...fixed, ...others, ...buttons].filter((box) => overlap(box, around) > 0);
    const rivals = seats.filter((other) => other !== seat && distance(other.point, seat.point) < 2 * reach);
    const near = (points: readonly Point[]) => points.filter((point) => holds(around, point));
    const [spines, bridges] = [near(arrows), near(crossings)];

    const boxes = standoffs.flatMap((standoff) =>
      DIRECTIONS.map((direction) => beside(form, direction, gap + standoff)),
    );
    if (atAnyCost) boxes.push(beside(form, [0, 0], 0));
    return boxes.flatMap((box, preference) => {
      const spot = shifted(box, seat.point);
      const cutOff = watched && !encloses(window, spot);
      if (!atAnyCost && (cutOff || taken.some((other) => overlap(spot, other) > 1e-6))) return [];
      const lead = (measure: (point: Point) => number) =>
        rivals.reduce((least, { point }) => Math.min(least, measure(point)), 30 + measure(seat.point)) -
        measure(seat.point);
      const edgeLead = lead((point) => distanceTo(spot, point));
      const middle = centreOf(spot);
      const margin = Math.min(
        edgeLead,
        lead((point) => distance(middle, point)),
      );
      const onSeat = atAnyCost && preference === boxes.length - 1;
      // Standing on its own seat hides nothing that matters, unless there is a mark on it.
      const own = onSeat && !seat.mark ? covered(spot, seatBoxes(seat).slice(0, 1)) : 0;
      const outside = cutOff ? form.width * form.height - overlap(spot, window) : 0;
      const hidden = covered(spot, taken) - own + outside;
      const doubt = Math.max(0, 0.5 * gap - margin);
      const obscures = 3 * pointsIn(grown(spot, 4), spines) + 9 * pointsIn(grown(spot, 3), bridges);
      const unseen = covered(spot, buttons) > 0 ? UNDER_A_BUTTON : 0;
      const piled = PILING * (covered(spot, buttons) + (form.tethered ? covered(spot, others) : 0));
      const cost = unseen + hidden + piled + 12 * doubt + obscures + preference - 0.6 * margin;
      return { box, cost, clear: hidden < 1e-6 && (form.tethered ? edgeLead >= 0 : doubt === 0) };
    });
  }

  function place(stack: Stack, form: Form, atAnyCost: boolean): boolean {
    const all = candidates(stack, form, atAnyCost);
    const clear = all.filter((candidate) => candidate.clear);
    const candidate = best(clear.length === 0 && atAnyCost ? all : clear, ({ cost }) => -cost);
    if (candidate) placed.set(stack, { stack, form, box: candidate.box });
    return candidate !== undefined;
  }

  /** Among close seats it would leave no room for their names. */
  function crowds({ area, forms, selected }: Stack, form: Form): boolean {
    if (!form.tethered || selected || form !== forms[0] || form === forms.at(-1)) return false;
    const { point } = at(seats, area);
    return seats.some((other) => other.area !== area && SPREAD * distance(other.point, point) < form.width);
  }

  // Every stack has a place in its smallest form before any grows, so none is crowded out.
  const queue = [...stacks].sort((a, b) => Number(b.selected ?? false) - Number(a.selected ?? false));
  for (const stack of queue) stack.forms.slice(-1).forEach((form) => place(stack, form, true));
  for (const stack of queue) {
    stack.forms.some((form) => suits(form, zoom, stack) && !crowds(stack, form) && place(stack, form, false));
  }
  return [...placed.values()].reverse();
}

/** A form as long as a day's march would bury the roads, even where it covers no seat. */
function suits(form: Form, zoom: number, stack: Stack): boolean {
  const smallest = form === stack.forms.at(-1);
  return (
    smallest ||
    (zoom > DETAIL_ZOOM && Math.max(form.width, form.height) <= zoom * (stack.selected ? 220 : 160))
  );
}
