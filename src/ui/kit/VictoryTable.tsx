import { lastOf } from '../../engine/lists';
import { hasThresholds, type Result, resultAt, type Scale, thresholdsOf } from '../../engine/result';
import { halves, resultName, SIDE } from '../common/words';

interface Props {
  scale: Scale;
  forecast: Result | null;
  /** The least by which a score can change. */
  step?: number;
}

/** The six results, each with the lead or the score that gives it. */
export function VictoryTable({ scale, forecast, step = 0.5 }: Props) {
  const { side, levels } = thresholdsOf(scale, step);
  function rangeOf(reached: number): string {
    const [least, next] = [levels[reached - 1], levels[reached]];
    if (next === undefined) return `${halves(lastOf(levels))} or more`;
    return least === undefined
      ? `${halves(next - step)} or less`
      : `${halves(least)} to ${halves(next - step)}`;
  }
  const bands = [5, 4, 3, 2, 1, 0].map((reached) => [resultAt(side, reached), rangeOf(reached)] as const);
  return (
    <section>
      <h3>Results, by the {hasThresholds(scale) ? `${SIDE[side]} score` : 'Union’s lead'}</h3>
      <ul class="rows scale">
        {bands.map(([result, range]) => (
          <li
            key={range}
            aria-current={result.winner === forecast?.winner && result.level === forecast.level}
          >
            <span class={`${result.winner}-ink`}>{resultName(result)}</span>
            <span>{range}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
