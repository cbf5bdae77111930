import type { Result, VictoryScale } from '../../engine/result';
import { halves, resultName } from '../common/words';

interface Props {
  scale: VictoryScale;
  forecast: Result | null;
  /** The least by which a score can change. */
  step?: number;
}

/** The six results, each with the Union lead that gives it. */
export function VictoryTable({ scale, forecast, step = 0.5 }: Props) {
  const { par, substantive, decisive } = scale;
  const between = (low: number, high: number) => `${halves(low)} to ${halves(high)}`;
  const bands: [Result, string][] = [
    [{ winner: 'union', level: 'decisive' }, `${halves(par + decisive)} or more`],
    [{ winner: 'union', level: 'substantive' }, between(par + substantive, par + decisive - step)],
    [{ winner: 'union', level: 'marginal' }, between(par + step, par + substantive - step)],
    [{ winner: 'confederate', level: 'marginal' }, between(par - substantive + step, par)],
    [{ winner: 'confederate', level: 'substantive' }, between(par - decisive + step, par - substantive)],
    [{ winner: 'confederate', level: 'decisive' }, `${halves(par - decisive)} or less`],
  ];
  return (
    <section>
      <h3>Results, by the Union’s lead</h3>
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
