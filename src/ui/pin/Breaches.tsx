import './pin.css';
import type { Match } from '../../play/match';
import { calendarOf, type RulesetName } from '../../rules';
import { breachWords } from './breach-words';

/** It cannot be dismissed, or whoever broke in would do that too. */
export function Breaches<K extends RulesetName>({ match }: { match: Match<K> }) {
  const lines = breachWords(match.summary, calendarOf(match.setup));
  if (lines.length === 0) return null;
  return (
    <ul class="breach">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
