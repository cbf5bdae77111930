// The second tap of a double tap lands on whatever the first has brought under the finger. It counts only
// if the control that takes it was already there before the first, and still means the same.
import { clamp } from '../engine/clamp';
import { distance, type Point } from '../engine/plane';

/** A tap is the second of two if it lands this soon after the first has lifted, and this near. */
const DOUBLE_TAP = { ms: 550, px: 32 };
/** An ignored tap that lifts this soon after the last may be one of three or more, so the wait starts again. */
const STUTTER_MS = 400;
/** How far outside a control the browser may still give it the tap. */
const SLACK = 8;

const CONTROLS = 'button, a, input, label, summary';
/** These answer a question, and the answer may not show until it is stored. So they take one tap of the two. */
const ANSWERS = '.button:not([data-repeats])';

interface Control {
  box: DOMRect;
  words: string;
  /** Only for an icon, since two that look alike may belong to different games or dialogs. */
  element: Element | null;
}

interface Tap {
  point: Point;
  /** What could be pressed within reach of it, before it did anything. */
  controls: Control[];
  liftedAt: number;
}

/** The latest press, and the tap of which it is the second half. */
let press: { tap: Tap; first: Tap | null } | null = null;
let lastTap: Tap | null = null;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

const nearestIn = ({ left, right, top, bottom }: DOMRect, [x, y]: Point, inset = 0): Point => [
  clamp(x, left + inset, right - inset),
  clamp(y, top + inset, bottom - inset),
];
const distanceTo = (box: DOMRect, point: Point) => distance(nearestIn(box, point), point);

/** An icon means the same for as long as it stays. Any other control is read with the question above it. */
function describe(control: Element): Control {
  const icon = control.matches('.icon-button');
  const headings = icon ? [] : (control.closest('dialog, section, main')?.querySelectorAll('h1, h2') ?? []);
  const words = [control, ...headings].map((each) => each.getAttribute('aria-label') ?? each.textContent);
  return {
    box: control.getBoundingClientRect(),
    // Without signs, so that a stepper can keep a tally.
    words: words.join().replace(/[^\p{L}\p{N}]/gu, ''),
    element: icon ? control : null,
  };
}

function controlsAround(point: Point, pressed: Element | null): Control[] {
  const reachable = (control: Element) => {
    const box = control.getBoundingClientRect();
    return (
      distanceTo(box, point) <= DOUBLE_TAP.px &&
      control.contains(document.elementFromPoint(...nearestIn(box, point, SLACK)))
    );
  };
  return [...document.querySelectorAll(CONTROLS)]
    .filter((control) => (control === pressed ? !control.matches(ANSWERS) : reachable(control)))
    .map(describe);
}

/** Whether this part of a press is to be ignored. The map and a dialog's backdrop never take a second tap. */
export function isStrayTap(event: MouseEvent): boolean {
  // A screen reader's click, which may have no press of its own, is told by its place.
  if (!press?.first || distance(pointOf(event), press.tap.point) > DOUBLE_TAP.px) return false;
  const { tap, first } = press;
  const control = controlAt(event.target);
  if (!control) return true;
  const now = describe(control);
  return !first.controls.some(
    ({ box, words, element }) =>
      words === now.words && element === now.element && distanceTo(box, tap.point) <= SLACK,
  );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Times are the events' own, which a busy device does not stretch. */
export function guardAgainstDoubleTaps(): void {
  const options = { capture: true };
  addEventListener(
    'pointerdown',
    (event) => {
      const point = pointOf(event);
      const second =
        lastTap !== null &&
        event.timeStamp - lastTap.liftedAt < DOUBLE_TAP.ms &&
        distance(point, lastTap.point) <= DOUBLE_TAP.px;
      const controls = controlsAround(point, controlAt(event.target));
      press = { tap: { point, controls, liftedAt: NaN }, first: second ? lastTap : null };
    },
    options,
  );
  addEventListener(
    'pointerup',
    (event) => {
      if (!press) return;
      if (isStrayTap(event)) {
        // A slower tap starts no wait of its own, or steady tapping would never get through.
        if (lastTap && event.timeStamp - lastTap.liftedAt < STUTTER_MS) lastTap.liftedAt = event.timeStamp;
        return;
      }
      const dragged = distance(pointOf(event), press.tap.point) > DOUBLE_TAP.px;
      lastTap = dragged ? null : { ...press.tap, liftedAt: event.timeStamp };
    },
    options,
  );
  // A field takes the focus, and a slider its value, before any click.
  addEventListener(
    'mousedown',
    (event) => controlAt(event.target) && isStrayTap(event) && swallow(event),
    options,
  );
  addEventListener(
    'click',
    (event) => {
      // That is a keyboard's click, or a script's.
      if (event.detail === 0) return;
      if (isStrayTap(event)) swallow(event);
      press = null;
    },
    options,
  );
  // A held Enter would answer one question after another.
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && swallow(event), options);
}
