import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Result } from '../../engine/result';
import type { Match } from '../../play/match';
import { absentIn } from '../../storage/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import { Camp } from '../art/Camp';
import { Button } from '../common/Button';
import { capitalised, SIDE } from '../common/words';
import { sendResult } from '../files/file-dialogs';
import { Breaches } from '../pin/Breaches';
import { Replay } from '../review/Replay';
import { GameFigures } from '../review/GameFigures';
import type { Review } from '../review/review';
import { goHome } from '../route';
import { useKeptFocus } from '../game/focus';
import { PlayAgain } from './PlayAgain';

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  review: Review<T>;
  heading: string;
  result: Result;
  why: string;
  /** Comes before the figures. */
  epilogue: ComponentChildren;
  onMap: () => void;
  /** The final ledger. */
  children: ComponentChildren;
}

export function ResultScreen<T extends RulesetTypes>({
  match,
  review,
  heading,
  result,
  why,
  epilogue,
  onMap,
  children,
}: Props<T>) {
  const { winner, level, resigned } = result;
  const frames = useMemo(() => review.splitFrames?.(match.replay()) ?? match.replay(), [match]);
  const [replaying, setReplaying] = useState(false);
  useKeptFocus();
  const [absent] = absentIn(match.seats.seating);
  const looking = { scenario: match.scenario, review, frames };
  if (replaying)
    return <Replay {...looking} hadSecrets={match.seats.haveSecrets} onClose={() => setReplaying(false)} />;
  return (
    <section class="result" aria-label="Result">
      <div class="result-body" tabIndex={0}>
        <header class={`curtain ${winner}`}>
          <p class="eyebrow">{heading}</p>
          <Camp />
          <h1>
            <i>{resigned ? 'By resignation' : capitalised(level)}</i> {SIDE[winner]} victory
          </h1>
          <p>{why}</p>
          <Breaches match={match} />
        </header>
        <div class="dialog-body">
          {epilogue}
          <GameFigures {...looking} setup={match.setup} />
          {children}
        </div>
      </div>
      <PlayAgain match={match} />
      <div class="buttons">
        <Button onClick={onMap}>Map</Button>
        <Button onClick={() => setReplaying(true)}>Replay</Button>
        <Button tone={match.guided ? 'primary' : 'plain'} onClick={goHome}>
          Home
        </Button>
        {absent && (
          <Button tone="primary" onClick={() => sendResult(match, absent)}>
            Send the result
          </Button>
        )}
      </div>
    </section>
  );
}
