import type { Dice } from '../../../engine/dice';
import { at, best } from '../../../engine/lists';
import { halfTurnOf, place, rank } from './half-turn';
import type { Scenario } from './scenario';
import { HOLD, type State } from './state';

export function startOf(scenario: Scenario, dice: Dice): State {
  const { attacker, defender, units } = scenario;
  const starts = units.flatMap(({ side, arm, area }) =>
    side === attacker && arm !== 'guns' ? (area ?? []) : [],
  );
  const empty: State = {
    turn: 1,
    side: attacker,
    result: null,
    units: units.map(({ id, stands }) => ({
      id,
      area: null,
      stands,
      status: 'good',
      damaged: false,
      lowOnAmmunition: false,
      column: false,
      rank: 0,
      order: null,
      due: null,
    })),
    divisions: scenario.divisions.map(() => ({ order: HOLD, returns: 0 })),
    corps: scenario.corps.map((corps) => ({ with: corps.with, returns: 0 })),
    arrivals: scenario.arrivals.map(({ turn }) => ({ turn, held: false, come: false })),
    keys: scenario.sectors.map(({ areas, toKey }) => {
      const nearest = best(
        starts.filter((area) => areas.includes(area)),
        (area) => -at(toKey, area),
      );
      const furthest = { union: null, confederate: null, [attacker]: nearest ?? null };
      return { holder: defender, lostBy: null, footholds: 0, furthest };
    }),
    playsOn: { union: false, confederate: false },
  };
  const half = halfTurnOf(scenario, empty, dice, null);
  for (const unit of half.state.units) place(half, unit, at(units, unit.id).area);
  for (const area of scenario.map.areas.keys()) rank(half, area);
  return half.state;
}
