import { WarningSign, Wood } from '../../../ui/kit/Wood';
import type { Token } from './tokens';

/** A block is drawn in a square of this side, and its depth and shadow hang below it. */
export const BLOCK = 30;
export const DEPTH = 4;

const GRAIN = 'M6 6q1 9 0 21M11 3q-1 12 .5 25M19.5 2q1.5 13 0 25M24.5 7q-1 9 0 20';
const STAR = 'M0-3.8 1-1.2 3.7-1.1 1.6.600 2.3 3.2 0 1.7-2.3 3.2-1.6.600-3.7-1.1-1-1.2z';
const PARAPET = 'M-2 27v7.5h6l3 2.5 3-2.5h10l3 2.5 3-2.5h6V27';

interface Props {
  token: Token;
  selected?: boolean;
  /** Printed in place of the face, for a whole stack seen from afar. */
  tally?: number;
}

export function BlockArt({ token, selected, tally }: Props) {
  const { side, face, spent, entrenched, leaders, unsupplied } = token;
  return (
    <g class={`wood block ${side}${spent ? ' spent' : ''}`}>
      <Wood side={side} width={BLOCK} height={BLOCK} depth={DEPTH - 1} selected={selected} />
      <path class="grain" d={GRAIN} />
      {tally !== undefined ? (
        <text class="tally-figure" x="15" y="22">
          <tspan>×</tspan>
          {tally}
        </text>
      ) : face ? (
        <>
          <text x="15" y="11.5" font-size={face.label.length > 4 ? 9 : 10.5}>
            {face.label}
          </text>
          <text class="figure" x="15" y="25.5">
            {face.figure}
          </text>
        </>
      ) : side === 'union' ? (
        <circle class="emblem" cx="15" cy="15" r="5" />
      ) : (
        <path class="emblem" d="M15 9.5l6 6-6 6-6-6z" />
      )}
      {entrenched && (
        <>
          <path class="parapet-bed" d={PARAPET} />
          <path class="parapet" d={PARAPET} />
        </>
      )}
      {Boolean(leaders?.length) && (
        <g class="star" transform="translate(28 2)">
          <circle r="5.2" />
          <path d={STAR} />
        </g>
      )}
      {unsupplied && <WarningSign x={2} y={28} radius={5.6} />}
    </g>
  );
}

/** A block by itself, outside the map. */
export function BlockPicture(props: Props) {
  return (
    <svg class="block-picture" viewBox="-4 -4 38 42" aria-hidden>
      <BlockArt {...props} />
    </svg>
  );
}
