import { useState } from 'preact/hooks';
import { importInPlace, receive } from '../../play/import-game';
import { seatingFor, withSeatsChosen } from '../../play/import-seats';
import type { IncomingGame } from '../../play/incoming-game';
import { previewBackup } from '../../play/restore-backup';
import type { Store } from '../../storage/format';
import { readGameFile } from '../../storage/game-file';
import type { Seating } from '../../storage/summary';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { readText } from '../common/read-text';
import { useOutcome } from '../common/useOutcome';
import { askToKeep } from '../home/persistence';
import { openAfresh } from '../route';
import { ClashDialog, clashOf } from './ClashDialog';
import { RestoreDialog } from './RestoreDialog';
import { SeatDialog } from './SeatDialog';

interface Props {
  store: Store;
  file: File;
  onClose: () => void;
}

export function Importer({ store, file, onClose }: Props) {
  const [choice, setChoice] = useState<typeof importInPlace | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const [busy, setBusy] = useState(false);

  async function enter(how: typeof importInPlace, incoming: IncomingGame, seating: Seating): Promise<void> {
    setBusy(true);
    try {
      const id = await how(store, incoming, seating);
      askToKeep();
      onClose();
      openAfresh(id);
    } catch (error) {
      setFailure({ error });
    }
  }

  const read = useOutcome(async () => {
    const contents = await readGameFile(file, readText);
    const [packed] = contents.games;
    if (contents.bivouac === 'backup' || !packed) return previewBackup(store, contents);
    const incoming = await receive(store, packed);
    const seating = seatingFor(incoming);
    if (seating && !clashOf(incoming)) await enter(importInPlace, incoming, seating);
    return incoming;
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

  const incoming = read.value;
  const seating = seatingFor(incoming);
  const choose = (how: typeof importInPlace) =>
    seating ? void enter(how, incoming, seating) : setChoice(() => how);
  if (!choice && clashOf(incoming))
    return <ClashDialog incoming={incoming} onChoose={choose} onClose={onClose} />;
  return (
    <SeatDialog
      incoming={incoming}
      onSeated={(chosen) => void enter(choice ?? importInPlace, withSeatsChosen(incoming, chosen), chosen)}
      onClose={onClose}
    />
  );
}
