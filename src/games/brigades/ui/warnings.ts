import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { listOf } from '../../../engine/words';
import { entranceOf } from '../rules/arrivals';
import { conditionOf, entryOf, type Field, hasHeavyCasualties, isEnemy } from '../rules/field';
import { mayAttack } from '../rules/moves';
import type { Outlook } from '../rules/outlook';
import { hasRoom } from '../rules/routes';
import type { Unit } from '../rules/state';
import { namesOf } from './names';
import { isBrigade, type Troops, wayOf } from './troops';

/** What stops a division, in short. It is cheap enough to ask of them all. */
export function hindranceOf(field: Field, troops: Troops): string | undefined {
  const [unit] = troops.following;
  const command = unit ? entryOf(field, unit).command : null;
  const isEnemys = (area: AreaId) => isEnemy(field, field.state.side, area);
  if (troops.order.type === 'move' && wayOf(field, troops).some(isEnemys)) return 'Enemy in the way';
  return command !== null && hasHeavyCasualties(field, command) ? 'Heavy casualties' : undefined;
}

/** Why an order will not do all that it says. */
export function warningsOf(field: Field, troops: Troops, outlook: Outlook): string[] {
  const names = namesOf(field.scenario);
  const { order, following } = troops;
  if (!('to' in order) || following.length === 0) return [];
  const brigades = following.filter(isBrigade(field));
  const idle = order.type === 'attack' ? brigades.filter((unit) => !mayAttack(field, unit, order.to)) : [];
  const who = listOf(idle.map(({ id }) => names.unit(id)));
  const isSpent = idle.every((unit) => conditionOf(field, unit) === 'spent');
  const why = isSpent
    ? `${idle.length > 1 ? 'they are' : 'the brigade is'} spent`
    : 'the command has heavy casualties';
  const warnings = idle.length > 0 ? [`${who} will not attack: ${why}.`] : [];
  if (outlook.turn !== null || (idle.length > 0 && idle.length === brigades.length)) return warnings;

  const delay = delayOf(field, brigades.length > 0 ? brigades : following);
  if (delay) return [...warnings, `${delay}. The order stands until they come on.`];
  // Troops who are long in coming lie beyond the outlook.
  if (outlook.paths.length === 0 && following.every(({ area }) => area === null)) return warnings;

  const way = wayOf(field, troops);
  const met = way.findIndex((area) => isEnemy(field, field.state.side, area));
  const last = met < 0 ? order.to : (way[met - 1] ?? order.to);
  if (met >= 0 && order.type === 'move')
    return [`The enemy at ${names.area(at(way, met))} is in the way, and a move never charges.`];
  if (met >= 0 && brigades.some((unit) => !idle.includes(unit) && unit.area === last))
    return [
      ...warnings,
      `Other brigades fill the charge on ${names.area(at(way, met))}: these wait their turn.`,
    ];
  if (brigades.length === 0 || brigades.some((unit) => hasRoom(field, unit, last)))
    return [...warnings, 'As things stand, they will not get there.'];
  return [
    ...warnings,
    `There is no room at ${names.area(last)}${met < 0 ? '' : ' to charge from'}: they wait behind.`,
  ];
}

/** Why none of them can come on to the field, if that is so. */
function delayOf(field: Field, units: readonly Unit[]): string | undefined {
  const entrance = units.every(({ area }) => area === null) && entranceOf(field, at(units, 0));
  if (!entrance) return undefined;
  if (entrance.held) return 'They are held back';
  if (entrance.turn === null) return 'They have not been released';
  if (!isEnemy(field, field.state.side, entrance.area)) return undefined;
  return `The enemy holds their way in, at ${namesOf(field.scenario).area(entrance.area)}`;
}
