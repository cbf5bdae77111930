import { useState } from 'preact/hooks';
import { at } from '../../engine/lists';
import { importInPlace, receive } from '../../play/import-game';
import { type Arrival, importOrders } from '../../play/import-orders';
import { isSimultaneous, seatingFor, withSeatsChosen } from '../../play/import-seats';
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
import { JoinDialog } from './JoinDialog';
import { isPlainNews } from './merge-words';
import { MergedDialog } from './MergedDialog';
import { RestoreDialog } from './RestoreDialog';
import { SeatDialog } from './SeatDialog';

interface Props {
  store: Store;
  files: readonly File[];
  /** With the files that it has not dealt with. */
  onClose: (rest: readonly File[]) => void;
}

async function readFile(store: Store, file: File) {
  const contents = await readGameFile(file, readText);
  const [packed] = contents.games;
  if (contents.bivouac === 'backup' || !packed) return { backup: await previewBackup(store, contents) };
  const incoming = await receive(store, packed);
  const merged = await importOrders(store, incoming);
  if (merged && !('clash' in merged)) return { arrivals: [merged] };
  // Drafts look alike in a chronicle, so one that clashes may seem to follow on from the one here.
  const parted = merged && incoming.here && ({ ...incoming, relation: 'diverged' } as const);
  return { incoming: parted ?? incoming, clash: merged ?? undefined };
}

/** Deals with the first file, or with as many in a row as merge. */
export function Importer({ store, files, onClose: goOnWith }: Props) {
  const file = at(files, 0);
  const onClose = () => goOnWith(files.slice(1));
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

  function leave(arrivals: readonly Arrival[]): void {
    goOnWith(files.slice(arrivals.length));
    const changed = arrivals.findLast(({ stored }) => stored);
    if (changed) openAfresh(changed.game.summary.id);
  }

  const read = useOutcome(async () => {
    const first = await readFile(store, file);
    const { arrivals, incoming, clash } = first;
    if (arrivals) {
      for (const next of files.slice(1)) {
        // One that does not merge is read again in its turn, and speaks for itself.
        const more = await readFile(store, next).catch(() => null);
        if (!more?.arrivals) break;
        arrivals.push(...more.arrivals);
      }
      if (isPlainNews(arrivals)) leave(arrivals);
    }
    const seating = incoming && !clash && seatingFor(incoming);
    if (seating && !clashOf(incoming)) await enter(importInPlace, incoming, seating);
    return first;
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
  const { backup, arrivals, incoming, clash } = read.value;
  if (backup) return <RestoreDialog items={backup} onClose={onClose} />;
  if (arrivals) return <MergedDialog arrivals={arrivals} onClose={() => leave(arrivals)} />;

  const seating = seatingFor(incoming);
  const choose = (how: typeof importInPlace) =>
    seating ? void enter(how, incoming, seating) : setChoice(() => how);
  if (!choice && (clash ?? clashOf(incoming)))
    return <ClashDialog incoming={incoming} clash={clash} onChoose={choose} onClose={onClose} />;
  const Seats = isSimultaneous(incoming.game) ? JoinDialog : SeatDialog;
  return (
    <Seats
      incoming={incoming}
      onSeated={(chosen) => void enter(choice ?? importInPlace, withSeatsChosen(incoming, chosen), chosen)}
      onClose={onClose}
    />
  );
}
