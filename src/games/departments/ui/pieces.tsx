// The counters on the map. What is known for certain is wood, and what is only reported is paper, which fades.
import './departments.css';
import { Footprints, Lock, type LucideIcon, Shovel, TrendingDown, UtensilsCrossed } from 'lucide-preact';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { PieceArt } from '../../../ui/kit/stacks';
import { Wood } from '../../../ui/kit/Wood';
import type { Id } from '../rules/state';

const SIGNS = {
  besieged: Lock,
  hungry: UtensilsCrossed,
  demoralised: TrendingDown,
  drilling: Footprints,
  'dug in': Shovel,
} satisfies Record<string, LucideIcon>;
export type Sign = keyof typeof SIGNS;

export interface Piece {
  side: Side;
  area: AreaId;
  /** Only the viewer's own have one. */
  id?: Id;
  name: string;
  figure: string;
  /** The figure counts ships. */
  afloat?: boolean;
  label: string;
  signs?: readonly Sign[];
  idle?: boolean;
  /** For a report: the turns since it was true. */
  age?: number;
}

const SIZE = { width: 46, height: 29 };
const DEPTH = 3;
const HULL = 'M-10 2H-6.500L-4-2H-2.500V-7H-.5V-2H1V-7H3V-2H4.500L7 2H10L8 6.500H-8Z';
/** So many letters fit across a counter. */
const LETTERS = 8;

function draw(
  { side, name, figure, afloat, signs = [], idle, age }: Piece,
  selected?: boolean,
  tally?: number,
) {
  const { width } = SIZE;
  const paper = age === undefined ? '' : ` report${age > 0 ? ' stale' : ''}`;
  return (
    <g class={`wood force-counter ${side}${paper}`} opacity={age ? Math.max(0.55, 1 - 0.1 * age) : undefined}>
      <Wood side={side} {...SIZE} depth={paper ? 0 : DEPTH} selected={selected} />
      <text
        x={width / 2}
        y={11.5}
        textLength={name.length > LETTERS ? width - 5 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {name}
      </text>
      {afloat && <path class="hull" d={HULL} transform="translate(17 20.500) scale(.8)" />}
      <text class="figure" x={afloat ? 33 : width / 2} y={25}>
        {figure}
      </text>
      {idle && <circle class="idle" cx={1} cy={1} r={3.8} />}
      {signs.map((sign, place) => {
        const Icon = SIGNS[sign];
        return (
          <g key={sign} class={`sign ${sign}`} transform={`translate(${width - 1 - 13 * place} -2)`}>
            <circle r={6.5} />
            <Icon x={-4.5} y={-4.5} size={9} strokeWidth={2.8} />
          </g>
        );
      })}
      {tally && (
        <g class="sign" transform={`translate(${width} ${SIZE.height})`}>
          <circle r={6} />
          <text dy="0.35em">{tally}</text>
        </g>
      )}
    </g>
  );
}

export const ART: PieceArt<Piece> = {
  width: SIZE.width,
  height: SIZE.height + DEPTH,
  draw,
  standIn: (stack) => ({ ...at(stack, 0), idle: stack.some(({ idle }) => idle) }),
  under: (top) => ({ ...top, name: '', figure: '', afloat: false, signs: [], idle: false }),
  label: (stack) => stack.map(({ label }) => label).join('. '),
};
