import { useEffect } from 'preact/hooks';

/** Keeps the screen on while a player thinks. The browser lets go whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    // A page served over plain HTTP has none.
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const hold = () => {
      lock = lock.then((held) =>
        // A low battery is reason enough to refuse, and the game goes on without it.
        document.hidden || held?.released === false ? held : navigator.wakeLock.request().catch(() => null),
      );
    };
    hold();
    const listening = new AbortController();
    // Safari grants a page its first lock only in answer to a tap or a key.
    for (const event of ['visibilitychange', 'pointerup', 'keydown'])
      document.addEventListener(event, hold, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}
