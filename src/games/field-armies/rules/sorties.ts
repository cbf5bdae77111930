// The orders that special rules let a marker buy.
import type { Action, Sortie } from './actions';
import type { Scenario, SortieRule } from './scenario';
import type { Sleigh, View } from './state';

export const isSortie = ({ special }: Scenario, action: Action): action is Sortie =>
  special.some(({ sortie }) => sortie?.type === action.type);

export function sortieRule({ special }: Scenario, { type }: Sortie): SortieRule {
  for (const { sortie } of special) if (sortie?.type === type) return sortie;
  throw new Error(`No special rule of this campaign has "${type}".`);
}

export function sortiesOf(scenario: Scenario, view: View, sleigh: Sleigh): Sortie[] {
  return scenario.special.flatMap(
    ({ sortie }) =>
      sortie?.targets(scenario, view, sleigh).map((area) => ({ type: sortie.type, army: sleigh.id, area })) ??
      [],
  );
}
