// For a game that plays scenes of its own: the player's pace, his wish for less motion, and the way to stop watching.
import { useLayoutEffect } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import { interludePrompt } from '../computer/interlude-prompt';
import { paced } from '../computer/pace';
import { useHidden } from '../computer/usePace';
import { prefersReducedMotion } from '../settings/motion';
import type { BoardState } from './useBoard';

export const playsUnasked = () => !prefersReducedMotion();

export const glideTime = (ms: number) => (prefersReducedMotion() ? 0 : paced(ms));

/** Calls `next` once a `step` has been up for `ms`. Null holds it, and so does a page that nobody can see. */
export function useStepTimer(step: unknown, ms: number | null, next: () => void): void {
  const wait = useHidden() || ms === null ? null : paced(ms);
  useLayoutEffect(() => {
    if (wait === null) return undefined;
    const timer = setTimeout(next, wait);
    return () => clearTimeout(timer);
  }, [step, wait]);
}

/** What someone who is only watching must still be offered. */
export const watcherButtons = <T extends RulesetTypes>(state: Omit<BoardState<T>, 'panelProps'>) =>
  state.watching && interludePrompt(state)?.buttons;
