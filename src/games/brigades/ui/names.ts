// What things are called.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { count } from '../../../engine/words';
import { timeOf } from '../rules/clock';
import { conditionOf } from '../rules/field';
import type { CorpsId, DivisionId, Scenario, UnitId } from '../rules/scenario';
import type { Order, Unit } from '../rules/state';

export function namesOf(scenario: Scenario) {
  const area = (id: AreaId) => at(scenario.map.areas, id).name;
  const division = (id: DivisionId) => at(scenario.divisions, id).name;
  const corps = (id: CorpsId) => at(scenario.corps, id).name;
  return {
    area,
    division,
    corps,
    time: (turn: number) => timeOf(scenario, turn),
    /** A brigadier, or "Meade’s battery". */
    unit: (id: UnitId) => {
      const entry = at(scenario.units, id);
      if (entry.arm !== 'guns') return entry.name;
      if (entry.division !== null) return `${division(entry.division)}’s battery`;
      return entry.corps === null ? 'a reserve battery' : `${corps(entry.corps)}’s battery`;
    },
    order: (order: Order) =>
      'to' in order ? `${order.type === 'move' ? 'move to' : 'attack'} ${area(order.to)}` : order.type,
  };
}

export type Names = ReturnType<typeof namesOf>;

/** All that is wrong with a unit. */
export function troublesOf(scenario: Scenario, unit: Unit): string[] {
  const condition = conditionOf({ scenario }, unit);
  return [
    condition !== 'fresh' && condition,
    unit.status !== 'good' && unit.status,
    unit.damaged && 'damaged',
    unit.lowOnAmmunition && 'low on ammunition',
    unit.column && 'in column',
  ].filter((trouble) => trouble !== false);
}

/** "7 of 10 stands, worn, disordered". */
export function stateWords(scenario: Scenario, unit: Unit): string {
  const { arm, stands } = at(scenario.units, unit.id);
  if (unit.stands === 0) return 'lost';
  const troubles = troublesOf(scenario, unit);
  if (arm === 'guns') return troubles.join(', ') || 'ready';
  const size = `${unit.stands < stands ? `${unit.stands} of ` : ''}${count(stands, 'stand')}`;
  return [arm === 'cavalry' ? `${size} of cavalry` : size, ...troubles].join(', ');
}
