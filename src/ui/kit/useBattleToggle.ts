import { useRef, useState } from 'preact/hooks';
import { useBack } from '../common/back';

interface Battle {
  /** Whether its board is over the map, given whether the player has toggled from one to the other. */
  isShown: (toggled: boolean) => boolean;
  /** Whether a question waits on the board, so that going back should return to it. */
  waits: boolean;
}

/**
 * Changes between a battle's board and the map, for as long as `view` lasts.
 * Going back puts the board aside, and brings back one that was put aside by hand.
 * It never undoes its own step, or there would be no leaving the game by it.
 */
export function useBattleToggle(view: object, { isShown, waits }: Battle) {
  const [toggledIn, setToggledIn] = useState<object | null>(null);
  const toggled = toggledIn === view;
  const toggle = () => setToggledIn(toggled ? null : view);
  const shown = isShown(toggled);
  const aside = !shown && toggled && waits;

  const wentBack = useRef(false);
  if (!aside) wentBack.current = false;
  const goBack = () => {
    wentBack.current = true;
    toggle();
  };
  useBack((shown || aside) && !wentBack.current && goBack);
  useBack(aside && !wentBack.current && toggle);
  return { shown, toggled, toggle };
}
