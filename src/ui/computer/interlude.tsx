import { Hand, Share } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { bySide, enemyOf } from '../../engine/side';
import type { Match } from '../../play/match';
import { peopleIn } from '../../play/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { NATION, SIDE } from '../common/words';
import { exportGame, pickGameFile, sendGame } from '../files/file-dialogs';
import { UndoButton } from '../game/UndoButton';
import { ReloadButton } from '../ReloadButton';
import type { BoardProps } from '../game/game-screens';
import type { Prompt } from './prompt';

/** Takes back the side whose view is shown. The table's view is both players'. */
function StopWatching<T extends RulesetTypes>({ match }: { match: Match<T> }) {
  const [problem, setProblem] = useState<string>();
  const { seating } = match.seats;
  const { watcher } = seating;
  const players = bySide((side) => (watcher === side || watcher === 'table' ? 'person' : seating[side]));
  return (
    <Button
      icon={Hand}
      note={problem ?? `and take back ${watcher === 'table' ? 'both sides' : `the ${NATION[watcher]}`}`}
      onClick={() => void match.seats.reseat(players).catch((error: unknown) => setProblem(causeOf(error)))}
    >
      Stop
    </Button>
  );
}

/** What is offered while the game runs on without the player. */
export function interludePrompt<T extends RulesetTypes>({ match, screen }: BoardProps<T>): Prompt | null {
  const { interlude } = screen;
  if (!interlude) return null;
  if (interlude.state === 'failed') {
    return {
      title: 'The computer could not move',
      busy: false,
      words: `${causeOf(interlude.error)} The game is saved.`,
      alarming: true,
      buttons: (
        <>
          <ReloadButton />
          <Button onClick={() => exportGame(match)}>Export</Button>
          <Button tone="primary" onClick={() => void match.retry()}>
            Try again
          </Button>
        </>
      ),
    };
  }
  const [person] = peopleIn(match.seats.seating);
  if (person && interlude.state === 'absent') {
    const player = SIDE[enemyOf(person)];
    return {
      title: `Over to the ${player} player`,
      busy: false,
      words: `Send the game to the ${player} player, and import the file that comes back.`,
      buttons: (
        <>
          {screen.canUndo && <UndoButton undo={() => void match.undo()} />}
          <Button onClick={pickGameFile}>Import</Button>
          <Button tone="primary" icon={Share} onClick={() => sendGame(match, enemyOf(person))}>
            Send
          </Button>
        </>
      ),
    };
  }
  const busy = interlude.state === 'thinking';
  return person
    ? { title: `The ${NATION[enemyOf(person)]} plays`, busy, skip: () => match.skip() }
    : { title: 'Watching', busy, buttons: <StopWatching match={match} /> };
}
