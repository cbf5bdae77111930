import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * The last result of a slow job, which is run again whenever its `key` changes. One runs at a time, and of
 * those asked for meanwhile only the newest. All but the first are begun after the frame, so that a tap is answered first.
 */
export function useLatest<Result>(
  key: string | null,
  job: (gone: AbortSignal) => Promise<Result>,
): Result | undefined {
  const [done, setDone] = useState<{ key: string; result?: Result; error?: unknown }>();
  const busy = useRef(false);
  const [mounted] = useState(() => new AbortController());
  useLayoutEffect(() => () => mounted.abort(), []);
  const begin = () => {
    if (key === null || key === done?.key || busy.current) return;
    busy.current = true;
    void job(mounted.signal)
      .then(
        (result) => ({ result }),
        (error: unknown) => ({ error }),
      )
      .then((outcome) => {
        busy.current = false;
        setDone({ key, ...outcome });
      });
  };
  useLayoutEffect(begin, []);
  useEffect(begin, [key, done]);
  if (done && 'error' in done) throw done.error;
  return done?.result;
}
