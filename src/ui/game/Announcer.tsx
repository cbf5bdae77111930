import { useEffect, useState } from 'preact/hooks';
import type { Line } from './Journal';

/** Tells a screen reader what has just happened. It goes with the board, so nothing is left for the next player. */
export function Announcer({ lines }: { lines: readonly Line[] }) {
  const words = lines.map(({ text, heading }) => (heading ? `${text}.` : text)).join(' ');
  // A region is heard only if it was there, empty, before its words.
  const [said, say] = useState('');
  useEffect(() => say(words), [words]);
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic>
      {said}
    </p>
  );
}
