import { Lightbulb } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Suggestion } from '../../play/screen';
import { Button, Chip } from '../common/Button';
import { causeOf } from '../common/error-words';
import type { PlanSummary, Proposal } from '../kit/proposal';
import { type Reason, whyLine } from '../kit/reasons';
import { UndoButton } from '../kit/UndoButton';
import { MapButton } from '../map/MapButton';
import type { BoardProps } from '../kit/game-screens';
import type { Prompt } from '../kit/prompt';
import { FailureButtons } from './FailureButtons';

export const SUGGEST = 'Suggest a move';

export function SuggestButton({ onClick }: { onClick: () => void }) {
  return (
    <div class="suggest">
      <MapButton label={SUGGEST} onClick={onClick}>
        <Lightbulb size={20} aria-hidden />
      </MapButton>
    </div>
  );
}

/** The odds follow once the sheet is up, so that the tap is answered first. */
function Why({ reasons }: { reasons: readonly Reason[] }) {
  const [reckoned, setReckoned] = useState<{ reasons: readonly Reason[]; line: string }>();
  useEffect(() => setReckoned({ reasons, line: whyLine(reasons, true) }), [reasons]);
  return <b class="why">{reckoned?.reasons === reasons ? reckoned.line : whyLine(reasons, false)}</b>;
}

/** A plan in words, as it is put to the player. */
export interface Offer extends PlanSummary {
  steps: number;
  first: Proposal;
}

function wordsOf({ reasons, gist, steps, first }: Offer): Pick<Prompt, 'lead' | 'words' | 'note'> {
  const lead = reasons.length > 0 && <Why reasons={reasons} />;
  return gist && steps > 1
    ? { lead, words: gist, note: `First: ${first.words}` }
    : { lead, words: first.words, note: gist };
}

/** A plan that is being carried out is `held` while there is something that the player must say he has seen. */
export function suggestionPrompt<T extends RulesetTypes>(
  { match, screen }: BoardProps<T>,
  suggestion: Suggestion<T['action']>,
  offer: Offer | null,
  held: boolean,
): Prompt {
  const exit = <Chip onClick={() => match.dismissSuggestion()}>Dismiss</Chip>;
  const busy = suggestion.state === 'thinking';
  if (suggestion.state === 'failed') {
    return {
      title: 'No suggestion',
      busy,
      words: `The computer failed. ${causeOf(suggestion.error)}`,
      alarming: true,
      exit,
      buttons: <FailureButtons match={match} retry={() => void match.suggest()} />,
    };
  }

  const takePlan = () => void match.takePlan();
  const taking = busy ? suggestion.taking : suggestion.state === 'taking';
  if (taking && !(held && offer)) {
    return {
      title: offer?.title ?? 'Carrying out the plan',
      busy,
      exit: <Chip onClick={() => match.pausePlan()}>Stop</Chip>,
      buttons: held && !busy && (
        <Button tone="primary" onClick={takePlan}>
          Carry on
        </Button>
      ),
    };
  }

  const several = !!offer && offer.steps > 1;
  return {
    title:
      suggestion.state === 'ready' && suggestion.changed
        ? 'That changes the plan'
        : (offer?.title ?? 'Suggestion'),
    busy,
    ...(offer && wordsOf(offer)),
    exit,
    buttons: (
      <>
        {screen.canUndo && <UndoButton undo={() => void match.undo()} />}
        {several && <Button onClick={() => void match.takeSuggestion()}>One step</Button>}
        <Button tone="primary" refusal={busy && 'The computer is still thinking.'} onClick={takePlan}>
          {several ? 'Do it all' : 'Do it'}
        </Button>
      </>
    ),
  };
}
