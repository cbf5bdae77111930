// The charges that a side could make in this half turn.
import { at, best, lastOf, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { entryOf, isEnemy } from '../rules/field';
import type { Charger } from '../rules/half-turn';
import { mayAttack, MOST_OVER_A_LINK, mostChargers } from '../rules/moves';
import { FULL_MOVE, marchAlong } from '../rules/routes';
import type { Unit } from '../rules/state';
import { chanceOf } from './chances';
import { fitnessOf, isInBounds, type Survey } from './survey';

export interface Charge {
  area: AreaId;
  chargers: Charger[];
  chance: number;
  gain: number;
}

/** The brigades that could reach each enemy area with a full move, the fittest first. */
export function chargersOf({ field, side, thumb, routes, brigades, fromOwn }: Survey): Charger[][] {
  const fit = brigades
    .filter((unit) => unit.status !== 'broken')
    .map((unit) => ({ unit, fitness: fitnessOf(field, thumb, unit) }))
    .sort((a, b) => b.fitness - a.fitness);
  const all: Charger[][] = [];
  fromOwn.forEach((links, target) => {
    if (links > 2 || !isEnemy(field, side, target) || !isInBounds(field, side, target)) return;
    const away = field.scenario.linksFrom(target);
    const chargers: Charger[] = [];
    for (const { unit } of fit) {
      const { area } = unit;
      if (
        area === null ||
        at(away, area) > (unit.status === 'good' ? 2 : 1) ||
        !mayAttack(field, unit, target)
      )
        continue;
      const { arm } = entryOf(field, unit);
      if (away[area] === 1 && arm === 'infantry') {
        chargers.push({ unit, from: area, target });
        continue;
      }
      const { path, beyond } = marchAlong(field, unit, routes, routes.to([target], arm, true), [
        area,
        FULL_MOVE[arm],
      ]);
      if (beyond?.to === target && beyond.turns === 0) chargers.push({ unit, from: lastOf(path), target });
    }
    if (chargers.length > 0) all.push(chargers);
  });
  return all;
}

/** The fittest leads, and the next comes from a flank if one can. `priceOf` is what a brigade's going would cost. */
export function chargeBy(
  survey: Survey,
  able: readonly Charger[],
  priceOf: (unit: Unit) => number,
): Charge | null {
  const { field, thumb, worths } = survey;
  const { scenario } = field;
  const area = able[0]?.target;
  if (area === undefined) return null;
  const most = mostChargers(field, area);
  const { faces } = at(scenario.terrain, area);
  const party: Charger[] = [];
  let chosen: Charge | null = null;
  while (party.length < most) {
    const isOpen = (each: Charger) =>
      !party.includes(each) && party.filter(({ from }) => from === each.from).length < MOST_OVER_A_LINK;
    const isFlank = ({ from }: Charger) =>
      party.some((other) => at(scenario.linksFrom(from), other.from) > 1);
    const next = best(
      able.filter(isOpen),
      (each) =>
        fitnessOf(field, thumb, each.unit) +
        (isFlank(each) ? 0.6 : 0) -
        (faces.includes(each.from) ? 0.3 : 0) -
        priceOf(each.unit) / 8,
    );
    if (!next) break;
    party.push(next);
    const chargers = [...party].sort((a, b) => b.unit.stands - a.unit.stands);
    // Some fail their manoeuvre rolls, which tells most on a small party.
    const ready = sum(party, ({ unit }) => (unit.status === 'good' ? 0.9 : 0.6));
    const chance =
      chanceOf(field, area, chargers) * (0.6 + 0.4 * Math.min(1, ready / Math.min(2, party.length)));
    const gain =
      chance * (at(worths, area) + thumb.beating) -
      (1 - chance) * thumb.failure -
      sum(party, ({ unit }) => priceOf(unit));
    if (!chosen || gain > chosen.gain) chosen = { area, chargers, chance, gain };
  }
  return chosen;
}
