import { useState } from 'preact/hooks';
import type { Seat } from '../../engine/seat';
import type { Guard } from '../../play/locks';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { seatAdjective, seatName, type SeatNames } from '../common/words';
import { PinGate } from '../pin/PinGate';

interface Props {
  seat: Seat;
  names: SeatNames;
  guard: Guard | null;
  byFile: boolean;
  onConfirm: (pin?: string) => void;
  onClose: () => void;
}

export function TakeOverDialog({ seat, names, byFile, onConfirm, onClose, ...props }: Props) {
  // Taking the PIN off must not bring up the other question.
  const [guard] = useState(props.guard);
  const title = `Take over the ${seatName(names, seat)}?`;
  const told = byFile
    ? `The next file will tell ${names.seatNames ? 'the others' : 'him'} so.`
    : 'Every curtain will say so.';
  const why = `This opens ${names.seatNames ? 'its' : `the ${seatAdjective(names, seat)} player’s`} secrets here. ${told}`;
  if (guard)
    return (
      <PinGate
        title={title}
        guard={guard}
        why={why}
        waiver="Take the PIN off"
        onPassed={(pin) => onConfirm(pin ?? undefined)}
        onClose={onClose}
      />
    );
  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Leave it</Button>
          <Button tone="attack" onClick={() => onConfirm()}>
            Take it over
          </Button>
        </>
      }
    >
      <p>{why}</p>
    </Dialog>
  );
}
