import { useState } from 'preact/hooks';
import type { Side } from '../../engine/side';
import type { Guard } from '../../play/locks';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NATION, SIDE } from '../common/words';
import { PinGate } from '../pin/PinGate';

interface Props {
  /** It plays by file. */
  side: Side;
  guard: Guard | null;
  onConfirm: (pin?: string) => void;
  onClose: () => void;
}

export function TakeOverDialog({ side, onConfirm, onClose, ...props }: Props) {
  // Taking the PIN off must not bring up the other question.
  const [guard] = useState(props.guard);
  const title = `Take over the ${NATION[side]}?`;
  const why = `This opens the ${SIDE[side]} player’s secrets here. The next file will tell him so.`;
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
