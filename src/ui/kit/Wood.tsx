// A wooden piece, as SVG. It takes its colours from an ancestor of class `wood union` or `wood confederate`.
import './wood.css';
import type { Side } from '../../engine/side';
import type { Size } from '../map/shapes';

/** Union pieces are square, and Confederate ones have their top corners cut. */
function outline(side: Side, { width, height }: Size, outset = 0): string {
  const [near, right, foot] = [-outset, width + outset, height + outset];
  const round = 2.5 + outset;
  const cut = height * 0.21 + outset * 0.6;
  const head =
    side === 'union'
      ? `M${near} ${near + round}q0 ${-round} ${round} ${-round}H${right - round}q${round} 0 ${round} ${round}`
      : `M${near} ${near + cut}l${cut} ${-cut}H${right - cut}l${cut} ${cut}`;
  return `${head}V${foot - round}q0 ${round} ${-round} ${round}H${near + round}q${-round} 0 ${-round} ${-round}z`;
}

interface Props extends Size {
  side: Side;
  /** How far its edge hangs below its top. */
  depth: number;
  selected?: boolean;
}

export function Wood({ side, depth, selected, ...size }: Props) {
  const whole = { ...size, height: size.height + depth };
  return (
    <>
      <path class="shadow" d={outline(side, whole)} transform="translate(1.2 1.5)" />
      {selected && <path class="rim" d={outline(side, whole, 2.6)} />}
      <path class="depth" d={outline(side, whole)} />
      <path class="top" d={outline(side, size)} />
      {size.height > 20 && <path class="bevel" d={outline(side, size, -1.2)} />}
    </>
  );
}

/** A red disc with an exclamation mark. */
export function WarningSign({ x, y, radius }: { x: number; y: number; radius: number }) {
  return (
    <g class="warning-sign" transform={`translate(${x} ${y}) scale(${radius / 7.5})`}>
      <circle r={7} />
      <path d="M0-4.2V1M0 2.6v2" />
    </g>
  );
}
