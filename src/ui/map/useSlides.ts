import { useLayoutEffect, useRef } from 'preact/hooks';
import { at, lastOf } from '../../engine/lists';
import { prefersReducedMotion } from '../settings/motion';
import type { Scene } from './scene';
import type { ShownMap } from './shown-map';

const SLIDE_MS = { least: 220, link: 70, most: 500 };

/** Slides each piece that has just marched in from where it stood. Give the ref to the layer that holds them. */
export function useSlides({ map, seats }: Pick<ShownMap, 'map' | 'seats'>, scene: Scene, zoom: number) {
  const layer = useRef<SVGGElement>(null);
  const before = useRef(scene);
  useLayoutEffect(() => {
    const { marches, stacks } = before.current;
    before.current = scene;
    if (scene.marches === marches || prefersReducedMotion()) return;
    scene.marches?.forEach(({ side, path }, nth) => {
      const goal = lastOf(path);
      const joins = stacks.some((stack) => stack.area === goal && stack.side === side);
      const piece = joins
        ? `[data-march="${nth}"]`
        : `[data-stack="${CSS.escape(at(map.areas, goal).id)}"][data-side="${side}"]`;
      const [endX, endY] = at(seats, goal);
      const frames = path.map((area) => {
        const [x, y] = at(seats, area);
        return { translate: `${(x - endX) * zoom}px ${(y - endY) * zoom}px`, opacity: 1 };
      });
      const duration = Math.min(SLIDE_MS.least + SLIDE_MS.link * path.length, SLIDE_MS.most);
      layer.current?.querySelector(piece)?.animate(frames, { duration, easing: 'ease-in-out' });
    });
  }, [scene]);
  return layer;
}
