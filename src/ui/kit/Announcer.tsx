import { useEffect, useState } from 'preact/hooks';
import type { Line } from './EventList';

/** Boards can follow faster than they are spoken, so a few sayings are kept. */
const KEPT = 6;

/** Tells a screen reader what has just happened. It goes with the board, so nothing is left for the next player. */
export function Announcer({ lines }: { lines: readonly Line[] }) {
  const words = lines.map(({ text, heading }) => (heading ? `${text}.` : text)).join(' ');
  // A region is heard only if it was there before its words.
  const [said, setSaid] = useState<{ key: number; words: string }[]>([]);
  useEffect(() => {
    if (words) setSaid((old) => [...old, { key: (old.at(-1)?.key ?? 0) + 1, words }].slice(-KEPT));
  }, [words]);
  return (
    <div class="unseen announcer" role="log" aria-live="polite">
      {said.map((saying) => (
        <p key={saying.key}>{saying.words}</p>
      ))}
    </div>
  );
}
