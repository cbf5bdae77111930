import { step } from '../../engine/plane';
import { type PlacedSeat, RADIUS } from './layout/towns';
import type { Mark } from './scene';
import { type Box, holds, pathData } from './shapes';

const BURST = `${pathData(
  Array.from({ length: 24 }, (_, index) =>
    step([0, 0], (index * Math.PI) / 12, RADIUS.attack - (index % 2) * 2.6),
  ),
)}Z`;

/** The marks on the seats of an area map, within a window of the zoomed sheet. */
export function Marks({ seats, window }: { seats: readonly PlacedSeat[]; window: Box }) {
  return (
    <>
      {seats.flatMap(({ area, point, mark, markScale }) =>
        mark && holds(window, point) ? (
          <MarkSymbol key={area} mark={mark} transform={`translate(${point.join()}) scale(${markScale})`} />
        ) : (
          []
        ),
      )}
    </>
  );
}

function MarkSymbol({ mark, transform }: { mark: Mark; transform: string }) {
  const { enemy, shade, strength = 1 } = mark;
  const whose = enemy ? ` enemy enemy-${enemy.side}${enemy.doubtful ? ' doubtful' : ''}` : '';
  return (
    <g
      class={`map-mark ${mark.kind}${mark.warn ? ' warn' : ''}${shade ? ' second' : ''}${whose}`}
      transform={transform}
      stroke-opacity={0.3 + 0.7 * strength}
    >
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
