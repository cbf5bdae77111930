import { at, lastOf } from '../../engine/lists';
import { step } from '../../engine/plane';
import type { ProjectedMap } from './projected-map';
import type { Layout } from './layout/layout';
import { RADIUS } from './layout/towns';
import type { Mark, Scene } from './scene';
import { type Box, holds, pathData, shifted } from './shapes';
import { useSlides } from './useSlides';

interface Props {
  projected: ProjectedMap;
  scene: Scene;
  layout: Layout;
  /** The part of the zoomed sheet that may come into sight before the next layout. */
  window: Box;
}

const BURST = `${pathData(
  Array.from({ length: 24 }, (_, index) =>
    step([0, 0], (index * Math.PI) / 12, RADIUS.attack - (index % 2) * 2.6),
  ),
)}Z`;

/** The stacks, and the marks over them. */
export function Pieces({ projected, scene, layout: { zoom, seats, stacks }, window }: Props) {
  const layer = useSlides(projected, scene, zoom);
  return (
    <g ref={layer} aria-hidden="true">
      {stacks.map(({ stack: { area, side }, form, box }) => {
        const { x, y } = shifted(box, at(seats, area).point);
        return (
          <g
            key={`${side} ${area}`}
            transform={`translate(${x} ${y})`}
            data-stack={at(projected.map.areas, area).id}
            data-side={side}
          >
            {form.drawing}
          </g>
        );
      })}
      {scene.marches?.map(({ path, piece }, nth) => {
        const [x, y] = at(seats, lastOf(path)).point;
        return (
          piece && (
            <g
              class="map-traveller"
              data-march={nth}
              transform={`translate(${x - piece.width / 2} ${y - piece.height})`}
            >
              {piece.drawing}
            </g>
          )
        );
      })}
      {seats.flatMap(({ area, point, mark, markScale }) =>
        mark && holds(window, point) ? (
          <MarkSymbol key={area} mark={mark} transform={`translate(${point.join()}) scale(${markScale})`} />
        ) : (
          []
        ),
      )}
    </g>
  );
}

function MarkSymbol({ mark, transform }: { mark: Mark; transform: string }) {
  const { enemy } = mark;
  const whose = enemy ? ` enemy enemy-${enemy.side}${enemy.doubtful ? ' doubtful' : ''}` : '';
  return (
    <g class={`map-mark ${mark.kind}${mark.warn ? ' warn' : ''}${whose}`} transform={transform}>
      <circle class="map-shadow" cx={0.6} cy={1.4} r={RADIUS.move} />
      {mark.kind === 'step' && <circle class="map-step-rim" r={RADIUS.step} />}
      {mark.kind === 'attack' ? <path d={BURST} /> : <circle r={RADIUS.move - 1} />}
      <text dy="0.36em" font-size={mark.text.length > 2 ? 9 : 12}>
        {mark.text}
      </text>
      {mark.warn && (
        <g class="map-warning">
          <circle cx={9} cy={-9} r={5.4} />
          <path d="M9-12.2v3.9m0 1.2v1.4" />
        </g>
      )}
    </g>
  );
}
