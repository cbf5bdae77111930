import './files.css';
import { useState } from 'preact/hooks';
import { toggled } from '../../engine/lists';
import { type Seat, sideOf } from '../../engine/seat';
import { holderIn, humanSeats } from '../../play/import-seats';
import type { IncomingGame } from '../../play/incoming-game';
import { joiningAs } from '../../play/orders-by-file';
import { everyoneHere } from '../../storage/seating';
import type { Seating } from '../../storage/summary';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { allPlayers, seatName, SIDE } from '../common/words';
import { turnWords } from './merge-words';

const HELD = { person: 'has a player', computer: 'the computer’s so far' };

interface Props {
  incoming: IncomingGame;
  onSeated: (seating: Seating) => void;
  onClose: () => void;
}

/** For a game of simultaneous orders. Each newcomer chooses from the same file, and several may share a device. */
export function JoinDialog({ incoming: { game }, onSeated, onClose }: Props) {
  const { summary } = game;
  const seats = humanSeats(game).toSorted(
    (a, b) => Number(!!holderIn(game, a)) - Number(!!holderIn(game, b)),
  );
  const free = seats.filter((seat) => !holderIn(game, seat));
  const [chosen, setChosen] = useState<readonly Seat[]>(free.length === 1 ? free : []);
  const own = humanSeats(game).filter((seat) => chosen.includes(seat));
  const join = () =>
    onSeated(own.length === seats.length ? everyoneHere(summary.seating) : joiningAs(own, summary.seating));
  return (
    <Dialog
      title="Which seat is yours?"
      onClose={onClose}
      buttons={
        <Button tone="primary" refusal={own.length === 0 && 'Choose a seat.'} onClick={join}>
          Join the game
        </Button>
      }
    >
      <p>
        <b>{summary.name}</b>, {turnWords(game, summary.turn)}. Agree with the others who takes which, and
        tick one for each person at this device.
      </p>
      {seats.map((seat) => {
        const holder = holderIn(game, seat);
        return (
          <label key={seat} class="seat-choice">
            <input
              type="checkbox"
              checked={chosen.includes(seat)}
              onChange={() => setChosen(toggled(chosen, seat))}
            />
            <span>
              <b>{seatName(summary, seat)}</b>
              <small>{[SIDE[sideOf(seat)], holder && HELD[holder]].filter(Boolean).join(', ')}</small>
            </span>
          </label>
        );
      })}
      {own.some((seat) => !free.includes(seat)) && (
        <p class="attack-ink" role="alert">
          You would see the secrets of a seat that is taken, so {allPlayers(summary)} will be told.
        </p>
      )}
    </Dialog>
  );
}
