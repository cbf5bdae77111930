import { useState } from 'preact/hooks';
import { admit, type Arrival, receive } from '../../play/arrival';
import { seatingFor, withSeatsChosen } from '../../play/import-seats';
import { surveyBackup } from '../../play/restoration';
import type { Store } from '../../storage/format';
import { readGameFile } from '../../storage/game-file';
import type { Seating } from '../../storage/summary';
import { causeOf } from '../common/cause';
import { Dialog } from '../common/Dialog';
import { readText } from '../common/read-text';
import { useOutcome } from '../common/useOutcome';
import { askToKeep } from '../home/persistence';
import { openAfresh } from '../route';
import { ClashDialog, clashOf } from './ClashDialog';
import { RestoreDialog } from './RestoreDialog';
import { SideDialog } from './SideDialog';

interface Props {
  store: Store;
  file: File;
  onClose: () => void;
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
    const contents = await readGameFile(file, readText);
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
  const seating = seatingFor(arrival);
  const choose = (how: typeof admit) => (seating ? void enter(how, arrival, seating) : setChoice(() => how));
  if (!choice && clashOf(arrival))
    return <ClashDialog arrival={arrival} onChoose={choose} onClose={onClose} />;
  return (
    <SideDialog
      arrival={arrival}
      onSeated={(chosen) => void enter(choice ?? admit, withSeatsChosen(arrival, chosen), chosen)}
      onClose={onClose}
    />
  );
}
