import type { GameStore, OpenedGame } from '../../storage/format';
import { geometryFor } from '../map/geometry';
import { RENDERERS } from '../map/renderer/renderers';
import { loadBoard } from './game-parts';

const startRenderers = () => Object.values(RENDERERS).map((renderer) => renderer.warm(null));

/** Fetches a game and makes its map ready. Whoever waits for these will meet any failure again. */
export function prepareToOpen(ruleset: string, mapId: string): void {
  const renderers = startRenderers().map((renderer) => renderer.expect(mapId));
  void Promise.allSettled([loadBoard(ruleset), geometryFor(mapId), ...renderers]);
}

/** The id, game and map of the save last opened. A reloaded tab then need not wait for the store to know what to fetch. */
const LAST_OPENED = 'bivouac.last-opened';

function prepareIfLastOpened(id: string): void {
  try {
    const [last, ruleset, mapId] = localStorage.getItem(LAST_OPENED)?.split(' ') ?? [];
    if (last === id && ruleset && mapId) prepareToOpen(ruleset, mapId);
  } catch {
    // It is only a head start.
  }
}

/** Reads a game, and prepares for it while the screens that show it are still loading. */
export function beginOpening(store: GameStore, id: string): Promise<OpenedGame> {
  const reading = store.open(id);
  startRenderers();
  prepareIfLastOpened(id);
  reading
    .then(({ setup: { ruleset, map } }) => {
      prepareToOpen(ruleset, map.id);
      localStorage.setItem(LAST_OPENED, `${id} ${ruleset} ${map.id}`);
    })
    .catch(() => undefined);
  return reading;
}
