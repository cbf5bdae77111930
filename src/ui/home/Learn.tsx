import { Check, Compass } from 'lucide-preact';
import type { RulesetName } from '../../rules';
import { RULESET_NAMES } from '../../rules/names';
import { finished } from '../guide/progress';
import { goToGuide } from '../route';

const OFFERS: Record<RulesetName, { title: string; about: string }> = {
  blocks: { title: 'Learn the blocks', about: 'Start here. Two turns in the Valley' },
  'field-armies': { title: 'Learn the field armies', about: 'One season on the Mississippi' },
};

export function Learn() {
  return (
    <section>
      <h2 class="eyebrow">Guided games, five minutes each</h2>
      <div class="guides">
        {RULESET_NAMES.map((ruleset) => (
          <button key={ruleset} type="button" class="card guide" onClick={() => goToGuide(ruleset)}>
            {finished[ruleset].chosen.value === 'yes' ? (
              <Check size={26} role="img" aria-label="Finished" />
            ) : (
              <Compass size={26} aria-hidden />
            )}
            <span class="caption">
              <b>{OFFERS[ruleset].title}</b> <span class="note">{OFFERS[ruleset].about}</span>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
