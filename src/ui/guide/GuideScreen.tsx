import './guide.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GuidedGame } from '../../play/guided-game';
import type { RulesetName } from '../../rules';
import { guide as blockGuide } from '../../games/blocks/ui/guide';
import { guide as fieldArmyGuide } from '../../games/field-armies/ui/guide';
import { Playing } from '../game/GameScreen';
import { GuidePanel } from './GuidePanel';
import type { Guide } from './guide';
import { bookmarkFor, finished } from './progress';

const GUIDES: { [K in RulesetName]: () => Guide<K> } = { blocks: blockGuide, 'field-armies': fieldArmyGuide };

const guideTo = <K extends RulesetName>(ruleset: K): Guide<K> => GUIDES[ruleset]();

export function GuideScreen({ ruleset }: { ruleset: RulesetName }) {
  const guide = useMemo(() => guideTo(ruleset), [ruleset]);
  const bookmark = useMemo(() => bookmarkFor(ruleset, guide.steps.length), [guide]);
  const game = useMemo(() => new GuidedGame(guide, Number(bookmark.chosen.peek())), [guide]);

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
      <GuidePanel guide={guide} game={game} />
      <div class="stage">
        <Playing match={game.match} reopen={() => location.reload()} />
      </div>
    </div>
  );
}
