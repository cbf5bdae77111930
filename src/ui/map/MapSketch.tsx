import { useRef } from 'preact/hooks';
import type { GameMap } from '../../engine/map';
import { drawnPartOf } from './hex/sheet';
import './map.css';
import { Picture } from './Picture';
import { palette, RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';
import type { Sketch } from './overlay/sketch';
import { useSeen } from './useSeen';
import { useSize } from './useSize';

/** A still picture of part of a map, filling its parent. It is decoration, and hidden from screen readers. */
export function MapSketch({ map, areas, arrow }: { map: GameMap } & Pick<Sketch, 'areas' | 'arrow'>) {
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  const { dark, colours } = palette.value;
  const seen = useSeen(holder);
  const sketch = seen && size && { areas, arrow, size, density: devicePixelRatio };
  const drawn = useLatest(sketch ? JSON.stringify([map.id, sketch, dark]) : null, (gone) =>
    RENDERERS.ground.run(null, gone, async (renderer) =>
      sketch ? renderer.sketch(drawnPartOf(map), sketch, colours) : null,
    ),
  );
  return (
    <div ref={holder} class="map-sketch" aria-hidden="true">
      {drawn && <Picture picture={drawn.picture} />}
    </div>
  );
}
