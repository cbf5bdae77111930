import { SIDES } from '../../engine/side';
import { count, NATION } from '../common/words';
import type { Luck } from './review';

const figure = (number: number) => `${Math.round(number * 10) / 10}`.replace('-', '−');

export function LuckTable({ rows }: { rows: readonly Luck[] }) {
  if (rows.length === 0) return null;
  return (
    <section>
      <h2 class="eyebrow">The dice, against the expected</h2>
      <table class="luck">
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} class={`${side}-ink`}>
                {NATION[side]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.kind}>
              <th scope="row">{row.kind}</th>
              {SIDES.map((side) => {
                const { rolls, got, expected } = row[side];
                return rolls === 0 ? (
                  <td key={side} class="soft">
                    no rolls
                  </td>
                ) : (
                  <td key={side}>
                    <b>{figure(got)}</b> in {count(rolls, 'roll')}
                    <small>{figure(expected)} expected</small>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
