import { useState } from 'preact/hooks';
import { admit, type Arrival, keepBoth, receive, seatingFor } from '../../play/arrival';
import { surveyBackup } from '../../play/restoration';
import type { Store } from '../../storage/format';
import { readGameFile } from '../../storage/game-file';
import type { Seating } from '../../storage/summary';
import { Button } from '../common/Button';
import { causeOf } from '../common/cause';
import { Dialog } from '../common/Dialog';
import { useOutcome } from '../common/useOutcome';
import { timeOf } from '../common/words';
import { askToKeep } from '../home/persistence';
import { openAfresh } from '../route';
import { RestoreDialog } from './RestoreDialog';
import { SideDialog, standingWords } from './SideDialog';

interface Props {
  store: Store;
  file: File;
  onClose: () => void;
}

const CLASHES = {
  earlier: 'The game on this device has gone further than the one in this file.',
  diverged: 'This file and the game on this device have each been played on since they parted.',
  unknown: 'The copy of this game on this device cannot be read.',
};

/** A game that was deleted here can be replaced unasked, since it stays in the bin. */
function clashOf({ standing, deleted }: Arrival): string | null {
  if (standing === 'unknown') return CLASHES.unknown;
  return !deleted && (standing === 'earlier' || standing === 'diverged') ? CLASHES[standing] : null;
}

export function Importer({ store, file, onClose }: Props) {
  const [choice, setChoice] = useState<typeof admit | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const [busy, setBusy] = useState(false);

  async function enter(how: typeof admit, arrival: Arrival, seating: Seating): Promise<void> {
    setBusy(true);
    try {
      const id = await how(store, arrival, seating);
      askToKeep();
      onClose();
      openAfresh(id);
    } catch (error) {
      setFailure({ error });
    }
  }

  const read = useOutcome(async () => {
    const contents = await readGameFile(file);
    const [parcel] = contents.games;
    if (contents.bivouac === 'backup' || !parcel) return surveyBackup(store, contents);
    const arrival = await receive(store, parcel);
    const seating = seatingFor(arrival);
    if (seating && !clashOf(arrival)) await enter(admit, arrival, seating);
    return arrival;
  });

  const fault = failure ?? (read && 'error' in read ? read : null);
  if (fault)
    return (
      <Dialog key="fault" title="The file was not imported" onClose={onClose}>
        <p class="attack-ink" role="alert">
          {causeOf(fault.error)}
        </p>
        <p class="note">{file.name}. Nothing has been changed.</p>
      </Dialog>
    );
  if (!read || 'error' in read || busy)
    return (
      <Dialog key="reading" title="Import" onClose={onClose}>
        <p role="status">Reading {file.name}…</p>
      </Dialog>
    );
  if (Array.isArray(read.value)) return <RestoreDialog items={read.value} onClose={onClose} />;

  const arrival = read.value;
  const { game, here } = arrival;
  const [clash, seating] = [clashOf(arrival), seatingFor(arrival)];
  const choose = (how: typeof admit) => () =>
    seating ? void enter(how, arrival, seating) : setChoice(() => how);

  if (choice || !clash)
    return (
      <SideDialog
        game={game}
        onSeated={(chosen) => void enter(choice ?? admit, arrival, chosen)}
        onClose={onClose}
      />
    );
  return (
    <Dialog
      key="clash"
      title={game.summary.name}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          {here && <Button onClick={choose(admit)}>Replace</Button>}
          <Button tone="primary" onClick={choose(keepBoth)}>
            Keep both
          </Button>
        </>
      }
    >
      <p role="alert">{clash}</p>
      <ul class="rows">
        {Object.entries({ 'On this device': here, 'In the file': game }).map(
          ([where, each]) =>
            each && (
              <li key={where}>
                <b>{where}</b>
                <span>
                  {standingWords(each)} <small>{timeOf(each.summary.playedAt)}</small>
                </span>
              </li>
            ),
        )}
      </ul>
      {here && <p class="note">A game that is replaced goes to Recently deleted.</p>}
    </Dialog>
  );
}
