import './home.css';
import { Library, SlidersHorizontal } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Store, Summary } from '../../storage/format';
import { Tent } from '../art/Tent';
import { IconButton } from '../common/Button';
import { UpdateOffer } from '../common/UpdateOffer';
import { causeOf } from '../common/words';
import { LATER } from '../later';
import { MAP_CREDIT } from '../map/credit';
import { lookUp } from '../rulebook/RuleLink';
import { Settings } from '../settings/Settings';
import { worksOffline } from '../updates';
import { InstallOffer } from './InstallOffer';
import { Learn } from './Learn';
import { SavedGames } from './SavedGames';

export function Home({ store }: { store: Store }) {
  const [games, setGames] = useState<Summary[] | null>(null);
  const [problem, setProblem] = useState('');
  const [adjusting, setAdjusting] = useState(false);

  const listAfter = (change: Promise<void>) => {
    change
      .then(() => store.list())
      .then(setGames)
      .then(
        () => setProblem(''),
        (error: unknown) => setProblem(`Saved games cannot be reached. ${causeOf(error)}`),
      );
  };
  useEffect(() => listAfter(Promise.resolve()), []);
  const listed = games !== null || problem !== '';
  const shelves = LATER.shelves.use(listed);
  const newcomer = !games?.length;

  return (
    <main class="home">
      <header>
        <Tent />
        <h1>Bivouac</h1>
        <IconButton icon={Library} label="Rulebook" onClick={lookUp('playing#')} />
        <IconButton icon={SlidersHorizontal} label="Settings" onClick={() => setAdjusting(true)} />
      </header>
      {adjusting && <Settings onClose={() => setAdjusting(false)} />}
      <UpdateOffer />
      {problem && (
        <p class="offer attack-ink" role="alert">
          {problem}
        </p>
      )}
      {games && games.length > 0 && (
        <SavedGames
          games={games}
          onRename={(id, name) => listAfter(store.rename(id, name))}
          onDelete={(id) => listAfter(store.remove(id))}
        />
      )}
      {listed && newcomer && <Learn />}
      {listed && shelves && (
        <>
          <shelves.ShippedCampaigns store={store} games={games ?? []} />
          {!newcomer && <Learn />}
          <shelves.OwnCampaigns store={store} games={games ?? []} />
          <InstallOffer />
          <footer class="note">
            {worksOffline.value && <p>Ready to play offline. Games are kept on this device alone.</p>}
            <p>
              The American Civil War was fought over slavery, and ended it. Some 700,000 soldiers died. These
              games are a study of its campaigns.
            </p>
            <p>{MAP_CREDIT}</p>
          </footer>
        </>
      )}
    </main>
  );
}
