import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Box } from './shapes';

const MARGIN = 4;

/** What the buttons and the legend cover of a map. They come and go with the step and the screen's size. */
export function useButtons(pane: RefObject<HTMLElement | null>): readonly Box[] {
  const [boxes, setBoxes] = useState<readonly Box[]>([]);
  useLayoutEffect(() => {
    if (!pane.current) return;
    const origin = pane.current.getBoundingClientRect();
    const found = [
      ...pane.current.querySelectorAll(
        '.map-buttons, .legend, .fold-tab, .send-reminder, :not(.map-buttons, .for-keys) > .map-button',
      ),
    ]
      .map((button) => button.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => ({
        x: Math.round(x - origin.x) - MARGIN,
        y: Math.round(y - origin.y) - MARGIN,
        width: Math.round(width) + 2 * MARGIN,
        height: Math.round(height) + 2 * MARGIN,
      }));
    if (JSON.stringify(found) !== JSON.stringify(boxes)) setBoxes(found);
  });
  return boxes;
}
