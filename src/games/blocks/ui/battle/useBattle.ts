import { useEffect, useMemo, useState } from 'preact/hooks';
import type { BlockTypes } from '../../rules';
import type { Event } from '../../rules/events';
import { useBack } from '../../../../ui/back';
import type { BoardProps } from '../../../../ui/game/game-screens';
import { useBackInBattle } from '../../../../ui/useBackInBattle';
import { battlesIn } from './record';

/** Long enough to read a round's dice, and for either player to say stop. */
export const ROUND_MS = 1800;

export type BattleControls = ReturnType<typeof useBattle>;

/** Which battle's board is up, and whether its rounds are running on by themselves. */
export function useBattle(match: BoardProps<BlockTypes>['match'], screen: BoardProps<BlockTypes>['screen']) {
  const { log, latest, decision, view, solo, interlude } = screen;
  const battles = useMemo(() => battlesIn(log), [log]);
  const [reviewed, setReviewed] = useState<Event | null>(null);
  const [putAway, setPutAway] = useState<typeof view | null>(null);
  const [running, setRunning] = useState(false);

  const ended = latest.some(({ type }) => type === 'battle-ended');
  const live = (view.battle && (decision ?? interlude)) || ended ? battles.at(-1) : undefined;
  const shown = battles.find(({ opened }) => opened === reviewed) ?? (putAway === view ? null : live) ?? null;

  useBackInBattle({
    board: putAway === view ? (ended ? null : 'aside') : live ? 'shown' : null,
    putAside: () => {
      setRunning(false);
      setPutAway(view);
    },
    show: () => setPutAway(null),
  });
  useBack(reviewed !== null && (() => setReviewed(null)));

  useEffect(() => {
    if (ended || view.step === 'retreat') setRunning(false);
  }, [view]);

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
    show: () => setPutAway(null),
    putAway: () => {
      setRunning(false);
      if (reviewed) setReviewed(null);
      else setPutAway(view);
    },
  };
}
