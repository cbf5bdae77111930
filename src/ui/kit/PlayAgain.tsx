import { useContext, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Match } from '../../play/match';
import { rematch, samePlayers, swappedPlayers } from '../../play/rematch';
import { absentIn, type Players } from '../../storage/seating';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { StoreContext } from '../game/store-context';
import { askToKeep } from '../home/persistence';
import { openAfresh } from '../route';

/** Begins the same campaign with new dice. After a guided game that is an ordinary game, against the easy computer. */
export function PlayAgain<T extends RulesetTypes>({ match }: { match: Match<T> }) {
  const store = useContext(StoreContext);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const { seating } = match.seats;
  const swapped = swappedPlayers(seating);

  function begin(players: Players) {
    if (!store || busy) return;
    setBusy(true);
    askToKeep();
    rematch(store, match.setup, match.summary.name, players, match.seats.standing?.chosen).then(
      openAfresh,
      (error: unknown) => {
        setBusy(false);
        setProblem(`The game could not be stored. ${causeOf(error)}`);
      },
    );
  }

  const byFile = absentIn(seating).length > 0;
  const note = match.guided ? 'with no guide' : byFile ? 'one of you, who sends it' : undefined;
  const isNext = !match.guided && !byFile;
  return (
    <div class="buttons again">
      {problem && (
        <p class="attack-ink" role="alert">
          {problem}
        </p>
      )}
      <Button tone={isNext ? 'primary' : 'plain'} note={note} onClick={() => begin(samePlayers(seating))}>
        Play again
      </Button>
      {swapped && (
        <Button note={note} onClick={() => begin(swapped)}>
          Play the other side
        </Button>
      )}
    </div>
  );
}
