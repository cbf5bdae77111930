import { useMemo, useState } from 'preact/hooks';
import { useBack } from '../../../../ui/common/back';
import { useBattleToggle } from '../../../../ui/kit/useBattleToggle';
import type { BoardState } from '../../../../ui/kit/useBoard';
import type { MarchTypes } from '../../rules';
import type { Event } from '../../rules/events';
import { battleIn, isBattle } from './record';

export type BattleControls = ReturnType<typeof useBattle>;

/** Which battle's card is up: the one just fought, for as long as it has a question here, or one from the log. */
export function useBattle({ screen, watching }: Pick<BoardState<MarchTypes>, 'screen' | 'watching'>) {
  const { log, latest, decision, view, interlude } = screen;
  const [reviewed, review] = useState<Event | null>(null);

  const settling = view.step === 'advance' || (view.step === 'retreat' && view.retreat?.kind !== 'cavalry');
  const asks = settling && !!decision;
  // The winner's card stays up while the loser retreats, so that one tap reads it and advances.
  const hasWon =
    settling && !watching && view.viewer === view.active && view.breach && !!view.attack?.attackers.length;
  const live = asks || hasWon ? log.findLast(isBattle) : latest.findLast(isBattle);

  const card = useBattleToggle(view, { isShown: (toggled) => !toggled && !!live, waits: asks });
  useBack(reviewed !== null && (() => review(null)));
  const opened = reviewed ?? (card.shown ? live : null);
  const isLive = reviewed === null;
  return {
    shown: useMemo(() => battleIn(log, opened), [log, opened]),
    isLive,
    asks: isLive && asks,
    awaitsRetreat: isLive && hasWon && (interlude?.state === 'showing' || interlude?.state === 'thinking'),
    review,
    show: () => {
      if (card.toggled) card.toggle();
    },
    putAway: () => (reviewed ? review(null) : card.toggle()),
  };
}
