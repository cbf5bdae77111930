import type { Point } from '../../engine/plane';
import { isStrayTap } from '../double-tap';

/** How far a finger may slide and still be tapping. */
export const SLOP = 10;
/** A click this soon after a pointer lifts is that pointer's own. */
const ECHO_MS = 500;

/**
 * Tells taps from drags and pinches, and returns how to stop. It reads pointer events rather than clicks,
 * since d3-zoom swallows the click after the least wobble.
 */
export function watchTaps(surface: HTMLElement, onTap: (point: Point) => void): () => void {
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  let renderer: PointerEvent | undefined;
  let liftedAt = -Infinity;

  const strays = (event: PointerEvent) =>
    renderer !== undefined &&
    Math.hypot(event.clientX - renderer.clientX, event.clientY - renderer.clientY) > SLOP;

  // On the window, so that a second finger counts wherever it lands.
  addEventListener(
    'pointerdown',
    (event) => {
      const onMap = event.target instanceof Node && surface.contains(event.target);
      renderer = onMap && event.isPrimary && event.button === 0 ? event : undefined;
    },
    options,
  );
  addEventListener(
    'pointermove',
    (event) => {
      if (event.pointerId === renderer?.pointerId && strays(event)) renderer = undefined;
    },
    options,
  );
  addEventListener('pointercancel', () => (renderer = undefined), options);
  addEventListener(
    'pointerup',
    (event) => {
      const tap = event.pointerId === renderer?.pointerId && !strays(event) ? renderer : undefined;
      renderer = undefined;
      liftedAt = event.timeStamp;
      if (!tap || isStrayTap(event)) return;
      const { left, top } = surface.getBoundingClientRect();
      onTap([tap.clientX - left, tap.clientY - top]);
    },
    options,
  );

  // A tap may raise a sheet under the finger, and the click that follows a touch would press its buttons.
  surface.addEventListener(
    'touchend',
    (event) => {
      if (event.cancelable) event.preventDefault();
    },
    options,
  );
  // Only clicks that no pointer made, those of assistive technology, go on to the seats.
  surface.addEventListener(
    'click',
    (event) => {
      if (event.detail > 0 && event.timeStamp - liftedAt < ECHO_MS) event.stopPropagation();
    },
    options,
  );
  return () => watching.abort();
}
