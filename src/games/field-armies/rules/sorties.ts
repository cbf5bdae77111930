// The orders that special rules let a marker buy.
import type { Refusal, Sortie } from './actions';
import type { Game, Scenario } from './scenario';
import type { Sleigh, View } from './state';

const ruleFor = ({ special }: Scenario, { type }: Sortie) =>
  special.find(({ sortie }) => sortie?.type === type)?.sortie;

export function sortiesOf(scenario: Scenario, view: View, sleigh: Sleigh): Sortie[] {
  return scenario.special.flatMap(
    ({ sortie }) =>
      sortie?.targets(scenario, view, sleigh).map((area) => ({ type: sortie.type, army: sleigh.id, area })) ??
      [],
  );
}

export function sortieRefusal(scenario: Scenario, view: View, sortie: Sortie): Refusal | null {
  const rule = ruleFor(scenario, sortie);
  if (rule) return rule.refusal(scenario, view, sortie);
  return sortie.type === 'steam' ? 'no-cruise' : 'nothing-to-raid';
}

export const makeSortie = (game: Game, sortie: Sortie) =>
  ruleFor(game.scenario, sortie)?.carryOut(game, sortie);
