// Lays a campaign on its map, and refuses one that could not be played.
import { geoDistance } from 'd3-geo';
import { at } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { idsOf, type MapLookup, mapLookup } from '../../../engine/map-lookup';
import { CampaignError, indexer, type Problem } from '../../../engine/problem';
import { type NamedSeat, SEATS, sideOf } from '../../../engine/seat';
import { bySide, SIDES } from '../../../engine/side';
import { listOf, NATION } from '../../../engine/words';
import { calendarOf, dateFrom } from './calendar';
import type { Campaign } from './campaign';
import { priceOf } from './items';
import { holderOf, NEAR_MILES, type Scenario } from './scenario';
import { type DepartmentId, MOST_FORCES } from './state';

const EARTH_MILES = 3958.8;

function seatsOf(
  { departments }: Campaign,
  problems: Problem[],
  find: (id: string, place: string) => number,
) {
  const seats: NamedSeat[] = [];
  const held = departments.map(() => -1);
  departments.forEach(({ side, with: other }, index) => {
    const place = `departments[${index}]`;
    const first = other === undefined ? -1 : find(other, `${place}.with`);
    const id = SEATS.find((seat) => sideOf(seat) === side && !seats.some((taken) => taken.id === seat));
    if (first >= index || (first >= 0 && at(departments, first).side !== side))
      problems.push({ place: `${place}.with`, problem: 'it must be an earlier department of the same side' });
    else if (first >= 0) held[index] = at(held, first);
    else if (id) held[index] = seats.push({ id, side, name: '' }) - 1;
    else problems.push({ place, problem: 'a side has at most five seats' });
  });
  for (const side of SIDES.filter((side) => !departments.some((each) => each.side === side)))
    problems.push({ place: 'departments', problem: `the ${NATION[side]} has no department` });
  seats.forEach((seat, index) => {
    const names = departments.filter((_, id) => held[id] === index).map(({ name }) => name);
    seat.name = seats.filter(({ side }) => side === seat.side).length > 1 ? listOf(names) : NATION[seat.side];
  });
  const inOrder = SEATS.flatMap((id) => seats.filter((seat) => seat.id === id));
  return { seats: inOrder, seatOf: (id: DepartmentId) => seats[at(held, id)]?.id ?? 'union' };
}

function controlOf({ departments }: Campaign, map: GameMap, names: MapLookup, problems: Problem[]) {
  const control = map.areas.map((): DepartmentId | null => null);
  const named = new Set<AreaId>();
  departments.forEach(({ regions }, id) =>
    regions.forEach((region, index) => {
      for (const area of names.region(region, `departments[${id}].regions[${index}]`)) control[area] ??= id;
    }),
  );
  departments.forEach(({ areas }, id) =>
    areas.forEach((name, index) => {
      const place = `departments[${id}].areas[${index}]`;
      const area = names.area(name, place);
      if (named.has(area)) problems.push({ place, problem: `"${name}" is already in a department` });
      if (area < 0) return;
      named.add(area);
      control[area] = id;
    }),
  );
  return control;
}

function setUpProblems(scenario: Scenario): Problem[] {
  const { departments, map, kentucky, campaign } = scenario;
  const problems: Problem[] = [];
  const note = (isWrong: boolean, place: string, problem: string) =>
    isWrong && problems.push({ place, problem });
  const loose = map.areas.filter(
    (_, area) => scenario.control[area] === null && !kentucky?.areas.includes(area),
  );
  note(
    loose.length > 0,
    'departments',
    `no department holds ${listOf(idsOf(loose.slice(0, 5)).map((id) => `"${id}"`))}`,
  );
  for (const side of SIDES) {
    const isAlien = kentucky && at(departments, kentucky.departments[side]).side !== side;
    note(!!isAlien, `kentucky.departments.${side}`, 'it is a department of the other side');
  }
  departments.forEach(({ side, forces, depots, squadrons, wishes }, id) => {
    const place = `departments[${id}]`;
    const mustHold = (area: AreaId, part: string) =>
      note(
        holderOf(scenario, scenario, area) !== side,
        `${place}.${part}`,
        `the ${NATION[side]} does not hold "${at(map.areas, area).id}"`,
      );
    depots.forEach((area, index) => mustHold(area, `depots[${index}]`));
    forces.forEach(({ area, turn }, index) => {
      if (turn === 1) mustHold(area, `forces[${index}].area`);
      note(turn > campaign.turns, `${place}.forces[${index}].turn`, `the last turn is ${campaign.turns}`);
    });
    const count = forces.filter(({ turn }) => turn === 1).length;
    note(count > MOST_FORCES, `${place}.forces`, `a department has at most ${MOST_FORCES} forces at once`);
    squadrons.forEach(({ area }, index) => {
      mustHold(area, `squadrons[${index}].area`);
      note(
        at(map.reaches, area).length === 0,
        `${place}.squadrons[${index}].area`,
        'it is not on a navigable river',
      );
    });
    wishes.forEach((item, index) =>
      note(priceOf(side, item) === null, `${place}.wishes[${index}]`, `the ${NATION[side]} cannot make it`),
    );
  });
  return problems;
}

