import './counter.css';
import { at } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import type { UnitFacts } from '../rules/scenario';
import { halves } from '../../../ui/common/words';
import { WarningSign, Wood } from '../../../ui/kit/Wood';

/** What a counter shows of one unit, or of a whole stack. */
export interface Face {
  side: Side;
  name: string;
  arm: UnitFacts['arm'];
  /** How many units it stands for. */
  units: number;
  strength: number;
  fatigue: number;
  works: number;
  exhausted?: boolean;
  disorganised?: boolean;
  demoralised?: boolean;
  refused?: boolean;
  led?: boolean;
  spent?: boolean;
  hidden?: boolean;
}

/** The side of the square that a counter is drawn in. */
export const COUNTER = 44;

const SYMBOLS: Record<Face['arm'], string> = {
  infantry: 'M0 0 11 8M11 0 0 8',
  cavalry: 'M11 0 0 8',
  artillery: 'M5.5 3a1 1 0 1 0 .01 0',
};
const STAR = 'M0-3.8 1-1.2 3.7-1.1 1.6.600 2.3 3.2 0 1.7-2.3 3.2-1.6.600-3.7-1.1-1-1.2z';
const ABATIS = 'M3 38l5 5m0-5-5 5m8-5 5 5m0-5-5 5m8-5 5 5m0-5-5 5m8-5 5 5m0-5-5 5m8-5 5 5m0-5-5 5';
const BREASTWORKS = 'M0 41h9l3 3 3-3h12l3 3 3-3h9';
const FORT = `${BREASTWORKS}V7l3-8-8 1H5l-8-1 3 8z`;
/** By the step of the works. Those that are only begun look like the step below, and give no more. */
const PARAPETS = ['', ABATIS, ABATIS, BREASTWORKS, BREASTWORKS, FORT];
const REFUSED = 'M3 10l-4 4v10l4 4M39 10l4 4v10l-4 4';
const LONGEST_NAME = 11;

const Outlined = ({ d }: { d: string }) => (
  <>
    <path class="line-bed" d={d} />
    <path class="line" d={d} />
  </>
);

const Letter = ({ x, y = 35, letter }: { x: number; y?: number; letter: string }) => (
  <g class="disc" transform={`translate(${x} ${y})`}>
    <circle r={4 + 1.4 * letter.length} />
    <text y="3.1">{letter}</text>
  </g>
);

function Name({ name }: Face) {
  const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}.` : name;
  const squeezed = text.length > 6 && { textLength: 34, lengthAdjust: 'spacingAndGlyphs' };
  return (
    <text x="21" y="12.5" font-size="10" {...squeezed}>
      {text}
    </text>
  );
}

interface Props {
  face: Face;
  selected?: boolean;
  /** From further off it shows only its strength and state, and then only its side. */
  detail?: 'all' | 'some' | 'none';
}

export function CounterArt({ face, selected, detail = 'all' }: Props) {
  const { side, units, fatigue, works, spent, hidden } = face;
  const wood = { side, width: 40, height: 37, depth: 3 };
  const under = [2, 1].filter((layer) => layer < units);
  return (
    <g class={`wood unit ${side} ${detail}${spent ? ' spent' : ''}${hidden ? ' unshown' : ''}`}>
      {under.map((layer) => (
        <g key={layer} transform={`translate(${1 + 2.2 * layer} ${1 + 2.2 * layer})`}>
          <Wood {...wood} />
        </g>
      ))}
      <g transform="translate(1 1)">
        <Wood {...wood} selected={selected} />
      </g>
      {detail === 'all' && (
        <>
          <Name {...face} />
          {units > 1 && <Letter x={2} y={-1} letter={`+${units - 1}`} />}
          <path class="arm" transform="translate(5 17.5)" d={`M0 0h11v8H0z${SYMBOLS[face.arm]}`} />
        </>
      )}
      {detail !== 'none' && (
        <>
          <text class="figure" x={detail === 'all' ? 28.5 : 21} y={detail === 'all' ? 27 : 25}>
            {halves(face.strength)}
          </text>
          {[1, 2, 3, 4].map((pip) => (
            <circle
              key={pip}
              class={pip <= fatigue ? 'pip full' : 'pip'}
              cx={6.5 + 5.8 * pip}
              cy="32.5"
              r="2.1"
            />
          ))}
          {works > 0 && <Outlined d={at(PARAPETS, works)} />}
          {face.refused && <Outlined d={REFUSED} />}
          {face.exhausted && <Letter x={39} letter="E" />}
          {face.demoralised ? (
            <WarningSign x={3} y={35} radius={6.4} />
          ) : (
            face.disorganised && <Letter x={3} letter="D" />
          )}
          {face.led && (
            <g class="disc" transform="translate(40 1)">
              <circle r="5.2" />
              <path d={STAR} />
            </g>
          )}
        </>
      )}
    </g>
  );
}

/** A counter by itself, outside the map. */
export const Counter = (props: Props) => (
  <svg class="unit-picture" viewBox="-4 -4 50 50" aria-hidden>
    <CounterArt {...props} />
  </svg>
);
