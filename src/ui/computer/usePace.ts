import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import type { BoardProps } from '../kit/game-screens';
import { paced } from './pace';

/** Whether nobody can see the page. */
export function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const note = () => setHidden(document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  return hidden;
}

/** Moves an interlude on after `ms`, at the player's pace. Null holds it, and so does a page that nobody can see. */
export function usePace<T extends RulesetTypes>({ match, screen }: BoardProps<T>, ms: number | null): void {
  const hidden = useHidden();
  const showing = screen.interlude?.state === 'showing';
  const wait = ms === null ? null : paced(ms);
  useLayoutEffect(() => {
    if (!showing || hidden || wait === null) return undefined;
    const timer = setTimeout(() => match.proceed(), wait);
    return () => clearTimeout(timer);
  }, [screen.view, showing, hidden, wait]);
}
