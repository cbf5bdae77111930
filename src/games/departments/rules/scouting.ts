// Scouting and the vedette line.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { CLASHES_BEFORE_REST, rollClash } from './cavalry';
import { forcesAt, hasTroops, menIn, menOf } from './forces';
import { meet, note, noteScreen, scout, SCOUTS } from './intelligence';
import type { Force } from './state';
import { departmentsOf, tell, type Umpire } from './umpire';

const isRiding = (force: Force) =>
  force.away === 0 && !force.besieged && force.clashes < CLASHES_BEFORE_REST && menOf(force, 'cavalry') > 0;

/** Everybody sees his own area. A squadron can tell only that troops are there. */
function lookAround(umpire: Umpire): void {
  const { state } = umpire;
  for (const { area, side, department, away } of state.forces)
    if (away === 0) meet(umpire, [department], area, forcesAt(state, area, enemyOf(side)));
  for (const { area, side, department } of state.squadrons)
    note(umpire, [department], area, hasTroops(state, area, enemyOf(side)) ? null : 0);
}

export function playScouting(umpire: Umpire): void {
  const { scenario, state } = umpire;
  const riders = bySide(() => new Map<AreaId, Force[]>());
  for (const force of state.forces.filter(isRiding))
    riders[force.side].set(force.area, [...(riders[force.side].get(force.area) ?? []), force]);
  const clashed = new Set<Force>();
  const look = (side: Side, own: readonly Force[], area: AreaId) =>
    scout(umpire, departmentsOf(own), area, forcesAt(state, area, enemyOf(side)), menIn(own, 'cavalry'));
  for (const side of SIDES)
    for (const [area, own] of riders[side])
      for (const facing of at(scenario.map.roads, area)) {
        const screen = riders[enemyOf(side)].get(facing);
        if (!screen) look(side, own, facing);
        // Each pair of areas clashes once, and the Union's die is rolled first.
        if (!screen || side !== 'union') continue;
        const sides = {
          union: { forces: own, area, facing },
          confederate: { forces: screen, area: facing, facing: area },
        };
        const rolls = bySide((each) => rollClash(umpire, sides[each].forces));
        for (const each of SIDES) {
          const { forces, ...places } = sides[each];
          const won = rolls[each].total > rolls[enemyOf(each)].total;
          for (const force of forces) clashed.add(force);
          for (const id of departmentsOf(forces))
            tell(umpire, id, { type: 'vedettes', ...places, own: rolls[each], won });
          if (won && menIn(forces, 'cavalry') >= SCOUTS.presence) look(each, forces, places.facing);
          else noteScreen(umpire, departmentsOf(forces), places.facing);
        }
      }
  for (const force of state.forces) force.clashes = clashed.has(force) ? force.clashes + 1 : 0;
  lookAround(umpire);
  for (const { id, sightings } of state.departments)
    for (const sighting of sightings)
      if (sighting.turn > state.turn && (sighting.men !== 0 || sighting.ships.length > 0))
        tell(umpire, id, { type: 'sighted', area: sighting.area, sighting });
}
