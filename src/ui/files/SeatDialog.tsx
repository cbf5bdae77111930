import { humanSeats, likelySeat, senderElsewhere, waitingIn } from '../../play/import-seats';
import type { IncomingGame } from '../../play/incoming-game';
import { byFileAs, everyoneHere } from '../../storage/seating';
import type { SavedGame } from '../../storage/format';
import type { Seating } from '../../storage/summary';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { turnNameOf } from '../../games/registry';
import { allPlayers, capitalised, listOf, progressOf, seatAdjective, seatName } from '../common/words';

export function progressWords(game: SavedGame): string {
  const waiting = waitingIn(game).map((seat) => seatName(game.summary, seat));
  return `${progressOf(game.summary, turnNameOf(game.setup.ruleset))}${waiting.length > 0 ? `, ${waiting.length > 2 ? `${waiting.length} seats` : listOf(waiting)} to play` : ''}`;
}

interface Props {
  incoming: IncomingGame;
  onSeated: (seating: Seating) => void;
  onClose: () => void;
}

export function SeatDialog({ incoming, onSeated, onClose }: Props) {
  const { game, from } = incoming;
  const { summary } = game;
  const likely = likelySeat(incoming);
  const sender = senderElsewhere(incoming);
  const seats = humanSeats(game).toSorted((a, b) => Number(a === likely) - Number(b === likely));
  const noun = summary.seatNames ? 'seat' : 'side';
  return (
    <Dialog
      kind="stacked"
      title={`Which ${noun} is yours?`}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={() => onSeated(everyoneHere(summary.seating))}>
            {capitalised(allPlayers(summary))} are here
          </Button>
          {seats.map((seat) => (
            <Button
              key={seat}
              tone={seat === likely ? 'primary' : 'plain'}
              onClick={() => onSeated(byFileAs(seat, summary.seating))}
            >
              Play the {seatName(summary, seat)} by file
            </Button>
          ))}
        </>
      }
    >
      <p>
        <b>{summary.name}</b>. {progressWords(game)}.
        {from &&
          likely &&
          ` The ${seatAdjective(summary, from)} player exported it, so it is for the ${seatAdjective(summary, likely)} player.`}
      </p>
      <p class="soft">
        By file, you see only your own {noun}, and send the game on when it waits for{' '}
        {seats.length > 2 ? 'another' : 'the other'}.
        {sender && ` If the ${seatName(summary, sender)} is played on this device, later files will say so.`}
      </p>
    </Dialog>
  );
}
