import { Lightbulb } from 'lucide-preact';
import { unique } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { exportGame } from '../files/file-dialogs';
import type { Panel } from '../game/panel';
import { MapButton } from '../map/MapButton';
import { ReloadButton } from '../ReloadButton';
import type { BoardProps } from '../game/game-screens';
import type { Prompt } from './prompt';

export const SUGGEST = 'Suggest a move';

/** An action that has not been taken, in words and on the map. */
export interface Proposal {
  words: string;
  scene?: Panel['scene'];
  /** The CAP or RP that it would cost. */
  spending?: number;
}

export function pointing(words: string, ...areas: readonly AreaId[]): Proposal {
  const marks = unique(areas).map((area) => ({ area, kind: 'move', text: '✓', label: 'suggested' }) as const);
  return { words, scene: areas.length > 0 ? { marks, named: areas, focus: areas } : {} };
}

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
