import './guide.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GuidedGame } from '../../play/guided-game';
import type { RulesetName } from '../../rules';
import { Playing } from '../game/GameScreen';
import { Coach } from './Coach';
import type { Guide } from './guide';
import { GUIDES } from './guides';
import { bookmarkFor, finished } from './progress';

export function GuideScreen({ ruleset }: { ruleset: RulesetName }) {
  const { guide, bookmark, game } = useMemo(() => {
    const guide: Guide<RulesetName> = GUIDES[ruleset]();
    const bookmark = bookmarkFor(ruleset, guide.steps.length);
    return { guide, bookmark, game: new GuidedGame(guide, Number(bookmark.chosen.peek())) };
  }, [ruleset]);

  useLayoutEffect(() => {
    const stop = game.played.subscribe((played) => {
      bookmark.choose(`${played % guide.steps.length}`);
      if (played === guide.steps.length) finished[ruleset].choose('yes');
    });
    return () => {
      stop();
      game.match.leave();
    };
  }, [game]);

  return (
    <div class="guided">
      <Coach guide={guide} game={game} />
      <div class="stage">
        <Playing match={game.match} reopen={() => location.reload()} />
      </div>
    </div>
  );
}
