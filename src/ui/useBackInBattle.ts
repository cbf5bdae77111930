import { useRef } from 'preact/hooks';
import { useBack } from './back';

interface Battle {
  /** Where the board of the battle in progress is: over the map, or put aside while a question waits on it. */
  board: 'shown' | 'aside' | null;
  putAside: () => void;
  show: () => void;
}

/**
 * Going back puts a battle's board aside, and brings back one that was put aside by hand.
 * It never undoes its own step, or there would be no leaving the game by it.
 */
export function useBackInBattle({ board, putAside, show }: Battle): void {
  const wentBack = useRef(false);
  if (board !== 'aside') wentBack.current = false;
  const goBack = () => {
    wentBack.current = true;
    putAside();
  };
  useBack(board !== null && !wentBack.current && goBack);
  useBack(board === 'aside' && !wentBack.current && show);
}
