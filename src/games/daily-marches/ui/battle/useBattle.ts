import { useMemo, useState } from 'preact/hooks';
import { useBack } from '../../../../ui/common/back';
import { useBattleToggle } from '../../../../ui/kit/useBattleToggle';
import type { BoardState } from '../../../../ui/kit/useBoard';
import type { MarchTypes } from '../../rules';
import type { Event } from '../../rules/events';
import { battleIn, isBattle } from './record';

export type BattleControls = ReturnType<typeof useBattle>;

/** Which battle's card is up: the one just fought, unless it leads to a question on the map, or one from the log. */
export function useBattle({ screen, watching }: Pick<BoardState<MarchTypes>, 'screen' | 'watching'>) {
  const { log, latest, decision, view, interlude } = screen;
  const [reviewed, review] = useState<Event | null>(null);

  const settling = view.step === 'advance' || (view.step === 'retreat' && view.retreat?.kind !== 'cavalry');
  const fought = settling ? log.findLast(isBattle) : null;
  // A defender who has held nearly always stays, so he alone is asked on the card.
  const asks = !!decision && view.step === 'retreat' && view.retreat?.kind === 'voluntary';
  const hasWon = !watching && view.viewer === view.active && view.breach && !!view.attack?.attackers.length;
  const awaitsRetreat = hasWon && (interlude?.state === 'showing' || interlude?.state === 'thinking');
  const live = asks ? fought : settling && (decision || awaitsRetreat) ? null : latest.findLast(isBattle);

  const card = useBattleToggle(view, { isShown: (toggled) => !toggled && !!live, waits: asks });
  useBack(reviewed !== null && (() => review(null)));
  const opened = reviewed ?? (card.shown ? live : null);
  const isLive = reviewed === null;
  return {
    shown: useMemo(() => battleIn(log, opened), [log, opened]),
    /** The battle whose retreat or advance is being settled. */
    fought: battleIn(log, fought),
    isLive,
    asks: isLive && asks,
    review,
    putAway: () => (reviewed ? review(null) : card.toggle()),
  };
}
