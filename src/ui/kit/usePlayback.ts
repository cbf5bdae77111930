import { useLayoutEffect, useState } from 'preact/hooks';
import { paced } from '../computer/pace';
import { prefersReducedMotion } from '../settings/motion';

/**
 * Shows steps in order, each for its `ms` at the player's pace.
 * It stops for good when `view` changes, or the player is `busy` with something else.
 */
export function usePlayback<Step extends { ms: number }>(
  steps: readonly Step[],
  view: object,
  busy: boolean,
) {
  const [at, setAt] = useState<{ view: object; index: number } | null>(null);
  const index = at?.view === view && !busy ? at.index : -1;
  const step = steps[index];
  const play = () => setAt({ view, index: 0 });
  const stop = () => setAt(null);
  useLayoutEffect(() => {
    if (!step) {
      stop();
      return undefined;
    }
    const timer = setTimeout(() => setAt({ view, index: index + 1 }), paced(step.ms));
    return () => clearTimeout(timer);
  }, [step, at]);
  function playUnasked() {
    if (!prefersReducedMotion()) play();
  }
  return { step, play, playUnasked, stop };
}
