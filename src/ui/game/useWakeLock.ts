import { useEffect } from 'preact/hooks';

/** Keeps the screen on while a player thinks. The browser lets go whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    // A page served over plain HTTP has none.
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      // A low battery is reason enough to refuse, and the game goes on without it.
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
