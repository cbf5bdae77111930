import { computed } from '@preact/signals';
import { proxy, type Remote, wrap } from 'comlink';
import type { GameMap } from '../../../engine/map';
import { lamplit } from '../../settings/theme';
import { fetchAppFile } from '../app-files';
import { drawnPartOf } from '../hex/sheet';
import { paletteOf } from '../palette';
import type { Renderer } from './renderer';

export const palette = computed(() => {
  const style = getComputedStyle(document.documentElement);
  return { dark: lamplit.value, colours: paletteOf((property) => style.getPropertyValue(property)) };
});

type Job<Result> = (renderer: Remote<Renderer>) => Promise<Result>;

/** A worker that lasts as long as the page, and remembers which map it was last given. */
function rendererHandle() {
  let renderer: Remote<Renderer> | undefined;
  const waiting = new Set<(error: Error) => void>();
  let inUse: GameMap | undefined;
  const start = () => {
    const worker = new Worker(new URL('./renderer.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      renderer = inUse = undefined;
      for (const reject of waiting) reject(new Error('The map could not be drawn.'));
      waiting.clear();
    });
    const remote = wrap<Renderer>(worker);
    void remote.start(proxy(fetchAppFile));
    return remote;
  };
  const warm = (map: GameMap | null) => {
    renderer ??= start();
    if (map && map !== inUse) void renderer.use(drawnPartOf((inUse = map)));
    return renderer;
  };
  function begin<Result>(map: GameMap | null, job: Job<Result>): Promise<Result> {
    const ready = warm(map);
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      void job(ready)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  }
  let queue: Promise<unknown> = Promise.resolve();
  return {
    warm,
    /** Jobs wait here and not in the worker, so that one for a map that has gone is never begun. With no `map`, the job brings its own. */
    run<Result>(map: GameMap | null, gone: AbortSignal, job: Job<Result>): Promise<Result> {
      const result = queue.then(() => {
        gone.throwIfAborted();
        return begin(map, job);
      });
      queue = result.catch(() => undefined);
      return result;
    },
  };
}

/** The ground is slow to paint, and the answer to a tap must not queue behind it. */
export const RENDERERS = { ground: rendererHandle(), overlay: rendererHandle() };
