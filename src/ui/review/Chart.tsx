import { at } from '../../engine/lists';
import type { Point } from '../../engine/plane';
import { type BySide, SIDES } from '../../engine/side';
import { halves, NATION } from '../common/words';
import { pathData } from '../map/shapes';

const [WIDTH, HEIGHT] = [320, 132];
const PLOT = { left: 30, right: WIDTH - 8, top: 8, bottom: HEIGHT - 20 };
const MOST_TICKS = 9;

interface Props {
  title: string;
  /** One for each figure of a line. */
  turns: readonly string[];
  lines: BySide<readonly number[]>;
}

/** A line for each side that has figures, turn by turn. A screen reader is given the figures. */
export function Chart({ title, turns, lines }: Props) {
  const sides = SIDES.filter((side) => lines[side].length > 0);
  const all = sides.flatMap((side) => lines[side]);
  const [least, most] = [Math.min(0, ...all), 2 * Math.ceil(Math.max(2, ...all) / 2)];
  const across = (nth: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * nth) / Math.max(1, turns.length - 1);
  const down = (figure: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (figure - least)) / (most - least);
  const every = Math.ceil(turns.length / MOST_TICKS);
  const spoken = sides.map((side) => `${NATION[side]}: ${lines[side].join(', ')}.`).join(' ');
  return (
    <section class="chart">
      <header>
        <h2 class="eyebrow">{title}</h2>
        <span class="keys">
          {sides.map((side) => (
            <span key={side} class={`note ${side}-ink`}>
              <i class={`emblem-of ${side}`} />
              {NATION[side]} <b>{halves(at(lines[side], turns.length - 1))}</b>
            </span>
          ))}
        </span>
      </header>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}, from the start. ${spoken}`}>
        {(least < -most / 2 ? [least, 0, most] : [0, most / 2, most]).map((figure) => (
          <g key={figure} transform={`translate(0 ${down(figure)})`}>
            <path class="rule" d={`M${PLOT.left} 0H${PLOT.right}`} />
            <text x={PLOT.left - 7} dy="0.35em" text-anchor="end">
              {halves(figure)}
            </text>
          </g>
        ))}
        {turns.map(
          (turn, nth) =>
            nth % every === 0 && (
              <text key={turn} x={across(nth)} y={HEIGHT - 4} text-anchor="middle">
                {turn}
              </text>
            ),
        )}
        {sides.map((side) => {
          const points = lines[side].map((figure, nth): Point => [across(nth), down(figure)]);
          return (
            <g key={side} class={`line ${side} ${side}-ink`}>
              <path d={pathData(points)} />
              {points.map(([x, y]) =>
                side === 'union' ? (
                  <circle cx={x} cy={y} r={3} />
                ) : (
                  <path class="point" d={`M${x} ${y - 4}l4 4-4 4-4-4z`} />
                ),
              )}
            </g>
          );
        })}
      </svg>
    </section>
  );
}
