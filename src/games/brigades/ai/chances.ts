// A quick guess at a charge, from the rules' own terms.
import { clamp } from '../../../engine/clamp';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { chargeTerms } from '../rules/charge-terms';
import { entryOf, type Field } from '../rules/field';
import { pointsOf } from '../rules/fire-points';
import type { Charger } from '../rules/half-turn';
import { isHeldInSunkenRoad, isPrepared } from '../rules/terrain';

/** The chance that one d10 beats another when it has this much more added, which need not be whole. */
function chanceAt(edge: number): number {
  const tail = Math.max(0, 1 - Math.abs(edge) / 10) ** 2 / 2;
  return edge > 0 ? 1 - tail : tail;
}

/** That they take the area, once they have gone in. */
export function chanceOf(field: Field, area: AreaId, chargers: readonly Charger[]): number {
  const defenders = at(field.brigades, area).slice(0, 2);
  if (defenders.length === 0) return 0.95;
  const terms = chargeTerms(field, { area, chargers, defenders, breakthrough: false, shot: () => 0 });
  const edge = sum(terms.chargers, ({ value }) => value) - sum(terms.defenders, ({ value }) => value);
  const points =
    sum(defenders, (unit) => pointsOf(field, unit, 0)) +
    sum(at(field.batteries, area), (unit) => pointsOf(field, unit, 0));
  const holds = isHeldInSunkenRoad(field.scenario, area, chargers);
  const isMassed = points > 12 && isPrepared(field.scenario, area, entryOf(field, at(defenders, 0)).side);
  return chanceAt(edge - clamp(points / 14, 0, 2.3) - Number(isMassed) - (holds ? 3 : 0));
}
