import { useEffect, useMemo, useState } from 'preact/hooks';
import type { BlockTypes } from '../../rules';
import { battlesIn } from '../../rules/battle-record';
import type { Event } from '../../rules/events';
import { useBack } from '../../../../ui/common/back';
import type { BoardProps } from '../../../../ui/kit/game-screens';
import { useBattleToggle } from '../../../../ui/kit/useBattleToggle';
import { ROUND_MS } from '../pace';

export type BattleControls = ReturnType<typeof useBattle>;

/** Which battle's board is up, and whether its rounds are running on by themselves. */
export function useBattle(match: BoardProps<BlockTypes>['match'], screen: BoardProps<BlockTypes>['screen']) {
  const { log, latest, decision, view, solo, interlude } = screen;
  const battles = useMemo(() => battlesIn(log), [log]);
  const [reviewed, setReviewed] = useState<Event | null>(null);
  const [running, setRunning] = useState(false);

  const ended = latest.some(({ type }) => type === 'battle-ended');
  const live = (view.battle && (decision ?? interlude)) || ended ? battles.at(-1) : undefined;
  const board = useBattleToggle(view, { isShown: (toggled) => !toggled && !!live, waits: !ended });
  const shown = battles.find(({ opened }) => opened === reviewed) ?? (board.toggled ? null : live) ?? null;
  useBack(reviewed !== null && (() => setReviewed(null)));

  useEffect(() => {
    if (ended || board.toggled || view.step === 'retreat') setRunning(false);
  }, [view, board.toggled]);

  useEffect(() => {
    if (!running || !decision || (view.step !== 'press-on' && view.step !== 'stand')) return undefined;
    // Between two players, the attacker's question has already given the time to read.
    const timer = setTimeout(
      () => void match.act({ type: 'fight-on' }),
      view.step === 'stand' && !solo ? 0 : ROUND_MS,
    );
    return () => clearTimeout(timer);
  }, [running, view]);

  return {
    shown,
    isLive: shown === live && reviewed === null,
    running,
    fightToTheEnd: () => setRunning(true),
    stop: () => setRunning(false),
    review: setReviewed,
    show: () => {
      if (board.toggled) board.toggle();
    },
    putAway: () => {
      setRunning(false);
      if (reviewed) setReviewed(null);
      else board.toggle();
    },
  };
}
