import '../../../../ui/game/battle.css';
import { CircleHelp, Lightbulb, Map as MapIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { battleOf } from '../../rules/state';
import { IconButton } from '../../../../ui/common/Button';
import { PromptFooter } from '../../../../ui/computer/prompt';
import { SUGGEST } from '../../../../ui/computer/suggestion';
import { lookUp } from '../../../../ui/rulebook/RuleLink';
import type { PanelProps } from '../panel-props';
import { armyName, BY_WAY } from '../names';

interface Props {
  context: PanelProps;
  onMap: () => void;
  title: string;
  note?: string;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

export function Shell({
  context: { board, names, suggest, prompt },
  onMap,
  title,
  note,
  buttons,
  children,
}: Props) {
  const { area, from, way, attacker } = battleOf(board);
  return (
    <section class="battle lamplight" aria-label="Battlefields">
      <header>
        <div>
          <h1>{names.area(area)}</h1>
          <p class="note">
            {armyName(attacker)} attacks {way === 'foot' ? `from ${names.area(from)}` : BY_WAY[way]}
          </p>
        </div>
        {suggest && <IconButton icon={Lightbulb} label={SUGGEST} onClick={suggest} />}
        <IconButton icon={CircleHelp} label="The rules of battle" onClick={lookUp('field-armies#battle')} />
        <IconButton icon={MapIcon} label="See the map" onClick={onMap} />
      </header>
      <div class="battle-body of-fields" tabIndex={0}>
        {children}
      </div>
      <footer>
        {prompt ? (
          <PromptFooter prompt={prompt} />
        ) : (
          <>
            <div role="status">
              <h2>{title}</h2>
              {note && <p class="note">{note}</p>}
            </div>
            <div class="buttons" key={`${board.step} ${board.active}`}>
              {buttons}
            </div>
          </>
        )}
      </footer>
    </section>
  );
}
