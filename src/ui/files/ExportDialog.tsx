import { useState } from 'preact/hooks';
import { type Guard, opens } from '../../play/locks';
import { useOutcome } from '../common/useOutcome';
import { SIDE } from '../common/words';
import { PinGate } from '../pin/PinGate';
import type { Export } from './errands';
import { FilesDialog } from './FilesDialog';

type Props = Export & { onClose: () => void };

export function ExportDialog(props: Props) {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetry={() => setAttempt(attempt + 1)} />;
}

/** Asks for each PIN that the files would get round, and only then makes them. */
function Attempt({ guards, files, ...props }: Props & { onRetry: () => void }) {
  const found = useOutcome(guards);
  const [passed, setPassed] = useState<readonly Guard[]>([]);
  if (!found || 'error' in found) return <FilesDialog {...props} outcome={found} />;

  const left = found.value.filter((guard) => !passed.includes(guard));
  const [guard] = left;
  if (!guard) return <Packing {...props} files={files} />;
  // One player may have the same PIN in many games.
  const pass = (pin: string | null) =>
    setPassed([
      ...passed,
      ...(pin === null ? [guard] : left.filter(({ locks, side }) => opens(locks, side, pin))),
    ]);
  return (
    <PinGate
      key={passed.length}
      title={props.title}
      guard={guard}
      why={`The file will hold the ${SIDE[guard.side]} player’s secrets.`}
      waiver="Go on without the PIN"
      onPassed={pass}
      onClose={props.onClose}
    />
  );
}

function Packing({ files, ...props }: Omit<Props, 'guards'> & { onRetry: () => void }) {
  return <FilesDialog {...props} outcome={useOutcome(files)} />;
}
