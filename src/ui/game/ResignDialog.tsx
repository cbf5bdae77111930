import { useState } from 'preact/hooks';
import { type Seat, sideOf } from '../../engine/seat';
import { enemyOf } from '../../engine/side';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { seatName, type SeatNames, SIDE } from '../common/words';
import { Options } from '../common/Options';

interface Props {
  /** Who may resign from this view: on the table, any player. */
  seats: readonly Seat[];
  names: SeatNames;
  onResign: (seat: Seat) => void;
  onClose: () => void;
}

export function ResignDialog({ seats, names, onResign, onClose }: Props) {
  const [seat, setSeat] = useState(seats.length === 1 ? seats[0] : undefined);
  return (
    <Dialog
      title={seat ? `Resign as the ${seatName(names, seat)}?` : 'Who resigns?'}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Play on</Button>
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
          nameOf={(each) => (each ? seatName(names, each) : '')}
          chosen={seat}
          onChoose={setSeat}
        />
      )}
      <p>
        The game ends now, in{' '}
        {seat ? `a ${SIDE[enemyOf(sideOf(seat))]} victory` : 'a victory for the other side'}. This cannot be
        undone.
      </p>
    </Dialog>
  );
}
