import type { Scenario } from '../rules/scenario';
import { effectWords } from '../rules/special/event-table/effects';
import { capitalised } from '../../../ui/common/words';

export function EventTable({ scenario }: { scenario: Scenario }) {
  const { table } = scenario;
  if (!table) return null;
  return (
    <details class="event-table">
      <summary>The event table</summary>
      <p class="note">
        Each turn opens with two dice, {table.dice === 'd66' ? 'read as tens and ones' : 'added'}.
      </p>
      <ul class="rows">
        {table.rows.map(({ rolls, title, effects }, index) => (
          <li key={index}>
            <span>
              {title}
              <small>{capitalised(effects.map((each) => effectWords(scenario, each)).join('; '))}</small>
            </span>
            <span class="soft">{rolls.join(', ')}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
