import type { ComponentChildren } from 'preact';
import { at, lastOf } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Placement } from './layout/layout';
import type { Scene } from './scene';
import { scaled, shifted } from './shapes';
import type { ShownMap } from './shown-map';
import { useSlides } from './useSlides';

interface Props extends Pick<ShownMap, 'map' | 'seats'> {
  scene: Scene;
  placed: Placement;
  /** The share of a travelling piece that is above the seats that it passes. */
  lift: number;
  /** What lies over the stacks. */
  children: ComponentChildren;
}

export function Stacks({ map, seats, scene, placed: { zoom, stacks }, lift, children }: Props) {
  const layer = useSlides({ map, seats }, scene, zoom);
  const pointOf = (area: AreaId) => scaled(at(seats, area), zoom);
  return (
    <g ref={layer} aria-hidden="true">
      {stacks.map(({ stack: { area, side }, form, box }) => {
        const { x, y } = shifted(box, pointOf(area));
        return (
          <g
            key={`${side} ${area}`}
            transform={`translate(${x} ${y})`}
            data-stack={at(map.areas, area).id}
            data-side={side}
          >
            {form.drawing}
          </g>
        );
      })}
      {scene.marches?.map(({ path, piece }, nth) => {
        const [x, y] = pointOf(lastOf(path));
        return (
          piece && (
            <g
              class="map-traveller"
              data-march={nth}
              transform={`translate(${x - piece.width / 2} ${y - lift * piece.height})`}
            >
              {piece.drawing}
            </g>
          )
        );
      })}
      {children}
    </g>
  );
}
