import { distance, type Point } from '../../engine/plane';
import { SLOP } from './gestures';

/** A finger that moves sooner than this is panning the map, wherever it landed. */
const HOLD_MS = 250;

/** What is done with a piece that has been picked up. */
export interface Held {
  /** How far it is from where it stood. */
  move: (offset: Point) => void;
  /** Null if it is put back. */
  drop: (point: Point | null) => void;
}

/** Lets a finger that rests on a piece pick it up and drag it, in place of the map. Returns how to stop. */
export function watchDrags(surface: HTMLElement, lift: (point: Point) => Held | null): () => void {
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  let press: { id: number; start: Point; timer: number; held?: Held | null; moved?: boolean } | undefined;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function end(point: Point | null = null): void {
    clearTimeout(press?.timer);
    press?.held?.drop(press.moved ? point : null);
    press = undefined;
  }

  addEventListener(
    'pointerdown',
    (event) => {
      // A second finger puts the piece back.
      end();
      if (!surface.contains(event.target as Node) || !event.isPrimary || event.button !== 0) return;
      const start = pointOf(event);
      const timer = window.setTimeout(() => press && (press.held = lift(start)), HOLD_MS);
      press = { id: event.pointerId, start, timer };
    },
    options,
  );
  addEventListener(
    'pointermove',
    (event) => {
      if (event.pointerId !== press?.id) return;
      const [point, { start, held }] = [pointOf(event), press];
      press.moved ||= distance(point, start) > SLOP;
      if (held) held.move([point[0] - start[0], point[1] - start[1]]);
      else if (press.moved) end();
    },
    options,
  );
  addEventListener(
    'pointerup',
    (event) => {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      // Over the sheet or a button, the map cannot be seen.
      end(under && !surface.contains(under) ? null : pointOf(event));
    },
    options,
  );
  addEventListener('pointercancel', () => end(), options);
  // These would pan the map, or open a menu over it.
  for (const type of ['touchmove', 'mousemove', 'contextmenu'])
    addEventListener(
      type,
      (event) => {
        if (!press?.held) return;
        event.stopImmediatePropagation();
        if (type === 'contextmenu') event.preventDefault();
      },
      options,
    );
  return () => {
    end();
    watching.abort();
  };
}
