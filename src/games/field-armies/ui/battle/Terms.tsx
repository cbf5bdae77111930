import type { Term } from '../../rules/state';
import { valueOf } from '../../rules/value';
import { Die } from '../../../../ui/common/Die';
import { signed } from '../../../../ui/common/words';
import { RuleLink } from '../../../../ui/rulebook/RuleLink';
import { termName } from '../names';
import { TERM_RULES } from '../rule-links';

/** A value, added up term by term. */
export function Terms({ terms }: { terms: readonly Term[] }) {
  const rolled = terms.some(({ name }) => name === 'die');
  return (
    <ul class="rows terms">
      {terms.map((term, index) => (
        <li key={index}>
          <span>
            <RuleLink {...TERM_RULES[term.name]}>{termName(term)}</RuleLink>{' '}
            {term.name === 'die' && <Die face={term.value} lit />}
          </span>
          {term.cancelled ? (
            <span class="soft">
              <s>{signed(term.cancelled)}</s> cancelled
            </span>
          ) : (
            <span>{index === 0 ? term.value : signed(term.value)}</span>
          )}
        </li>
      ))}
      <li class="total">
        <span>{rolled ? 'Value' : 'Before the dice'}</span>
        <b>{valueOf(terms)}</b>
      </li>
    </ul>
  );
}
