import { useOutcome } from './useOutcome';

/** What `load` fetches of the app's own files, or null until it has come. A failure goes to the crash screen, which can reload. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | null {
  const outcome = useOutcome(load);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome && outcome.value;
}
