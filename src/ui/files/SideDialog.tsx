import { enemyOf } from '../../engine/side';
import { askedIn, likelySide } from '../../play/arrival';
import { byFileAs } from '../../play/seating';
import type { SavedGame } from '../../storage/format';
import { type Seating, TWO_PEOPLE } from '../../storage/summary';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NATION, progressOf } from '../common/words';

export function standingWords(game: SavedGame): string {
  const asked = askedIn(game);
  return `${progressOf(game.summary)}${asked ? `, ${NATION[asked]} to play` : ''}`;
}

interface Props {
  game: SavedGame;
  onSeated: (seating: Seating) => void;
  onClose: () => void;
}

export function SideDialog({ game, onSeated, onClose }: Props) {
  const likely = likelySide(game);
  return (
    <Dialog
      kind="stacked"
      title="Which side is yours?"
      onClose={onClose}
      buttons={
        <>
          <Button onClick={() => onSeated(TWO_PEOPLE)}>Both players are here</Button>
          {[enemyOf(likely), likely].map((side) => (
            <Button
              key={side}
              tone={side === likely ? 'primary' : 'plain'}
              onClick={() => onSeated(byFileAs(side))}
            >
              Play the {NATION[side]} by file
            </Button>
          ))}
        </>
      }
    >
      <p>
        <b>{game.summary.name}</b>. {standingWords(game)}.
      </p>
      <p class="soft">
        By file, you see only your own side, and send the game on when it waits for the other.
      </p>
    </Dialog>
  );
}
