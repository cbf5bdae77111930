import type { Term } from '../../../rules/field-armies/state';
import { valueOf } from '../../../rules/field-armies/value';
import { Die } from '../../common/Die';
import { signed } from '../../common/words';
import { RuleLink } from '../../rulebook/RuleLink';
import { termName } from '../names';
import { TERM_RULES } from '../rules';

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
