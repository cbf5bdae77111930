import './pin.css';
import type { Match } from '../../play/match';
import type { RulesetTypes } from '../../engine/ruleset';
import { calendarOf, turnNameOf } from '../../games/registry';
import { breachWords } from './breach-words';

/** It cannot be dismissed, or whoever broke in would do that too. */
export function Breaches<T extends RulesetTypes>({ match }: { match: Match<T> }) {
  const { summary, setup } = match;
  const lines = breachWords(summary, { ...calendarOf(setup), turnName: turnNameOf(setup.ruleset) });
  if (lines.length === 0) return null;
  return (
    <ul class="breach">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
