import { Lightbulb } from 'lucide-preact';
import type { BlockTypes } from '../../rules';
import type { Side } from '../../../../engine/side';
import { Button, IconButton } from '../../../../ui/common/Button';
import { SIDE } from '../../../../ui/common/words';
import { type Prompt, PromptFooter } from '../../../../ui/computer/prompt';
import { SUGGEST } from '../../../../ui/computer/suggestion';
import type { BoardProps } from '../../../../ui/game/game-screens';
import { narrate } from '../narrate';
import type { PanelProps } from '../panel-props';
import { BattleQuestion, FightingItOut } from './BattleQuestion';
import { BattleRounds, Verdict } from './BattleRounds';
import type { BattleRecord } from './record';
import type { BattleControls } from './useBattle';

interface Props {
  context: PanelProps;
  screen: BoardProps<BlockTypes>['screen'];
  record: BattleRecord;
  battle: BattleControls;
  /** What the computer has to say, in place of the question. */
  prompt: Prompt | null;
  passOn: () => void;
}

export function BattleBoard({
  context,
  screen: { asked, waitsOn, latest },
  record,
  battle,
  prompt,
  passOn,
}: Props) {
  const { scenario } = context;
  const justEnded = record.ended !== null && !context.view.battle && battle.isLive;
  // What follows the last battle happens on the table, so it will not be in the attacker's news.
  // Someone who plays alone reads it on the sheet.
  const sequel =
    justEnded && !context.solo
      ? latest
          .slice(latest.findLastIndex(({ type }) => type === 'battle-ended') + 1)
          .filter(({ type }) => type !== 'ban-changed')
      : [];

  function question(side: Side) {
    if (!prompt) return <BattleQuestion context={context} side={side} battle={battle} />;
    return battle.running && !prompt.alarming ? (
      <FightingItOut solo battle={battle} />
    ) : (
      <PromptFooter prompt={prompt} />
    );
  }

  return (
    <BattleRounds
      scenario={scenario}
      record={record}
      tool={
        context.suggest &&
        battle.isLive &&
        !record.ended &&
        !battle.running && <IconButton icon={Lightbulb} label={SUGGEST} onClick={context.suggest} />
      }
      sequel={narrate(scenario, sequel).filter(({ heading }) => !heading)}
      onMap={battle.putAway}
    >
      {battle.isLive && !record.ended && asked ? (
        question(asked)
      ) : (
        <>
          <Verdict scenario={scenario} record={record} />
          <div class="buttons">
            {battle.isLive && waitsOn && waitsOn !== 'table' ? (
              <Button tone="primary" onClick={passOn}>
                Pass to the {SIDE[waitsOn]} player
              </Button>
            ) : (
              <Button tone="primary" onClick={battle.putAway}>
                {battle.isLive ? 'Carry on' : 'Close'}
              </Button>
            )}
          </div>
        </>
      )}
    </BattleRounds>
  );
}
