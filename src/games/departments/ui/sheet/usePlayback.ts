import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { paced } from '../../../../ui/computer/pace';
import { type Day, daysOf } from './days';
import type { Period } from './period';

/** A day's pieces have time to slide, and a meeting has time to be read. */
const msOf = ({ day, events }: Day) =>
  day === 0 ? 600 : events.every(({ type }) => type === 'moved' || type === 'sailed') ? 800 : 1600;

/** Plays a period's days in order. It stops for good when `view` changes, or the player is `busy` with something else. */
export function usePlayback(period: Period, view: object, busy: boolean) {
  const days = useMemo(() => daysOf(period), [period]);
  const [at, setAt] = useState<{ view: object; index: number } | null>(null);
  const index = at?.view === view && !busy ? at.index : -1;
  const day = days[index];
  useLayoutEffect(() => {
    if (!day) return void setAt(null);
    const timer = setTimeout(() => setAt({ view, index: index + 1 }), paced(msOf(day)));
    return () => clearTimeout(timer);
  }, [day, at]);
  return {
    days,
    day,
    lasts: days.reduce((ms, each) => ms + msOf(each), 0),
    play: () => setAt({ view, index: 0 }),
    stop: () => setAt(null),
  };
}
