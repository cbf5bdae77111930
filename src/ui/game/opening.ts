import type { GameStore, SavedGame } from '../../storage/format';
import { geometryFor } from '../map/geometry';
import { RENDERERS } from '../map/renderer/renderers';
import { loadBoard } from './game-parts';

const startRenderers = () => Object.values(RENDERERS).map((renderer) => renderer.warm(null));

/** Fetches a game and makes its map ready. Whoever waits for these will meet any failure again. */
export function prepareToOpen(ruleset: string, mapId: string): void {
  const renderers = startRenderers().map((renderer) => renderer.expect(mapId));
  void Promise.allSettled([loadBoard(ruleset), geometryFor(mapId), ...renderers]);
}

/** Reads a game, and prepares for it while the screens that show it are still loading. */
export function beginOpening(store: GameStore, id: string): Promise<SavedGame> {
  startRenderers();
  const reading = store.load(id);
  reading.then(({ setup }) => prepareToOpen(setup.ruleset, setup.map.id)).catch(() => undefined);
  return reading;
}
