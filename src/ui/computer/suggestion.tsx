import { Lightbulb } from 'lucide-preact';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { exportGame } from '../files/file-dialogs';
import type { Proposal } from '../kit/proposal';
import { MapButton } from '../map/MapButton';
import { ReloadButton } from '../ReloadButton';
import type { BoardProps } from '../kit/game-screens';
import type { Prompt } from '../kit/prompt';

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

export function suggestionPrompt<T extends RulesetTypes>(
  { match, screen: { suggestion } }: BoardProps<T>,
  proposal: Proposal | null,
  planSummary: (plan: readonly T['action'][]) => string | null,
): Prompt | null {
  if (!suggestion) return null;
  const failed = suggestion.state === 'failed';
  return {
    title: failed ? 'No suggestion' : 'Suggestion',
    busy: suggestion.state === 'thinking',
    words: failed ? `The computer failed. ${causeOf(suggestion.error)}` : proposal?.words,
    note: suggestion.state === 'ready' ? planSummary([suggestion.action, ...suggestion.sequel]) : null,
    alarming: failed,
    buttons: (
      <>
        <Button onClick={() => match.dismissSuggestion()}>Dismiss</Button>
        {failed && <ReloadButton />}
        {failed && <Button onClick={() => exportGame(match)}>Export</Button>}
        <Button
          tone="primary"
          refusal={suggestion.state === 'thinking' && 'The computer is still thinking.'}
          onClick={() => void (failed ? match.suggest() : match.takeSuggestion())}
        >
          {failed ? 'Try again' : 'Do it'}
        </Button>
      </>
    ),
  };
}
