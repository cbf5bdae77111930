import { SIDES } from '../../engine/side';
import type { Locks } from '../../storage/summary';
import { SIDE, timeOf } from '../common/words';

/** It cannot be dismissed, or whoever broke in would do that too. */
export function Breaches({ locks }: { locks: Locks }) {
  return (
    <>
      {SIDES.map((side) => {
        const breaches = locks.breaches.filter((breach) => breach.side === side);
        const last = breaches.at(-1);
        const times = breaches.length > 1 ? ` ${breaches.length} times, last` : '';
        return (
          last && (
            <p key={side} class="breach">
              The {SIDE[side]} PIN was taken off without being given{times} on turn {last.turn},{' '}
              {timeOf(last.at)}.
            </p>
          )
        );
      })}
    </>
  );
}
