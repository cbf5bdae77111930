import type { Area } from '../../engine/map-file';
import type { Side } from '../../engine/side';
import { BadgeSymbol } from './Badges';
import { RADIUS, type PlacedSeat } from './layout/seats';
import type { Mark } from './scene';
import { centreOf, pathData, step } from './shapes';

const BASTION = 'M-2.6-5.6-4-8.2-10-10-8.2-4-5.6-2.6';
const FORT = `${BASTION}V2.6L-8.2 4-10 10-4 8.2-2.6 5.6H2.6L4 8.2 10 10 8.2 4 5.6 2.6V-2.6L8.2-4 10-10 4-8.2 2.6-5.6Z`;
/** A town wears its holder's mark, as the backs of blocks do, so that control is not told by colour alone. */
const DIAMOND = 'M0-4.7 4.7 0 0 4.7-4.7 0Z';
const ANCHOR = 'M0-2.6V4.6M-2.3-1H2.3M-4.2 1.4Q-3.4 4.4 0 4.6 3.4 4.4 4.2 1.4M0-2.6a1.1 1.1 0 1 1 .01 0';
const BURST = `${pathData(
  Array.from({ length: 24 }, (_, index) =>
    step([0, 0], (index * Math.PI) / 12, RADIUS.attack - (index % 2) * 2.6),
  ),
)}Z`;

/** A seat with its badges, drawn about the origin. */
export function SeatSymbol({ area, seat, holder }: { area: Area; seat: PlacedSeat; holder: Side | null }) {
  return (
    <>
      {seat.anchor && (
        <path class="map-anchor" d={ANCHOR} transform={`translate(${centreOf(seat.anchor).join()})`} />
      )}
      <g class={`map-town ${holder ?? ''}`} transform={`scale(${seat.scale})`}>
        {area.fortress > 0 && <path class="map-fort" d={FORT} transform={seat.source && 'scale(1.25)'} />}
        {seat.source ? (
          <g class={`map-source ${seat.source}`}>
            <circle r={RADIUS.source - 0.6} />
            <circle class="map-emblem" r={5.3} />
            <circle class="map-emblem" r={1.7} />
          </g>
        ) : (
          <g transform={area.rank === 1 && area.fortress === 0 ? 'scale(1.3)' : undefined}>
            {holder === 'confederate' ? <path d={DIAMOND} /> : <circle r={3.7} />}
            {holder && <circle class="map-dot" r={1.4} />}
          </g>
        )}
      </g>
      {seat.badges.map((badge) => (
        <BadgeSymbol badge={badge} />
      ))}
      {seat.prizes.map(({ prize, box }) => (
        <g class={`map-prize ${prize.side}`}>
          <rect {...box} rx={prize.side === 'union' ? box.height / 2 : 1.5} />
          <text transform={`translate(${centreOf(box).join()}) scale(${seat.scale})`} dy="0.36em">
            {prize.text}
          </text>
        </g>
      ))}
    </>
  );
}

export function MarkSymbol({ mark, scale }: { mark: Mark; scale: number }) {
  return (
    <g class={`map-mark ${mark.kind}${mark.warn ? ' warn' : ''}`} transform={`scale(${scale})`}>
      <circle class="map-shadow" cx={0.6} cy={1.4} r={RADIUS.move} />
      {mark.kind === 'step' && <circle class="map-step-rim" r={RADIUS.step} />}
      {mark.kind === 'attack' ? <path d={BURST} /> : <circle r={RADIUS.move - 1} />}
      <text dy="0.36em" font-size={mark.text.length > 2 ? 9 : 12}>
        {mark.text}
      </text>
      {mark.warn && (
        <g class="map-warning" transform="translate(9 -9)">
          <circle r={5.4} />
          <path d="M0-3.2V.7M0 1.9v1.4" />
        </g>
      )}
    </g>
  );
}
