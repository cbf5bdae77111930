// A player who has answered a question under a battle's last dice need not tap again to say that he has seen them.
import { useLayoutEffect } from 'preact/hooks';

const seen = new WeakSet<object>();

/** `dice` is any part of the game that lasts as long as they do. They count as seen while it is given. */
export function useSeenDice(dice: object | false | undefined): void {
  useLayoutEffect(() => {
    if (dice) seen.add(dice);
  }, [dice]);
}

export const wereSeen = (dice: object | undefined) => !!dice && seen.has(dice);
