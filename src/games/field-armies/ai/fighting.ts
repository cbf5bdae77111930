// The choices within a battle.
import { at, best, lastOf, unique, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { fieldsOf } from '../rules/battle';
import { retreatsOf } from '../rules/retreats';
import { type ArmyId, battleOf, type Board } from '../rules/state';
import { unitTerms, valueOf } from '../rules/battlefield-value';
import { joined } from './outcomes';
import { exchanged } from './position';
import type { Staff } from './staff';

export function removeUnit(board: Board): Action {
  const { units } = fieldsOf(board)[enemyOf(board.active)];
  const unit = best(unique(units), (each) => -valueOf(unitTerms(without(units, [each]))));
  return { type: 'remove-unit', unit: unit ?? at(units, 0) };
}

/** The worth of the position with that army in that area. */
function worthAt(staff: Staff, army: ArmyId, area: AreaId): number {
  const { position, survey } = staff;
  const force = position.forces.find(({ id }) => id === army);
  if (!force?.box) return -Infinity;
  const host = staff.own().find((other) => other !== force && other.area === area);
  const moved = host
    ? joined(survey, host, force.box)
    : { ...force, area, redoubt: force.redoubt && area === force.area };
  return staff.appraise(exchanged(position, [force, host], [moved]));
}

export function retreat(staff: Staff): Action {
  const { scenario, board, step } = staff.survey;
  const army = battleOf(board).retreat?.army ?? -1;
  const ways = retreatsOf(scenario, board);
  const way = best(ways, ({ path, hits }) => worthAt(staff, army, lastOf(path)) - hits * step);
  return { type: 'retreat', path: (way ?? at(ways, 0)).path };
}

export function advance(staff: Staff): Action {
  const { attacker, area } = battleOf(staff.survey.board);
  const here = staff.position.forces.find(({ id }) => id === attacker)?.area ?? area;
  return { type: worthAt(staff, attacker, area) >= worthAt(staff, attacker, here) ? 'advance' : 'pass' };
}
