import { Pencil, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { once } from '../../engine/once';
import { enemyOf } from '../../engine/side';
import { peopleIn } from '../../play/seating';
import type { Summary } from '../../storage/format';
import { Button, IconButton } from '../common/Button';
import { Confirm } from '../common/Confirm';
import { Dialog } from '../common/Dialog';
import { NATION, resultName } from '../common/words';
import { LATER } from '../later';
import { goToGame } from '../route';
import { NameField } from './NameField';

interface Props {
  games: readonly Summary[];
  onRename: (id: string, name: string) => void;
  onDelete: (id: string) => void;
}

const when = once(
  () =>
    new Intl.DateTimeFormat(undefined, {
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    }),
);

const progressOf = ({ result, turn, lastTurn }: Summary) =>
  result ? resultName(result) : `Turn ${turn} of ${lastTurn}`;

function playersIn({ seating }: Summary): string {
  const [person, other] = peopleIn(seating);
  if (!person) return 'The computer plays both sides';
  return other ? 'Two players' : `${NATION[person]}, against the computer (${seating[enemyOf(person)]})`;
}

export function SavedGames({ games, onRename, onDelete }: Props) {
  const [renaming, setRenaming] = useState<Summary | null>(null);
  const [deleting, setDeleting] = useState<Summary | null>(null);

  const shelves = LATER.shelves.use();

  const rename = () => {
    if (!renaming?.name.trim()) return;
    onRename(renaming.id, renaming.name.trim());
    setRenaming(null);
  };

  return (
    <section>
      <h2 class="eyebrow">Your games</h2>
      <ul class="games">
        {games.map((game, place) => (
          <li key={game.id} class="card saved-game">
            {place === 0 &&
              (shelves ? <shelves.ShippedSketch id={game.campaign} /> : <span class="sketch" />)}
            <div class="caption">
              <b>{game.name}</b>
              <span class="note">{playersIn(game)}</span>
              <span class="note">
                {progressOf(game)} · {when().format(game.playedAt)}
              </span>
            </div>
            <IconButton icon={Pencil} label={`Rename ${game.name}`} onClick={() => setRenaming(game)} />
            <IconButton icon={Trash2} label={`Delete ${game.name}`} onClick={() => setDeleting(game)} />
            <Button
              tone={place === 0 && !game.result ? 'primary' : 'plain'}
              onClick={() => goToGame(game.id)}
            >
              {game.result ? 'Review' : 'Continue'}
            </Button>
          </li>
        ))}
      </ul>
      {renaming && (
        <Dialog
          title="Rename"
          onClose={() => setRenaming(null)}
          buttons={
            <Button tone="primary" refusal={!renaming.name.trim() && 'A game needs a name.'} onClick={rename}>
              Save
            </Button>
          }
        >
          <NameField
            name={renaming.name}
            onChange={(name) => setRenaming({ ...renaming, name })}
            onDone={rename}
          />
        </Dialog>
      )}
      {deleting && (
        <Confirm
          title={`Delete “${deleting.name}”?`}
          verb="Delete for good"
          onConfirm={() => onDelete(deleting.id)}
          onClose={() => setDeleting(null)}
        >
          {progressOf(deleting)}. A deleted game cannot be brought back.
        </Confirm>
      )}
    </section>
  );
}
