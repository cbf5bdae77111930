// What cannot be meant in a campaign whose names have all been found.
import { NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import { mayRideWith } from './command';
import type { Lookup } from './lookup';
import type { Scenario } from './scenario';

export function validate(scenario: Scenario, { note, checkTurn }: Lookup): void {
  const { campaign, units, leaders, hexes, forts, deployment, special } = scenario;
  for (const side of SIDES) if (scenario.unitsOf[side].length === 0) note('units', `none of them is ${side}`);

  units.forEach(({ id, side, hex, arm, corps: corpsId }, index) => {
    const place = `units[${index}].hex`;
    const corps = leaders.find((leader) => leader.id === corpsId);
    const comrade = corps?.units.find(
      (other) => (at(units, other).arm === 'cavalry') !== (arm === 'cavalry'),
    );
    if (corps && (corps.side !== side || corps.kind === 'army' || corps.kind === 'artillery'))
      note(`units[${index}].corps`, `"${corps.id}" leads no corps of that side`);
    else if (arm === 'cavalry' && comrade !== undefined)
      note(`units[${index}].corps`, 'cavalry and infantry cannot share a leader');
    const enemy = units.find((other) => other.hex === hex && other.side !== side);
    if (hex === NOWHERE) {
      if (!deployment?.units.includes(index) && !special.brought.includes(index))
        note(place, `"${id}" needs a hex, unless it is deployed in secret or is a reinforcement`);
    } else if (hexes.ground[hex] === 'water') note(place, `"${id}" starts in the water`);
    else if (enemy) note(place, `"${id}" starts in the same hex as the enemy's "${enemy.id}"`);
    else if (forts?.hexes.has(hex) && forts.side !== side) note(place, `"${id}" starts in an enemy fort`);
    else if (deployment?.hexes.includes(hex) && deployment.side !== side)
      note(place, `"${id}" starts where the enemy deploys`);
  });

  leaders.forEach(({ id, with: unit, chief, side }, index) => {
    if (!mayRideWith(scenario, index, unit))
      note(`leaders[${index}].with`, `"${id}" does not command "${at(units, unit).id}"`);
    if (chief !== null && (at(leaders, chief).kind !== 'grand-division' || at(leaders, chief).side !== side))
      note(
        `leaders[${index}].grandDivision`,
        `"${at(leaders, chief).id}" leads no grand division of that side`,
      );
  });

  campaign.weather.forEach(({ turn }, index) => checkTurn(turn, `weather[${index}].turn`));

  if (deployment?.units.length === 0) note('deployment', 'every unit of that side has a hex already');
  if (forts && deployment?.side !== forts.side && deployment?.hexes.some((hex) => forts.hexes.has(hex)))
    note('deployment', 'it takes in an enemy fort');
  deployment?.ready.forEach((ready, index) => {
    const place = `deployment.ready[${index}].hexes`;
    if (ready.hexes.length !== deployment.units.length)
      note(place, `it needs a hex for each of ${deployment.units.length} units`);
    if (!ready.hexes.every((hex) => deployment.hexes.includes(hex)))
      note(place, 'a hex is too far away, or is mountain or water');
  });
}
