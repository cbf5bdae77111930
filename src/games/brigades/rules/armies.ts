// Numbers the order of battle and its arrivals. `places` says where the file has each unit.
import type { GameMap } from '../../../engine/map';
import { idsOf, mapLookup } from '../../../engine/map-lookup';
import { indexer, MOST_SUGGESTIONS, nearest, noteUnknown, type Problem } from '../../../engine/problem';
import { SIDES } from '../../../engine/side';
import type { Campaign } from './campaign';
import type { Arrival, Command, Corps, Division, UnitEntry } from './scenario';

type Lookup = (id: string, place: string) => number;

export function armiesOf(campaign: Campaign, map: GameMap, sectorId: Lookup, problems: Problem[]) {
  const names = mapLookup(map, problems);
  const [areaIds, arrivalIds] = [idsOf(map.areas), idsOf(campaign.arrivals)];
  const arrivalId = indexer('arrival', arrivalIds, problems, 'arrivals');
  const [units, divisions, corps, commands]: [UnitEntry[], Division[], Corps[], Command[]] = [[], [], [], []];
  const [divisionIds, places]: [string[], string[]] = [[], []];

  for (const side of SIDES) {
    const army = campaign.sides[side];
    const here = `sides.${side}`;
    /** Each side's ids are its own, and its numbers follow the other's. */
    function lookup(noun: string, list: 'commands' | 'corps' | 'divisions', first: number): Lookup {
      const find = indexer(noun, idsOf(army[list]), problems, `${here}.${list}`);
      return (id, place) => first + find(id, place);
    }
    const commandId = lookup('command', 'commands', commands.length);
    const corpsId = lookup('corps', 'corps', corps.length);
    const divisionId = lookup('division', 'divisions', divisions.length);
    function add(unit: Partial<UnitEntry>, at: string, place: string): number {
      const isKnown = areaIds.includes(at) || arrivalIds.includes(at) || problems.length >= MOST_SUGGESTIONS;
      const meant = isKnown ? at : nearest(at, [...areaIds, ...map.outOfPlay, ...arrivalIds]);
      const arrival = arrivalIds.includes(meant ?? at) ? arrivalId(at, place) : null;
      const area = arrival === null ? names.area(at, place) : null;
      const battery = {
        name: '',
        arm: 'guns',
        stands: 1,
        exceptional: false,
        fixed: false,
        behind: 0,
      } as const;
      places.push(place);
      const loose = { division: null, corps: null, command: null };
      return units.push({ id: units.length, side, area, arrival, ...battery, ...loose, ...unit }) - 1;
    }

    for (const { name, threshold } of army.commands) commands.push({ name, side, threshold });
    army.corps.forEach((entry, index) => {
      corps.push({
        id: corps.length,
        name: entry.name,
        side,
        with: divisionId(entry.with, `${here}.corps[${index}].with`),
      });
    });
    army.divisions.forEach((entry, index) => {
      const place = `${here}.divisions[${index}]`;
      const id = divisions.length;
      const of = {
        command: commandId(entry.command, `${place}.command`),
        corps: entry.corps === undefined ? null : corpsId(entry.corps, `${place}.corps`),
      };
      const arm = entry.cavalry ? 'cavalry' : 'infantry';
      divisionIds.push(entry.id);
      divisions.push({
        id,
        name: entry.name,
        side,
        ...of,
        leaderless: entry.leaderless,
        leaderArrives:
          entry.leaderArrives === undefined ? null : arrivalId(entry.leaderArrives, `${place}.leaderArrives`),
        brigades: entry.brigades.map(({ at, ...brigade }, number) =>
          add({ ...brigade, ...of, arm, division: id }, at, `${place}.brigades[${number}].at`),
        ),
        batteries: entry.batteries.map((at, number) =>
          add({ ...of, division: id }, at, `${place}.batteries[${number}]`),
        ),
      });
    });
    army.reserve.forEach(({ at, fixed, behind, corps: own }, index) => {
      const place = `${here}.reserve[${index}]`;
      const of = own === undefined ? null : corpsId(own, `${place}.corps`);
      add({ fixed: fixed || behind > 0, behind, corps: of }, at, `${place}.at`);
    });
  }

  const arrivals = campaign.arrivals.map(
    ({ id, name, area, turn, afterKey, afterMove, optional }, index): Arrival => {
      const place = `arrivals[${index}]`;
      const own = units.filter(({ arrival }) => arrival === index);
      const side = own[0]?.side ?? campaign.attacker;
      if (areaIds.includes(id)) problems.push({ place: `${place}.id`, problem: `"${id}" is an area's id` });
      else if (own.length === 0) problems.push({ place, problem: `no brigade or battery is "at" "${id}"` });
      else if (own.some((unit) => unit.side !== side))
        problems.push({ place, problem: 'it has troops of both sides' });
      if (afterMove && !divisionIds.includes(afterMove.division))
        noteUnknown(problems, `${place}.afterMove.division`, 'division', afterMove.division, divisionIds);
      // If both sides have a division of that id, it is the enemy's.
      const moves = afterMove && {
        division: divisionIds[side === SIDES[0] ? 'lastIndexOf' : 'indexOf'](afterMove.division),
        enters: afterMove.enters.map((each) => names.area(each, `${place}.afterMove.enters`)),
      };
      return {
        name,
        side,
        area: names.area(area, `${place}.area`),
        turn: turn ?? null,
        afterKey: afterKey === undefined ? null : sectorId(afterKey, `${place}.afterKey`),
        afterMove: moves ?? null,
        optional,
      };
    },
  );
  return { armies: { units, divisions, corps, commands, arrivals }, places };
}
