// What can be wrong with a battle whose names are all good.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Problem } from '../../../engine/problem';
import { SIDES } from '../../../engine/side';
import { MOST_BRIGADES } from './field';
import type { Scenario, UnitEntry } from './scenario';
import { hasGround, isDitch } from './terrain';

export function validate(scenario: Scenario, places: readonly string[], problems: Problem[]): void {
  const { map, campaign, units, divisions, corps, arrivals, sectors, attacker } = scenario;
  const note = (place: string, problem: string) => problems.push({ place, problem });
  const idOf = (area: AreaId) => `"${at(map.areas, area).id}"`;
  const standing = new Map<AreaId, UnitEntry[]>();
  for (const unit of units) {
    const { side, arm, arrival, fixed } = unit;
    const place = at(places, unit.id);
    const area = unit.area ?? at(arrivals, arrival ?? 0).area;
    const isBarred = arm === 'guns' && (hasGround(scenario, area, 'swamp') || isDitch(scenario, area));
    if (isBarred || (arm !== 'infantry' && hasGround(scenario, area, 'abatis')))
      note(place, `${arm} cannot stand in ${idOf(area)}`);
    if (!fixed && scenario.toRear[side][area] === Infinity)
      note(place, `${idOf(area)} has no way to its side's rear; only fixed guns may stand there`);
    if (unit.area === null) continue;
    const others = standing.get(area) ?? [];
    standing.set(area, [...others, unit]);
    if (others.some((other) => other.side !== side)) note(place, `both sides start in ${idOf(area)}`);
    else if (arm !== 'guns' && others.filter((other) => other.arm !== 'guns').length === MOST_BRIGADES)
      note(place, `${idOf(area)} holds only ${MOST_BRIGADES} brigades`);
    if (side === attacker && sectors.some(({ key }) => key.areas.includes(area)))
      note(place, `${idOf(area)} is a key position, which the attacker cannot start in`);
  }
  for (const { id, side, with: division } of corps) {
    const index = id - corps.findIndex((each) => each.side === side);
    if (at(divisions, division).corps !== id)
      note(`sides.${side}.corps[${index}].with`, 'that division is not of his corps');
  }
  arrivals.forEach(({ turn }, index) => {
    if (turn !== null && turn > campaign.turns)
      note(`arrivals[${index}].turn`, `the battle has only ${campaign.turns} turns`);
  });
  if ((campaign.twilight ?? 0) > campaign.turns)
    note('twilight', `the battle has only ${campaign.turns} turns`);
  for (const side of SIDES) {
    campaign.sides[side].roads.forEach(({ between: [a, b] }, index) => {
      if (a === b) note(`sides.${side}.roads[${index}].between`, 'it leads back to where it began');
    });
  }
  // A road off the field may lead round a river.
  const hasRoads = campaign.sides[attacker].roads.length > 0;
  sectors.forEach(({ areas, key }, index) => {
    if (!hasRoads && key.areas.every((area) => scenario.toRear[attacker][area] === Infinity))
      note(`sectors[${index}].key.areas`, 'rivers or barriers cut it off from the attacker');
    for (const area of key.areas)
      if (!areas.includes(area)) note(`sectors[${index}].key.areas`, `${idOf(area)} is not in this sector`);
  });
  const most = 2 * campaign.turns * sectors.length;
  if (campaign.footholds > most) note('footholds', `no more than ${most} can be earned`);
}
