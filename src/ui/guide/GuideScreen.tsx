import './guide.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GuidedGame } from '../../play/guided-game';
import { gameNamed } from '../../games/registry';
import { useOutcome } from '../common/useOutcome';
import { loadBoard } from '../game/game-parts';
import { Playing } from '../game/GameScreen';
import { GuidePanel } from './GuidePanel';
import { bookmarkOf, finished } from './progress';

async function load(ruleset: string) {
  const [{ guide }, Board] = await Promise.all([gameNamed(ruleset).guide(), loadBoard(ruleset)]);
  return { guide: guide(), Board };
}

export function GuideScreen({ ruleset }: { ruleset: string }) {
  const loaded = useOutcome(() => load(ruleset));
  if (loaded && 'error' in loaded) throw loaded.error;
  return loaded && <Lesson ruleset={ruleset} {...loaded.value} />;
}

function Lesson({ ruleset, guide, Board }: { ruleset: string } & Awaited<ReturnType<typeof load>>) {
  const bookmark = bookmarkOf(ruleset);
  const game = useMemo(() => {
    // An update may have shortened the guide.
    const step = bookmark.chosen.peek();
    return new GuidedGame(guide, step < guide.steps.length ? step : 0);
  }, [guide]);

  useLayoutEffect(() => {
    const stop = game.played.subscribe((played) => {
      bookmark.choose(played % guide.steps.length);
      if (played === guide.steps.length) finished(ruleset).choose('yes');
    });
    return () => {
      stop();
      game.match.leave();
    };
  }, [game]);

  return (
    <div class="guided">
      <GuidePanel guide={guide} game={game} />
      <div class="stage">
        <Playing match={game.match} Board={Board} reopen={() => location.reload()} />
      </div>
    </div>
  );
}
