import { useState } from 'preact/hooks';
import { sideOf } from '../../engine/seat';
import { enemyOf } from '../../engine/side';
import { type Guard, opens } from '../../play/locks';
import { Options } from '../common/Options';
import { useOutcome } from '../common/useOutcome';
import { NATION, seatAdjective } from '../common/words';
import { PinGate } from '../pin/PinGate';
import type { Export } from './file-dialogs';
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
      ...(pin === null ? [guard] : left.filter(({ locks, seat }) => opens(locks, seat, pin))),
    ]);
  return (
    <PinGate
      key={passed.length}
      title={props.title}
      guard={guard}
      why={`The file will hold the ${seatAdjective(guard, guard.seat)} player’s secrets.`}
      waiver="Go on without the PIN"
      onPassed={pass}
      onClose={props.onClose}
    />
  );
}

/** A file of a game by file seats whoever imports it, so the player says whom it is for. */
function Packing({ files, addressed, ...props }: Omit<Props, 'guards'> & { onRetry: () => void }) {
  const [forHimself, setForHimself] = useState(false);
  const usual = useOutcome(() => files());
  const { own, seatNames } = !addressed && usual && 'value' in usual ? usual.value : {};
  const his = useOutcome(async () => (forHimself ? files(own) : null), [forHimself]);
  const outcome = !forHimself ? usual : his && ('error' in his ? his : his.value && { value: his.value });
  return (
    <FilesDialog {...props} outcome={outcome}>
      {own && (
        <Options
          label="Whom it is for"
          options={[false, true]}
          nameOf={(himself) =>
            himself
              ? 'For yourself'
              : seatNames
                ? 'For another player'
                : `For the ${NATION[enemyOf(sideOf(own))]}`
          }
          chosen={forHimself}
          onChoose={setForHimself}
        />
      )}
    </FilesDialog>
  );
}
