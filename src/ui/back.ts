// The system's back button, and Escape, close whatever lies on top before they leave the screen.
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Place {
  /** How many history entries this screen has gained for its layers. */
  depth: number;
  fromHome: boolean;
}

const placeNow = (): Place => ({ depth: 0, fromHome: false, ...(history.state as Partial<Place> | null) });

/** What is open, the topmost last. */
const layers: { current: () => void }[] = [];
let last = { depth: placeNow().depth, href: location.href };

export function stepsBackToHome(): number {
  const { depth, fromHome } = placeNow();
  return fromHome ? depth + 1 : 0;
}

// A layer that is closed by hand leaves its entry for the next, since taking one back would race with
// whatever the tap goes on to do. Going back passes through such spare entries.
addEventListener('popstate', () => {
  const before = last;
  last = { depth: placeNow().depth, href: location.href };
  if (last.href !== before.href || last.depth >= before.depth) return;
  const top = layers.at(-1);
  if (top) top.current();
  else history.back();
});

addEventListener('keydown', ({ key }) => {
  // A dialog answers Escape by itself.
  if (key === 'Escape' && !document.querySelector('dialog[open]')) layers.at(-1)?.current();
});

/** While there is a way to `close` something, going back does that. */
export function useBack(close: (() => void) | false): void {
  const layer = useRef(() => {});
  if (close) layer.current = close;
  useLayoutEffect(() => {
    if (!close) return undefined;
    const place = placeNow();
    if (layers.push(layer) > place.depth) {
      last = { depth: place.depth + 1, href: location.href };
      history.pushState({ ...place, depth: last.depth }, '');
    }
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [!close]);
}
