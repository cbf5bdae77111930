import { sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { WarningSign, Wood } from '../../../ui/kit/Wood';
import type { Form } from '../../../ui/map/scene';
import type { Size } from '../../../ui/map/shapes';
import './sleighs.css';

export interface SleighFace {
  side: Side;
  letter: string;
  commander: string;
  markers: number;
  redoubt: boolean;
  unsupplied: boolean;
  selected: boolean;
}

/** The measures of one form: the block's height, the sizes of its type, and the radius of a marker. */
interface Cut {
  height: number;
  letter: number;
  /** None on a form that bears only the letter. */
  name?: number;
  disc: number;
}

const CUTS: Cut[] = [
  { height: 30, letter: 22, name: 14, disc: 7.5 },
  { height: 22, letter: 17, name: 12, disc: 6 },
  { height: 24, letter: 19, disc: 6 },
  { height: 15, letter: 14, disc: 3.6 },
];
/** A name wider than this, in ems, goes on two lines if it has initials to break at. */
const LONG_NAME = 5;

/** Largest first: letter and name, the same smaller, the letter alone, and a counter for far zoom. */
export function sleighForms(face: SleighFace): Form[] {
  return CUTS.filter(({ name }) => !name || face.commander).map((cut) => formOf(face, cut));
}

/** The square lettered tile, outside the map. */
export function SleighTile({ side, letter }: Pick<SleighFace, 'side' | 'letter'>) {
  return (
    <svg class={`wood sleigh-tile ${side}`} viewBox="-1 -1 33 36" aria-hidden="true">
      <Wood side={side} width={30} height={30} depth={depthOf(30)} />
      <text x={15} y={15} dy="0.33em" font-size={22}>
        {letter}
      </text>
    </svg>
  );
}

/** About how wide EB Garamond Bold sets a name, in ems. Forms are made before any font is at hand. */
function ems(text: string): number {
  const widths: [RegExp, number][] = [
    [/[\s.·']/, 0.24],
    [/[fijlt]/, 0.32],
    [/[IJrs]/, 0.39],
    [/[ace]/, 0.45],
    [/[mwMW]/, 0.9],
    [/\p{Lu}/u, 0.7],
  ];
  return sum(Array.from(text), (glyph) => widths.find(([glyphs]) => glyphs.test(glyph))?.[1] ?? 0.55);
}

function linesOf(name: string): string[] {
  const space = name.lastIndexOf(' ');
  return space > 0 && ems(name) > LONG_NAME ? [name.slice(0, space), name.slice(space + 1)] : [name];
}

const depthOf = (height: number) => Math.round(height / 8);

function formOf(face: SleighFace, { height, letter, name = 0, disc }: Cut): Form {
  const { side, markers, redoubt, unsupplied, selected } = face;
  const lines = name > 0 ? linesOf(face.commander) : [];
  const size = lines.length > 1 ? name * 0.88 : name;
  const cell = name > 0 ? height * 0.92 : height;
  const width = cell + Math.max(0, ...lines.map((line) => size * (ems(line) + 0.75)));
  const foot = height + depthOf(height);

  // The box holds the parapet and the discs too, so that the map keeps names off them.
  const wall = redoubt ? height * 0.27 : 0;
  const left = Math.max(wall, unsupplied ? disc * 0.6 : 0);
  const right = Math.max(wall, markers > 0 ? disc * 0.6 : 0);
  const top = redoubt ? wall * 1.5 : markers > 0 || unsupplied ? disc + 1.5 : 0;
  const signs = redoubt ? foot + 1.5 : -1.5;
  const bottom = redoubt && (markers > 0 || unsupplied) ? disc + 1.5 : 0;

  const drawing = (
    <g class={`wood ${side}`} transform={`translate(${left} ${top})`}>
      {redoubt && <Parapet width={width} height={foot} wall={wall} />}
      <Wood {...{ side, width, height, selected }} depth={depthOf(height)} />
      <text x={cell / 2 + (name > 0 ? 1 : 0)} y={height / 2} dy="0.33em" font-size={letter}>
        {face.letter}
      </text>
      {name > 0 && <path class="sleigh-rule" d={`M${cell} ${height * 0.2}v${height * 0.6}`} />}
      {lines.map((line, row) => (
        <text
          key={row}
          x={(cell + width - 1) / 2}
          y={height / 2 + (row - (lines.length - 1) / 2) * size * 0.9}
          dy="0.29em"
          font-size={size}
        >
          {line}
        </text>
      ))}
      {markers > 0 && (
        <g transform={`translate(${width - disc * 0.4} ${signs}) scale(${disc / DISC})`}>
          <Markers count={markers} room={name > 0 ? 3 : 1} legible={disc > 5} />
        </g>
      )}
      {unsupplied && <WarningSign x={disc * 0.4} y={signs} radius={disc} />}
    </g>
  );
  return { width: left + width + right, height: top + foot + bottom, drawing, tethered: true };
}

/** An earthwork round three sides, with a redan in front and hachures on its outer slope. */
function Parapet({ width, height, wall }: Size & { wall: number }) {
  const trace = (out: number) => {
    const [corner, redan] = [wall * 0.8, wall * 0.55];
    const front = `H${width / 2 - 1.4 * redan}L${width / 2} ${-out - redan}L${width / 2 + 1.4 * redan} ${-out}`;
    const flank = `H${width + out - corner}l${corner} ${corner}V${height - 2}`;
    return `M${-out} ${height - 2}V${corner - out}l${corner} ${-corner}${front}${flank}`;
  };
  return (
    <g class="sleigh-parapet">
      <path class="sleigh-berm" d={trace(wall * 0.5)} stroke-width={wall * 1.1} />
      <path d={trace(wall * 0.52)} stroke-width={Math.max(1.4, wall * 0.22)} />
      {wall > 5 && <path d={trace(wall * 0.8)} stroke-width={wall * 0.45} stroke-dasharray="0.9 2.4" />}
    </g>
  );
}

const DISC = 7.5;
const TRIANGLE = 'M-2.3-3.7 4 0-2.3 3.7z';

/** A disc for each, leftwards from the origin; or one with a count, if there is no room for so many. */
function Markers({ count, room, legible }: { count: number; room: number; legible: boolean }) {
  const counted = count > room && legible;
  return (
    <g class="sleigh-marker">
      {counted ? (
        <>
          <rect x={-2.3 * DISC} y={-DISC} width={3.3 * DISC} height={2 * DISC} rx={DISC} />
          <path d={TRIANGLE} transform="translate(-10.5)" />
          <text x={-0.5} dy="0.36em" font-size={count > 9 ? 9 : 12}>
            {count}
          </text>
        </>
      ) : (
        Array.from({ length: Math.min(count, room) }, (_, place) => (
          <g key={place} transform={`translate(${-place * (2 * DISC + 1)})`}>
            <circle r={DISC} />
            <path d={TRIANGLE} />
          </g>
        ))
      )}
    </g>
  );
}
