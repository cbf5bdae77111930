import './home.css';
import { Library, SlidersHorizontal } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Listing, Store } from '../../storage/format';
import { Tent } from '../art/Tent';
import { useNoSpareEntries } from '../common/back';
import { Button, IconButton } from '../common/Button';
import { causeOf, needsReload } from '../common/error-words';
import { UpdateOffer } from '../common/UpdateOffer';
import { fetchTheRestSoon } from '../lazy-parts';
import { MAP_CREDIT } from '../map/credit';
import { ReloadButton } from '../ReloadButton';
import { lookUp } from '../common/RuleLink';
import { Settings } from '../settings/Settings';
import { worksOffline } from '../updates';
import { InstallOffer } from './InstallOffer';
import { Learn } from './Learn';
import { OldBrowser } from './OldBrowser';
import { OwnCampaigns } from './OwnCampaigns';
import { SavedGames } from './SavedGames';
import { ShippedCampaigns } from './ShippedCampaigns';

export function Home({ store }: { store: Store }) {
  const [listing, setListing] = useState<Listing | null>(null);
  const [problem, setProblem] = useState<{ error: unknown } | null>(null);
  const [adjusting, setAdjusting] = useState(false);

  useNoSpareEntries();

  const list = () =>
    void store
      .list()
      .then(setListing)
      .then(
        () => setProblem(null),
        (error: unknown) => setProblem({ error }),
      );
  useLayoutEffect(() => {
    list();
    fetchTheRestSoon();
    return store.watch(list);
  }, []);
  const games = listing?.games ?? [];
  const listed = listing !== null || problem !== null;
  const newcomer = games.length === 0 && !listing?.damaged.length;

  return (
    <main class="home">
      <header>
        <Tent />
        <h1>Bivouac</h1>
        <IconButton icon={Library} label="Rulebook" onClick={lookUp('playing#')} />
        <IconButton icon={SlidersHorizontal} label="Settings" onClick={() => setAdjusting(true)} />
      </header>
      {adjusting && <Settings onClose={() => setAdjusting(false)} />}
      <OldBrowser />
      <UpdateOffer />
      {problem && (
        <div class="offer">
          <p class="attack-ink" role="alert">
            Games cannot be saved or opened. {causeOf(problem.error)}
          </p>
          {needsReload(problem.error) ? <ReloadButton /> : <Button onClick={list}>Try again</Button>}
        </div>
      )}
      {listed && newcomer && <Learn />}
      {listing && <SavedGames store={store} listing={listing} />}
      {listed && (
        <>
          <ShippedCampaigns store={store} games={games} />
          {!newcomer && <Learn />}
          <OwnCampaigns store={store} games={games} />
          <InstallOffer />
          <footer class="note">
            {worksOffline.value && <p>Ready to play offline. Games are kept on this device alone.</p>}
            {worksOffline.value === false && (
              <p>
                Bivouac needs the network once more before it can play offline: some of its files have been
                cleared.
              </p>
            )}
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
