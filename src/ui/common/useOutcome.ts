import { useLayoutEffect, useState } from 'preact/hooks';

/** What comes of work that is begun when the component appears, and again when its `inputs` change. Null until the first has ended. */
export function useOutcome<Value>(work: () => Promise<Value>, inputs: readonly unknown[] = []) {
  const [outcome, setOutcome] = useState<{ value: Value } | { error: unknown } | null>(null);
  useLayoutEffect(() => {
    work().then(
      (value) => setOutcome({ value }),
      (error: unknown) => setOutcome({ error }),
    );
  }, inputs);
  return outcome;
}
