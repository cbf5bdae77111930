import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { DAYS_IN_THE_BIN, type Listing } from '../../storage/format';
import { Chip, IconButton } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { timeOf } from '../common/words';

type Deleted = Listing['deleted'][number];

interface Props {
  deleted: readonly Deleted[];
  onRestore: (id: string) => void;
  onRemove: (game: Deleted) => void;
}

export function Bin({ deleted, onRestore, onRemove }: Props) {
  const [open, setOpen] = useState(false);
  const closing = (then: () => void) => () => {
    setOpen(false);
    then();
  };
  if (deleted.length === 0) return null;
  return (
    <>
      <Chip icon={Trash2} onClick={() => setOpen(true)}>
        Recently deleted ({deleted.length})
      </Chip>
      {open && (
        <Dialog title="Recently deleted" onClose={() => setOpen(false)}>
          <p class="soft">A deleted game is kept for {DAYS_IN_THE_BIN} days.</p>
          <ul>
            {deleted.map((game) => (
              <li key={game.id} class="deleted-game">
                <span>
                  <b>{game.name}</b> <span class="note">{timeOf(game.at)}</span>
                </span>
                <IconButton
                  icon={Trash2}
                  label={`Delete ${game.name} for good`}
                  onClick={closing(() => onRemove(game))}
                />
                <Chip onClick={closing(() => onRestore(game.id))}>Restore</Chip>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
