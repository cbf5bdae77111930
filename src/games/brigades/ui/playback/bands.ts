// The table that each roll is read on, made by asking the rules about every total.
import { at } from '../../../../engine/lists';
import { halves } from '../../../../ui/common/words';
import { chargeResult } from '../../rules/charge-terms';
import type { ManoeuvreResult } from '../../rules/events';
import { FIRE_TOTALS } from '../../rules/fire';
import { LEADER_FALLS } from '../../rules/leaders';
import { manoeuvreResult, RALLY } from '../../rules/manoeuvre';
import { CHARGE_NAMES } from './drawing';

export interface Table {
  heads: readonly string[];
  /** Its first band holds every total up to the first of these, and its last every total from the second. */
  range: readonly [number, number];
  cellsAt: (total: number) => readonly string[];
}

const MOVES: Record<ManoeuvreResult, string> = {
  quits: 'Quits the field',
  breaks: 'Breaks',
  'goes-back': 'Goes back',
  stays: 'Stays',
  'half-move': 'Half move',
  'full-move': 'Full move',
};

const fireTable = (head: string, effects: readonly string[]): Table => ({
  heads: ['Total', head],
  range: [0, 20],
  cellsAt: (total) => [at(effects, FIRE_TOTALS.filter((least) => total >= least).length)],
});

export const TABLES = {
  manoeuvre: {
    heads: ['Total', 'In good order', 'Disordered'],
    range: [0, 12],
    cellsAt(total) {
      const [good, shaken] = [manoeuvreResult(total, true), MOVES[manoeuvreResult(total, false)]];
      return [
        good === 'goes-back' && total > 0 ? 'Goes back from contact' : MOVES[good],
        total >= RALLY ? `Rallies; ${shaken.toLowerCase()}` : shaken,
      ];
    },
  },
  brigade: fireTable('The lead brigade', ['Nothing', 'Disordered', 'Loses 1 stand', 'Loses 2', 'Loses 3']),
  battery: fireTable('The battery', ['Nothing', 'Silenced', 'Damaged', 'Damaged', 'Destroyed']),
  charge: {
    heads: ['Difference', 'Result'],
    range: [-10, 10],
    cellsAt: (difference) => [
      difference === 0 ? 'Struggle: roll again' : CHARGE_NAMES[chargeResult(difference)],
    ],
  },
  leader: {
    heads: ['Die', 'The leader'],
    range: [1, 10],
    cellsAt: (die) => [die <= LEADER_FALLS ? 'Falls' : 'Unhurt'],
  },
} satisfies Record<string, Table>;

export function bandsOf({ range: [least, most], cellsAt }: Table, total: number) {
  const bands: { from: number; to: number; cells: readonly string[] }[] = [];
  for (let each = least; each <= most; each++) {
    const [last, cells] = [bands.at(-1), cellsAt(each)];
    if (last?.cells.join() === cells.join()) last.to = each;
    else bands.push({ from: each, to: each, cells });
  }
  return bands.map(({ from, to, cells }) => {
    const [low, high] = [halves(from), halves(to)];
    const totals =
      from === least
        ? `${high} or less`
        : to === most
          ? `${low} or more`
          : from === to
            ? low
            : `${low} to ${high}`;
    return { totals, cells, reached: (from === least || total >= from) && (to === most || total <= to) };
  });
}