export function prepare(campaign: Campaign, map: GameMap): Scenario {
  const problems: Problem[] = [];
  const names = mapLookup(map, problems);
  const areasIn = (ids: readonly string[], place: string) =>
    ids.map((id, index) => names.area(id, `${place}[${index}]`));
  const byArea = (figures: Record<string, number>, place: string) => {
    const found = new Map(
      Object.entries(figures).map(([id, each]) => [names.area(id, `${place}.${id}`), each]),
    );
    return map.areas.map((_, area) => found.get(area) ?? 0);
  };
  const miles = (a: AreaId, b: AreaId) =>
    Math.max(1, Math.round(EARTH_MILES * geoDistance(at(map.areas, a).at, at(map.areas, b).at)));

  const department = indexer('department', idsOf(campaign.departments), problems, 'departments');
  const { seats, seatOf } = seatsOf(campaign, problems, department);
  const { kentucky, missouri, rich } = campaign;
  const neutral = kentucky ? names.region(kentucky.region, 'kentucky.region') : [];
  const values = byArea(campaign.cities, 'cities');
  const richAreas = new Set([
    ...rich.regions.flatMap((region, index) => names.region(region, `rich.regions[${index}]`)),
    ...areasIn(rich.areas, 'rich.areas'),
  ]);
  const scenario: Scenario = {
    campaign,
    map,
    seats,
    departments: campaign.departments.map(
      ({ name, side, depots, transports, forces, squadrons, wishes }, id) => {
        const placed = <Entry extends { area: string }>(entries: Entry[], part: string) =>
          entries.map((entry, index) => ({
            ...entry,
            area: names.area(entry.area, `departments[${id}].${part}[${index}].area`),
          }));
        return {
          name,
          side,
          seat: seatOf(id),
          depots: areasIn(depots, `departments[${id}].depots`),
          transports,
          forces: placed(forces, 'forces'),
          squadrons: placed(squadrons, 'squadrons'),
          wishes,
        };
      },
    ),
    dates: calendarOf(campaign.start, campaign.turns, campaign.winter),
    roads: map.exits.map((exits, from) =>
      exits.map(({ to, link }) => ({
        to,
        miles: miles(from, to),
        rail: !!link.rail,
        river: !!link.river,
        mountain: !!link.mountain,
      })),
    ),
    reaches: map.reaches.map((landings, from) =>
      [...new Set(landings)].map((to) => ({ to, miles: miles(from, to) })),
    ),
    near: map.roads.map((linked, area) => [
      area,
      ...[...linked, ...at(map.reaches, area)].filter((other) => miles(area, other) <= NEAR_MILES),
    ]),
    values,
    control: controlOf(campaign, map, names, problems).map((id, area) =>
      neutral.includes(area) ? null : id,
    ),
    forts: byArea(campaign.forts, 'forts'),
    rich: map.areas.map((_, area) => richAreas.has(area)),
    cities: [...values.keys()]
      .filter((area) => at(values, area) > 0)
      .sort((a, b) => at(values, b) - at(values, a)),
    seaBases: areasIn(campaign.seaBases, 'seaBases'),
    kentucky: kentucky
      ? {
          areas: neutral,
          declares: dateFrom(kentucky.declares),
          departments: bySide((side) =>
            department(kentucky.departments[side], `kentucky.departments.${side}`),
          ),
        }
      : null,
    missouri: missouri ? names.region(missouri.region, 'missouri.region') : [],
  };
  if (problems.length === 0) problems.push(...setUpProblems(scenario));
  if (problems.length > 0) throw new CampaignError(problems);
  return scenario;
}
