import './game.css';
import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { turnNumber } from '../../engine/turn-number';
import { recordGoingBack } from '../../play/going-back';
import { Match } from '../../play/match';
import { workerOpponent } from '../../play/worker-opponent';
import type { RulesetTypes } from '../../engine/ruleset';
import { calendarOf, isGame, turnNameOf } from '../../games/registry';
import { Damaged, Deleted, NoSuchGame, TooNew } from '../../storage/errors';
import type { OpenedGame, Store } from '../../storage/format';
import { Button } from '../common/Button';
import { needsReload } from '../common/error-words';
import { ErrorScreen } from '../common/ErrorScreen';
import { UpdateOffer } from '../common/UpdateOffer';
import { capitalised } from '../common/words';
import { exportStored } from '../files/file-dialogs';
import { prepareMap } from '../map/useShownMap';
import { ReloadButton } from '../ReloadButton';
import { goHome } from '../route';
import { WhileAway } from '../standing/answers';
import { DraftNotice, useDraft } from '../standing/drafting';
import { type BoardComponent, campaignScreensOf, loadBoard } from './game-parts';
import { Curtain } from './Curtain';
import { Unsaved } from './Unsaved';
import { useWakeLock } from './useWakeLock';

const STAND_BY_MS = 2000;

interface Opened {
  match: Match<RulesetTypes>;
  Board: BoardComponent;
}

interface Props {
  store: Store;
  id: string;
  /** The first attempt to read it. */
  opening: Promise<OpenedGame>;
}

/** A breach in a copy of the game, in another window, must reach this one's curtain and its next file. */
async function outdateIfBreached(store: Store, match: Match<RulesetTypes>): Promise<void> {
  const trace = await store.trace(match.summary.id).catch(() => null);
  if (trace && trace.locks.breaches.length > match.summary.locks.breaches.length) match.outdate();
}

export function GameScreen({ store, id, opening }: Props) {
  const [opened, setOpened] = useState<Opened | { error: unknown } | null>(null);
  const [attempt, setAttempt] = useState(0);
  const open = () => {
    setOpened(null);
    setAttempt(attempt + 1);
  };
  useLayoutEffect(() => {
    let match: Match<RulesetTypes> | undefined;
    let left = false;
    const unwatch = store.watch((notice) => {
      if (!match || !notice.outdates) return;
      if (notice.id === id) match.outdate();
      else void outdateIfBreached(store, match);
    });
    (attempt === 0 ? opening : store.open(id))
      .then((saved) => recordGoingBack(store, saved))
      .then(async (saved) => {
        if (!isGame(saved.setup.ruleset)) throw new TooNew();
        const Board = await loadBoard(saved.setup.ruleset);
        if (left) return undefined;
        const opponent = workerOpponent(saved.setup);
        // Its worker would take a core from the map's.
        const standBy = () => void setTimeout(() => left || opponent.standBy(), STAND_BY_MS);
        const mayThinkAhead = new Promise((resolve) => setTimeout(resolve, STAND_BY_MS));
        try {
          match = new Match(store, saved, { ...opponent, standBy, mayThinkAhead });
        } catch {
          throw new Damaged('position');
        }
        return prepareMap(match.scenario.map).then(() => match && setOpened({ match, Board }));
      })
      .catch((error: unknown) => setOpened({ error }));
    return () => {
      left = true;
      unwatch();
      match?.leave();
    };
  }, [attempt]);

  if (!opened) return null;
  if ('match' in opened) return <Playing {...opened} reopen={open} />;
  return (
    <ErrorScreen title="The game could not be opened" error={opened.error}>
      <Button onClick={goHome}>Home</Button>
      {!(opened.error instanceof NoSuchGame) && (
        <Button onClick={() => exportStored(store, id)}>Export</Button>
      )}
      {needsReload(opened.error) && <ReloadButton />}
      {opened.error instanceof Deleted ? (
        <Button
          tone="primary"
          onClick={() => void store.restore(id).then(open, (error: unknown) => setOpened({ error }))}
        >
          Restore
        </Button>
      ) : (
        <Button tone="primary" onClick={open}>
          Try again
        </Button>
      )}
      <UpdateOffer />
    </ErrorScreen>
  );
}

export function Playing({ match, Board, reopen }: Opened & { reopen: () => void }) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const cover = () => match.seats.cover();
    addEventListener('blur', cover, { signal });
    // The back/forward cache would otherwise bring the page back with its secrets on it.
    addEventListener('pagehide', cover, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && cover(), { signal });
    return () => listening.abort();
  }, [match]);
  useWakeLock();
  const draft = useDraft(match);

  const { dateOf } = campaignScreensOf(match.setup);
  const screen = match.screen.value;
  switch (screen.kind) {
    case 'board': {
      const drafted = draft?.screen.value;
      // The key drops every half-made selection when the viewer changes.
      return draft && drafted?.kind === 'board' ? (
        <Fragment key="draft">
          <Board match={draft} screen={drafted} />
          <DraftNotice />
        </Fragment>
      ) : (
        <Fragment key={screen.view.viewer}>
          <Board match={match} screen={screen} />
          <WhileAway match={match} screen={screen} />
        </Fragment>
      );
    }
    case 'curtain':
      return (
        <Curtain
          key={screen.viewer}
          screen={screen}
          heading={`${match.setup.campaign.title} · ${capitalised(turnNameOf(match.setup.ruleset))} ${turnNumber(calendarOf(match.setup), screen.turn)} · ${dateOf(match.scenario, screen.turn)}`}
          match={match}
        />
      );
    case 'unsaved':
      return screen.stale ? (
        <ErrorScreen
          title="This window is out of date"
          error={screen.error}
          advice="Nothing has been overwritten."
        >
          <Button onClick={goHome}>Home</Button>
          <Button tone="primary" onClick={reopen}>
            Open the latest
          </Button>
        </ErrorScreen>
      ) : (
        <Unsaved match={match} error={screen.error} />
      );
  }
}
