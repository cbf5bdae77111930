import type { GameStore, SavedGame } from '../../storage/format';
import { geometryFor } from '../map/geometry';
import { RENDERERS } from '../map/renderer/renderers';
import { loadBoard } from './game-parts';

/** Reads a game, and has its map made ready while the screens that show it are still loading. */
export function beginOpening(store: GameStore, id: string): Promise<SavedGame> {
  const renderers = Object.values(RENDERERS).map((renderer) => renderer.warm(null));
  const reading = store.load(id);
  // Whoever waits for these will meet any failure again.
  reading
    .then(({ setup: { ruleset, map } }) =>
      Promise.all([
        loadBoard(ruleset),
        geometryFor(map.id),
        ...renderers.map((renderer) => renderer.expect(map.id)),
      ]),
    )
    .catch(() => undefined);
  return reading;
}
