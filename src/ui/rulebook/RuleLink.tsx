import './rulebook.css';
import { signal } from '@preact/signals';
import { CircleHelp } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { MapButton } from '../map/MapButton';
import type { Rule } from './books';

/** Where the rulebook is open, if it is. */
export const openRule = signal<Rule | null>(null);

export const lookUp = (rule: Rule) => () => void (openRule.value = rule);

/** Words that open the rule behind them. */
export function RuleLink({ rule, children }: { rule: Rule; children: ComponentChildren }) {
  return (
    <button type="button" class="rule-link" onClick={lookUp(rule)}>
      {children}
    </button>
  );
}

export function RuleButton({ rule }: { rule: Rule }) {
  return (
    <div class="rule-corner">
      <MapButton label="The rule for this step" onClick={lookUp(rule)}>
        <CircleHelp size={20} aria-hidden />
      </MapButton>
    </div>
  );
}
