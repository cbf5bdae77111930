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

const placeAndRoute = () => ({ depth: placeNow().depth, hash: location.hash });
let last = placeAndRoute();

export function stepsBackToHome(): number {
  const { depth, fromHome } = placeNow();
  return fromHome ? depth + 1 : 0;
}

// A layer that is closed by hand leaves its entry for the next, and going back passes through such spare entries.
// The home screen may have nothing behind it to pass through to, so it drops them.
let atHome = false;

/** While spare entries are being dropped, the changes to the history that must wait for that. */
let queued: (() => void)[] | null = null;

function changeHistory(change: () => void): void {
  if (queued) queued.push(change);
  else change();
}

/** It waits a moment, since the tap that closed one layer may open another, or a game. */
function dropSpareEntries(): void {
  setTimeout(() =>
    changeHistory(() => {
      const spare = placeNow().depth - layers.length;
      if (!atHome || spare <= 0) return;
      queued = [];
      history.go(-spare);
    }),
  );
}

export function useNoSpareEntries(): void {
  useLayoutEffect(() => {
    atHome = true;
    dropSpareEntries();
    return () => void (atHome = false);
  }, []);
}

/** The new screen takes the place of a dialog's entry, which would be a spare one on the way back. */
export function leaveHomeFor(hash: string): void {
  changeHistory(() => {
    if (placeNow().depth > 0) location.replace(hash);
    else location.assign(hash);
    history.replaceState({ fromHome: true }, '');
  });
}

addEventListener('popstate', () => {
  const [before, waiting] = [last, queued];
  last = placeAndRoute();
  queued = null;
  dropSpareEntries();
  waiting?.forEach(changeHistory);
  if (waiting || last.hash !== before.hash || last.depth >= before.depth) return;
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
    layers.push(layer);
    changeHistory(() => {
      const place = placeNow();
      if (layers.length <= place.depth) return;
      history.pushState({ ...place, depth: place.depth + 1 }, '');
      last = placeAndRoute();
    });
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      dropSpareEntries();
    };
  }, [!close]);
}
