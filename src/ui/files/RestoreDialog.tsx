import { useState } from 'preact/hooks';
import type { BackupItem } from '../../play/restore-backup';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { allPlayers, theSeats } from '../common/words';
import { askToKeep } from '../home/persistence';
import { alterationWords } from './alteration-words';

const FATES: Record<BackupItem['relation'], string> = {
  new: 'It will be added.',
  later: 'The backup’s has gone further, and will take its place.',
  diverged: 'It has been played on differently here. Both will be kept.',
  altered: 'Its campaign differs from that of the game here. Both will be kept.',
  unknown: 'The one here cannot be read. Both will be kept.',
  same: 'It is here already.',
  earlier: 'The one here has gone further, and stays.',
  'other-campaign': 'The one here is different, and stays. Remove it first to have the backup’s.',
  unreadable: 'It cannot be restored.',
};

export function RestoreDialog({ items, onClose }: { items: readonly BackupItem[]; onClose: () => void }) {
  const wanted = items.flatMap(({ restore }) => restore ?? []);
  const [done, setDone] = useState(0);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  async function restoreAll(): Promise<void> {
    setBusy(true);
    setProblem('');
    askToKeep();
    try {
      for (const restore of wanted.slice(done)) {
        await restore();
        setDone((count) => count + 1);
      }
      onClose();
    } catch (error) {
      setBusy(false);
      setProblem(causeOf(error));
    }
  }

  return (
    <Dialog
      title="Restore a backup"
      onClose={onClose}
      buttons={
        wanted.length > 0 && (
          <Button tone="primary" refusal={busy && 'It is being restored.'} onClick={() => void restoreAll()}>
            {busy
              ? `Restoring ${done + 1} of ${wanted.length}`
              : `Restore ${wanted.length - done} of ${items.length}`}
          </Button>
        )
      }
    >
      {problem && (
        <p class="attack-ink" role="alert">
          {problem} {done} of {wanted.length} have been restored.
        </p>
      )}
      {wanted.length === 0 && (
        <p role="status">There is nothing here to restore. Nothing has been changed.</p>
      )}
      <ul class="rows">
        {items
          .toSorted((a, b) => Number(!a.error) - Number(!b.error))
          .map(({ name, relation, error, alterations = [], own = [], seatNames, goesBack }, index) => (
            <li key={index}>
              <span>
                <b class={error && 'attack-ink'}>{name}</b>
                <small>
                  {FATES[relation]} {error?.message} {alterationWords(alterations).join(' ')}
                  {own.length > 0 && ` This device will play ${theSeats({ seatNames }, own)}.`}
                  {goesBack &&
                    ` This device has been further in it, so ${allPlayers({ seatNames })} will be told.`}
                </small>
              </span>
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
