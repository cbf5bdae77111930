import { useLayoutEffect, useState } from 'preact/hooks';

/** What comes of work that is begun when the component appears. Null until then. */
export function useOutcome<Value>(work: () => Promise<Value>) {
  const [outcome, setOutcome] = useState<{ value: Value } | { error: unknown } | null>(null);
  useLayoutEffect(() => {
    work().then(
      (value) => setOutcome({ value }),
      (error: unknown) => setOutcome({ error }),
    );
  }, []);
  return outcome;
}
