// What the event table has in force on a turn.
import { type BySide, bySide } from '../../../../engine/side';
import type { Effect, EventTable } from './types';

export interface Conditions {
  readonly rain: boolean;
  readonly fog: boolean;
  readonly heat: boolean;
  /** Whether each arm of a side marches a link less. */
  readonly slow: BySide<{ infantry: boolean; cavalry: boolean }>;
  readonly cap: BySide<number>;
  readonly partisans: readonly Extract<Effect, { effect: 'partisans' }>[];
}

/** `rows` has one entry for each turn, up to the present one. */
export function conditionsAfter(table: EventTable | null, rows: readonly (number | null)[]): Conditions {
  const weather = { rain: false, fog: false, heat: false };
  const slow = bySide(() => ({ infantry: false, cavalry: false }));
  const cap = bySide(() => 0);
  const partisans = [];
  for (const [index, row] of rows.entries()) {
    const age = rows.length - 1 - index;
    for (const each of effectsOf(table, row)) {
      if (each.effect === 'weather') {
        if (each.kind === 'rain') weather.heat = false;
        if (age >= each.after && age < each.after + each.turns) weather[each.kind] = true;
      } else if (each.effect === 'slow' && age < each.turns) {
        if (each.arm !== 'cavalry') slow[each.side].infantry = true;
        if (each.arm !== 'infantry') slow[each.side].cavalry = true;
      } else if (each.effect === 'cap' && age === 0) cap[each.side] += each.by;
      else if (each.effect === 'partisans' && age === 0) partisans.push(each);
    }
  }
  return { ...weather, slow, cap, partisans };
}

export const effectsOf = (table: EventTable | null, row: number | null): readonly Effect[] =>
  table?.rows[row ?? -1]?.effects ?? [];

export const CALM = conditionsAfter(null, []);
