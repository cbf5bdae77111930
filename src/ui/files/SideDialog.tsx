import { enemyOf, SIDES } from '../../engine/side';
import type { IncomingGame } from '../../play/import-game';
import { askedIn, likelySide, senderElsewhere } from '../../play/import-seats';
import { byFileAs } from '../../play/seating';
import type { SavedGame } from '../../storage/format';
import { type Seating, TWO_PEOPLE } from '../../storage/summary';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NATION, progressOf, SIDE } from '../common/words';

export function progressWords(game: SavedGame): string {
  const asked = askedIn(game);
  return `${progressOf(game.summary)}${asked ? `, ${NATION[asked]} to play` : ''}`;
}

interface Props {
  incoming: IncomingGame;
  onSeated: (seating: Seating) => void;
  onClose: () => void;
}

export function SideDialog({ incoming, onSeated, onClose }: Props) {
  const { game, from } = incoming;
  const likely = likelySide(incoming);
  const sender = senderElsewhere(incoming);
  return (
    <Dialog
      kind="stacked"
      title="Which side is yours?"
      onClose={onClose}
      buttons={
        <>
          <Button onClick={() => onSeated(TWO_PEOPLE)}>Both players are here</Button>
          {(likely ? [enemyOf(likely), likely] : SIDES).map((side) => (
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
        <b>{game.summary.name}</b>. {progressWords(game)}.
        {from && ` The ${SIDE[from]} player exported it, so it is for the ${SIDE[enemyOf(from)]} player.`}
      </p>
      <p class="soft">
        By file, you see only your own side, and send the game on when it waits for the other.
        {sender && ` If the ${NATION[sender]} is played on this device, later files will say so.`}
      </p>
    </Dialog>
  );
}
