import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../../../engine/clamp';
import { NATION } from '../../../../engine/words';
import { type Answer, BattleFrame } from '../../../../ui/kit/BattleFrame';
import type { Prompt } from '../../../../ui/kit/panel-props';
import { ROUNDS, sideToChoose } from '../../rules/battle';
import { chancesByTactic } from '../../rules/battle-odds';
import type { Battle, Tactic } from '../../rules/state';
import type { PanelProps } from '../panel-props';
import { STEP_RULES } from '../rule-links';
import { roundsOf } from './rounds';
import { TACTIC } from './words';

interface Props {
  context: PanelProps;
  battle: Battle;
  prompt: Prompt | null;
  onMap: () => void;
}

/** They are reckoned once the board is up, so that the tap is answered first. */
function useChances(battle: Battle) {
  const [reckoned, setReckoned] = useState<{ battle: Battle; chances: ReturnType<typeof chancesByTactic> }>();
  useEffect(() => setReckoned({ battle, chances: chancesByTactic(battle) }), [battle]);
  return (tactic: Tactic) => {
    const found = reckoned?.battle === battle && reckoned.chances.find((each) => each.tactic === tactic);
    if (!found) return '';
    // Only what cannot happen, or must, is called 0 or 100.
    const isSure = found.chance < 1e-9 || found.chance > 1 - 1e-9;
    const percent = Math.round(100 * found.chance);
    return ` ${isSure ? Math.abs(percent) : clamp(percent, 1, 99)}%`;
  };
}

/** The battle that waits for a choice. */
export function BattleBoard({ context, battle, prompt, onMap }: Props) {
  const { names, view, choices, act, suggest } = context;
  const { area, day, attacker, opening, rounds, parties } = battle;
  const side = sideToChoose(battle);
  const chanceOf = useChances(battle);
  const answers = choices.flatMap((choice): Answer | [] => {
    if (choice.kind !== 'action') return [];
    const { action } = choice;
    const onClick = () => act(action);
    if (action.type !== 'tactic')
      return {
        label: 'Delegate',
        note: `${parties[side].general?.name ?? 'the garrison'} fights it out`,
        onClick,
      };
    const { name, does } = TACTIC[action.tactic];
    return { label: name + chanceOf(action.tactic), note: does, onClick };
  });
  const round = rounds.length + 1;
  const told = opening
    ? `The ${NATION[attacker]} ${TACTIC[opening].doing}.`
    : `To win, be ahead after round ${ROUNDS}.`;
  return (
    <BattleFrame
      label="Battle"
      place={names.area(area)}
      rule={STEP_RULES.battle}
      rounds={roundsOf(battle, names.day(view.turn, day))}
      progress={rounds.length}
      step={`${area} ${round} ${side}`}
      question={{
        title: <span class={`${side}-ink`}>{`Round ${round}: the ${NATION[side]} chooses`}</span>,
        note: answers.length > 0 ? `${told} Each % is your chance of victory.` : told,
        answers,
      }}
      prompt={prompt}
      onSuggest={suggest}
      onMap={onMap}
    />
  );
}
