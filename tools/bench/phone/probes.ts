// Stopwatches that run inside the page.

export interface Probes {
  /** When the pieces and the ground under them had both been drawn, from the start of the load. */
  mapAt?: number;
  /** From each lift of a finger to the end of the first frame that changed for it. */
  taps: number[];
  /** And to the end of the first frame in which the map's pieces or marks changed, if they did. */
  redraws: number[];
  frames: number[];
}

declare global {
  const probes: Probes;
}

export function installProbes() {
  const probes: Probes = { taps: [], redraws: [], frames: [] };
  Object.assign(window, { probes });
  // A plain task would be put behind the timers and frames that follow a tap.
  const afterPaint = (note: () => void) =>
    requestAnimationFrame(() => void scheduler.postTask(note, { priority: 'user-blocking' }));

  let lifted: number | undefined;
  let undrawn: number | undefined;
  addEventListener('pointerup', ({ timeStamp }) => (lifted = undrawn = timeStamp), true);
  new MutationObserver((changes) => {
    const asked = undrawn;
    if (
      asked !== undefined &&
      changes.some(({ target }) => target instanceof Element && target.closest('.map-overlay'))
    ) {
      undrawn = undefined;
      afterPaint(() => probes.redraws.push(performance.now() - asked));
    }
    const since = lifted;
    lifted = undefined;
    if (since !== undefined) afterPaint(() => probes.taps.push(performance.now() - since));
    if (!probes.mapAt && document.querySelector('canvas.ground ~ .map-overlay'))
      afterPaint(() => (probes.mapAt ??= performance.now()));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

export function countFrames() {
  const tick = (time: number) => {
    probes.frames.push(time);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

export function timeSomeWork() {
  const start = performance.now();
  for (let round = 0; round < 400; round++)
    JSON.parse(JSON.stringify(Array.from({ length: 1000 }, (_, k) => ({ k }))));
  return performance.now() - start;
}
