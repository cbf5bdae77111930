import { useState } from 'preact/hooks';
import { type Guard, opens } from '../../play/locks';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { allPlayers, capitalised, seatAdjective } from '../common/words';
import { PinPad } from './PinPad';

interface Props {
  title: string;
  guard: Guard;
  /** Why the PIN is wanted. */
  why: string;
  /** The button that goes on without it. */
  waiver: string;
  /** Given the PIN, or null if it was waived. */
  onPassed: (pin: string | null) => void;
  onClose: () => void;
}

/** Asks for a seat's PIN, or goes on without it and puts that on record. */
export function PinGate({ title, guard, why, waiver, onPassed, onClose }: Props) {
  const [problem, setProblem] = useState('');
  const { game, seat, locks } = guard;
  function onEntered(pin: string): string | null {
    if (!opens(locks, seat, pin)) return 'That is not the PIN.';
    onPassed(pin);
    return null;
  }
  const waive = () =>
    void guard.waive().then(
      () => onPassed(null),
      (error: unknown) => setProblem(`That could not be put on record. ${causeOf(error)}`),
    );
  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        <Button note={`${capitalised(allPlayers(guard))} will be told`} onClick={waive}>
          {waiver}
        </Button>
      }
    >
      {problem ? (
        <p class="attack-ink" role="alert">
          {problem}
        </p>
      ) : (
        <p>
          {game && <b>{game}. </b>}
          {why}
        </p>
      )}
      <PinPad label={`The ${seatAdjective(guard, seat)} PIN`} onEntered={onEntered} />
    </Dialog>
  );
}
