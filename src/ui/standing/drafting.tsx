// The board on which orders ahead are given. It takes the place of the game's own.
import './standing.css';
import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import { draftOf } from '../../play/draft';
import type { Match } from '../../play/match';
import { workerOpponent } from '../../play/worker-opponent';

const drafting = signal(false);

export const beginDraft = () => void (drafting.value = true);
export const endDraft = () => void (drafting.value = false);

export function useDraft(match: Match<RulesetTypes>): Match<RulesetTypes> | null {
  const [draft, setDraft] = useState<Match<RulesetTypes> | null>(null);
  const wanted = drafting.value;
  useLayoutEffect(() => {
    // Its worker is started only if a suggestion is asked for.
    const begun = wanted
      ? draftOf(match, { ...workerOpponent(match.setup), standBy: () => undefined })
      : null;
    setDraft(begun);
    return () => begun?.leave();
  }, [wanted]);
  useLayoutEffect(() => endDraft, [match]);
  return draft;
}

/** Says all the while that nothing on the board has happened yet. */
export const DraftNotice = () => (
  <button type="button" class="draft-notice" aria-label="Stop giving orders ahead" onClick={endDraft}>
    Orders ahead <X size={16} aria-hidden />
  </button>
);
