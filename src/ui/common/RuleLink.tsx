import '../rulebook/rulebook.css';
import { signal } from '@preact/signals';
import { CircleHelp } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { MapButton } from '../map/MapButton';
import type { Citation, Rule } from './citation';

/** Where the rulebook is open, if it is. */
export const openRule = signal<Rule | null>(null);

/** A phrase of that chapter to mark and scroll to, in lower case. */
export const openPhrase = signal<string | undefined>(undefined);

export const lookUp = (rule: Rule, phrase?: string) => () => {
  openPhrase.value = phrase;
  openRule.value = rule;
};

/** Words that open the rule behind them. */
export function RuleLink({ rule, phrase, children }: Citation & { children: ComponentChildren }) {
  return (
    <button type="button" class="rule-link" onClick={lookUp(rule, phrase)}>
      <span>{children}</span>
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
