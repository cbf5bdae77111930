// Where the rulebook explains each thing on the screen.
import type { Citation, Rule } from '../../../ui/common/citation';
import type { TermName } from '../rules/events';

export const STEP_RULES = {
  orders: 'brigades#orders',
  manoeuvre: 'brigades#manoeuvre',
  fire: 'brigades#fire',
  charges: 'brigades#charges',
  leaders: 'brigades#leaders',
  victory: 'brigades#winning',
} satisfies Record<string, Rule>;

const citing = (rule: Rule, phrases: Partial<Record<TermName, string>>) =>
  Object.entries(phrases).map(([term, phrase]) => ({ term, rule, phrase }));

/** Some terms count in two kinds of roll. */
export const TERM_RULES = [...citing(STEP_RULES.manoeuvre, {})];

export const citationOf = (rule: Rule, name: TermName): Citation => ({
  rule,
  phrase: TERM_RULES.find((each) => each.rule === rule && each.term === name)?.phrase,
});
