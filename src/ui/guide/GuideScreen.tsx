import './guide.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GuidedGame } from '../../play/guided-game';
import type { RulesetName } from '../../rules';
import { Playing } from '../game/GameScreen';
import { SCREENS } from '../rulesets';
import { Coach } from './Coach';
import type { Guide } from './guide';
import { bookmarkFor, finished } from './progress';

export function GuideScreen<K extends RulesetName>({ ruleset }: { ruleset: K }) {
  const { guide, bookmark, game } = useMemo(() => {
    const guide: Guide<K> = SCREENS[ruleset].guide();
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
