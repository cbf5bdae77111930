import { Check, Compass, RotateCcw } from 'lucide-preact';
import { GAME_NAMES, gameNamed } from '../../games/registry';
import { Chip } from '../common/Button';
import { bookmarkOf, finished } from '../guide/progress';
import { goToGuide } from '../route';

export function Learn() {
  return (
    <section>
      <h2 class="eyebrow">Guided games, five minutes each</h2>
      <div class="guides">
        {GAME_NAMES.map((ruleset) => (
          <GuideCard key={ruleset} ruleset={ruleset} />
        ))}
      </div>
    </section>
  );
}

function GuideCard({ ruleset }: { ruleset: string }) {
  const { title, about } = gameNamed(ruleset).lesson;
  const bookmark = bookmarkOf(ruleset);
  const begun = bookmark.chosen.value > 0;
  const beginAgain = () => {
    bookmark.choose(0);
    goToGuide(ruleset);
  };
  return (
    <div class="card guide-card" role="group" aria-label={title}>
      <button type="button" class="guide" onClick={() => goToGuide(ruleset)}>
        {finished(ruleset).chosen.value === 'yes' ? (
          <Check size={26} role="img" aria-label="Finished" />
        ) : (
          <Compass size={26} aria-hidden />
        )}
        <span class="caption">
          <b>{title}</b> <span class="note">{begun ? 'Go on from where you stopped' : about}</span>
        </span>
      </button>
      {begun && (
        <Chip icon={RotateCcw} onClick={beginAgain}>
          Begin again
        </Chip>
      )}
    </div>
  );
}
