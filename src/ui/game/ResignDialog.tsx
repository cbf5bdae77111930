import { useState } from 'preact/hooks';
import { type Seat, sideOf } from '../../engine/seat';
import { enemyOf, SIDES } from '../../engine/side';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NATION, type SeatNames, SIDE } from '../common/words';
import { Options } from '../common/Options';

interface Props {
  /** Who may resign from this view: on the table, any player. */
  seats: readonly Seat[];
  names: SeatNames;
  onResign: (seat: Seat) => void;
  onClose: () => void;
}

export function ResignDialog({ names, onResign, onClose, ...props }: Props) {
  // Any seat resigns for its whole side, so one of each will do.
  const seats = SIDES.flatMap((side) => props.seats.find((each) => sideOf(each) === side) ?? []);
  const [seat, setSeat] = useState(seats.length === 1 ? seats[0] : undefined);
  return (
    <Dialog
      title={seat ? `Resign ${names.seatNames ? 'for' : 'as'} the ${NATION[sideOf(seat)]}?` : 'Who resigns?'}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Keep playing</Button>
          <Button
            tone="attack"
            refusal={!seat && 'Choose who resigns.'}
            onClick={seat && (() => onResign(seat))}
          >
            Resign
          </Button>
        </>
      }
    >
      {seats.length > 1 && (
        <Options
          label="Who resigns"
          options={seats}
          nameOf={(each) => (each ? NATION[sideOf(each)] : '')}
          chosen={seat}
          onChoose={setSeat}
        />
      )}
      <p>
        The game ends now{names.seatNames && ' for every player'}, in{' '}
        {seat ? `a ${SIDE[enemyOf(sideOf(seat))]} victory` : 'a victory for the other side'}. This cannot be
        undone.
      </p>
    </Dialog>
  );
}
