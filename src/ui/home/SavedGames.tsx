import { Archive, FolderOpen } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type Listing, CAMPAIGNS_ID, type Store } from '../../storage/format';
import { Button, Chip } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Confirm } from '../common/Confirm';
import { count, listOf } from '../common/words';
import { backUp, exportStored, pickGameFile } from '../files/file-dialogs';
import { Bin } from './Bin';
import { cardName } from './card-names';
import { DamagedCard, GameCard } from './GameCard';
import { RenameDialog } from './RenameDialog';
import { PersistenceNotice } from './PersistenceNotice';
import { useTurns } from './useTurns';
import { yoursFirst } from './whose-turn';

/** So that the campaigns are never far below. Each tap shows many more. */
const SHOWN = { first: 6, more: 50 };

interface Named {
  id: string;
  name: string;
}

export function SavedGames({ store, listing }: { store: Store; listing: Listing }) {
  const { damaged, deleted } = listing;
  const games = yoursFirst(useTurns(store, listing.games));
  const [shown, setShown] = useState(SHOWN.first);
  const [renaming, setRenaming] = useState<Named | null>(null);
  const [removing, setRemoving] = useState<(Named & { why?: string }) | null>(null);
  const [discarded, setDiscarded] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState('');
  const hasCampaigns = useHasCampaigns(store);

  const attempt = (change: Promise<unknown>) =>
    void change.then(
      () => setProblem(''),
      (error: unknown) => setProblem(`That was not stored. ${causeOf(error)}`),
    );
  // A full disk may have no room even for the note that a game is in the bin.
  const discard = (game: Named) =>
    void store.discard(game.id).then(
      () => setDiscarded((earlier) => [...earlier, game.id]),
      (error: unknown) =>
        setRemoving({ ...game, why: `${causeOf(error)} It cannot be kept in Recently deleted.` }),
    );
  const handles = (game: Named) => ({
    onExport: () => exportStored(store, game.id),
    onDelete: () => discard(game),
  });
  const undoable = deleted.filter(({ id }) => discarded.includes(id));
  const any = games.length + damaged.length > 0;

  return (
    <section>
      {any && <h2 class="eyebrow">Your games</h2>}
      {problem && (
        <p class="offer attack-ink" role="alert">
          {problem}
        </p>
      )}
      {any && (
        <ul class="games">
          {games.slice(0, shown).map((game, place) => (
            <GameCard
              key={game.id}
              game={game}
              name={cardName(game, games)}
              first={place === 0}
              onRename={() => setRenaming(game)}
              {...handles(game)}
            />
          ))}
          {damaged.map((game) => (
            <DamagedCard key={game.id} name={game.name} {...handles(game)} />
          ))}
        </ul>
      )}
      {games.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN.more)}>More games ({games.length - shown})</Button>
      )}
      <div class="chips">
        <Chip icon={FolderOpen} onClick={pickGameFile}>
          Import a game
        </Chip>
        {(any || hasCampaigns) && (
          <Chip icon={Archive} onClick={() => backUp(store)}>
            Back up everything
          </Chip>
        )}
        <Bin deleted={deleted} onRestore={(id) => attempt(store.restore(id))} onRemove={setRemoving} />
      </div>
      {any && <PersistenceNotice />}
      {undoable.length > 0 && (
        <Undo
          key={discarded.length}
          games={undoable}
          onUndo={() => attempt(Promise.all(undoable.map(({ id }) => store.restore(id))))}
          onLapse={() => setDiscarded([])}
        />
      )}
      {renaming && (
        <RenameDialog
          name={renaming.name}
          onRename={(name) => attempt(store.rename(renaming.id, name))}
          onClose={() => setRenaming(null)}
        />
      )}
      {removing && (
        <Confirm
          title={`Delete “${removing.name}”?`}
          verb="Delete for good"
          onConfirm={() => attempt(store.remove(removing.id))}
          onClose={() => setRemoving(null)}
        >
          {removing.why} This cannot be undone.
        </Confirm>
      )}
    </section>
  );
}

function useHasCampaigns(store: Store): boolean {
  const [has, setHas] = useState(false);
  useEffect(() => {
    // If storage is out of reach, the home screen says so.
    const read = () =>
      void store.campaigns().then(
        ({ length }) => setHas(length > 0),
        () => undefined,
      );
    read();
    return store.watch(({ id }) => id === CAMPAIGNS_ID && read());
  }, []);
  return has;
}

/** From the latest deletion. */
const UNDO_MS = 10_000;

function Undo({
  games,
  onUndo,
  onLapse,
}: {
  games: readonly Named[];
  onUndo: () => void;
  onLapse: () => void;
}) {
  useEffect(() => {
    const timer = setTimeout(onLapse, UNDO_MS);
    return () => clearTimeout(timer);
  }, []);
  const names = listOf(games.toReversed().map(({ name }) => `“${name}”`));
  return (
    <div class="offer undo" role="alert">
      <p class="clamped">Deleted {games.length > 1 ? `${count(games.length, 'game')}: ${names}` : names}.</p>
      <Button onClick={onUndo}>Undo</Button>
    </div>
  );
}
