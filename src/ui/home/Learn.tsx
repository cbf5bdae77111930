import { Check, Compass } from 'lucide-preact';
import { GAME_NAMES, gameNamed } from '../../games/registry';
import { finished } from '../guide/progress';
import { goToGuide } from '../route';

export function Learn() {
  return (
    <section>
      <h2 class="eyebrow">Guided games, five minutes each</h2>
      <div class="guides">
        {GAME_NAMES.map((ruleset) => (
          <button key={ruleset} type="button" class="card guide" onClick={() => goToGuide(ruleset)}>
            {finished(ruleset).chosen.value === 'yes' ? (
              <Check size={26} role="img" aria-label="Finished" />
            ) : (
              <Compass size={26} aria-hidden />
            )}
            <span class="caption">
              <b>{gameNamed(ruleset).lesson.title}</b>{' '}
              <span class="note">{gameNamed(ruleset).lesson.about}</span>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
