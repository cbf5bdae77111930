import { Check, Compass } from 'lucide-preact';
import { finished } from '../guide/progress';
import { goToGuide } from '../route';

const GUIDES = [
  { ruleset: 'blocks', title: 'Learn the blocks', about: 'Start here. Two turns in the Valley' },
  { ruleset: 'field-armies', title: 'Learn the field armies', about: 'One season on the Mississippi' },
] as const;

export function Learn() {
  return (
    <section>
      <h2 class="eyebrow">Guided games, five minutes each</h2>
      <div class="guides">
        {GUIDES.map(({ ruleset, title, about }) => (
          <button key={ruleset} type="button" class="card guide" onClick={() => goToGuide(ruleset)}>
            {finished[ruleset].chosen.value === 'yes' ? (
              <Check size={26} role="img" aria-label="Finished" />
            ) : (
              <Compass size={26} aria-hidden />
            )}
            <span class="caption">
              <b>{title}</b> <span class="note">{about}</span>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
