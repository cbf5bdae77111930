import { useState } from 'preact/hooks';
import type { Seat } from '../../engine/seat';
import type { Match } from '../../play/match';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { seatAdjective } from '../common/words';
import { PinPad } from './PinPad';

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  seat: Seat;
  onClose: () => void;
}

export function PinDialog<T extends RulesetTypes>({ match, seat, onClose }: Props<T>) {
  const [first, setFirst] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  const set = (pin: string | null) =>
    void match.seats
      .setPin(pin)
      .then(onClose, (error: unknown) => setProblem(`It was not stored. ${causeOf(error)}`));

  function onEntered(pin: string): string | null {
    setFirst(first === null ? pin : null);
    if (first === pin) set(pin);
    return first === null || first === pin ? null : 'Those two differ. Begin again.';
  }

  return (
    <Dialog title={`The ${seatAdjective(match.summary, seat)} PIN`} onClose={onClose}>
      <p>
        Your curtain will ask for it, and so will a file of the game. It stops a glance, and not a programmer,
        so choose one that guards nothing else.
      </p>
      {problem && (
        <p class="attack-ink" role="alert">
          {problem}
        </p>
      )}
      <PinPad label={first === null ? 'Choose four digits' : 'Give them again'} onEntered={onEntered} />
      {match.summary.locks[seat] && <Button onClick={() => set(null)}>Play without a PIN</Button>}
    </Dialog>
  );
}
