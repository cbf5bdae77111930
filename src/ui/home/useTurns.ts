import { useEffect, useState } from 'preact/hooks';
import type { GameStore } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { LAZY_PARTS } from '../lazy-parts';
import { lacksTurn } from './whose-turn';

/** The games, with whose turn it is filled in where that was not stored. */
export function useTurns(store: GameStore, games: readonly Summary[]): Summary[] {
  const [found, setFound] = useState<Record<string, Summary['waiting']>>({});
  const lacking = games.filter(lacksTurn).map(({ id }) => id);
  useEffect(() => {
    for (const id of lacking)
      LAZY_PARTS.campaign
        .load()
        .then(({ waitingIn }) => waitingIn(store, id))
        .then(
          (waiting) => setFound((others) => ({ ...others, [id]: waiting })),
          // A game that cannot be read says so when it is opened.
          () => undefined,
        );
  }, [lacking.join()]);
  return games.map((game) => (lacksTurn(game) ? { ...game, waiting: found[game.id] } : game));
}
