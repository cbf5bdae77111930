// A position on the map. It may be one rewound to the middle of a half turn, when ranks have gaps.
import { clamp } from '../../../engine/clamp';
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Side, SIDES } from '../../../engine/side';
import { count, listOf, NATION, SIDE } from '../../../engine/words';
import type { Scenes } from '../../../ui/kit/scenes';
import type { Battle, Scene, Troops, Wash } from '../../../ui/map/scene';
import type { BrigadeTypes } from '../rules';
import { contactOf, type Field, fieldOf } from '../rules/field';
import { centreOf, leadersIn } from '../rules/leaders';
import { fieldOfFire } from '../rules/outlook';
import type { Scenario, UnitId } from '../rules/scenario';
import type { State, Unit } from '../rules/state';
import { namesOf, stateWords } from './names';

type Paths = ReadonlyMap<UnitId, readonly AreaId[]>;

/** `paths` are how units came to where they are. */
export function battleOf(scenario: Scenario, state: State, paths?: Paths, picked: readonly UnitId[] = []) {
  const names = namesOf(scenario);
  const position = { scenario, state };
  const entry = ({ id }: Unit) => at(scenario.units, id);
  const piece = ({ id }: Unit) => ({ id: `${id}`, path: paths?.get(id), picked: picked.includes(id) });

  function troopsAt(area: AreaId, side: Side): Troops[] {
    const units = state.units.filter((unit) => unit.area === area && entry(unit).side === side);
    if (units.length === 0) return [];
    const brigades = units.filter((unit) => entry(unit).arm !== 'guns').sort((a, b) => a.rank - b.rank);
    const batteries = units.filter((unit) => entry(unit).arm === 'guns');
    const centred = unique(brigades.flatMap((unit) => entry(unit).division ?? []))
      .filter((division) => centreOf(position, division) === area)
      .map(names.division);
    const told = brigades.map((unit) => `${names.unit(unit.id)} (${stateWords(scenario, unit)})`);
    if (batteries.length > 0) told.push(count(batteries.length, 'battery', 'batteries'));
    const troops: Troops = {
      area,
      side,
      brigades: brigades.map((unit) => ({
        ...piece(unit),
        stands: unit.stands,
        full: entry(unit).stands,
        state: unit.status === 'disordered' || unit.status === 'broken' ? unit.status : undefined,
        column: unit.column,
        cavalry: entry(unit).arm === 'cavalry',
        lowAmmunition: unit.lowOnAmmunition,
      })),
      batteries: batteries.map((unit) => ({
        ...piece(unit),
        silenced: unit.status === 'silenced',
        damaged: unit.damaged,
      })),
      leaders: leadersIn(position, side, area).flatMap((leader) =>
        'corps' in leader ? { id: `corps-${leader.corps}` } : [],
      ),
      text: centred.length > 2 ? `${centred[0]} +${centred.length - 1}` : centred.join(', ') || undefined,
      label: `${SIDE[side]}: ${listOf(told)}`,
    };
    return [troops];
  }

  const held = unique(state.units.flatMap(({ area }) => area ?? []));
  return {
    troops: held.flatMap((area) => SIDES.flatMap((side) => troopsAt(area, side))),
    keys: scenario.sectors.flatMap(({ key }, sector) => {
      const { holder } = at(state.keys, sector);
      return key.areas.map((area) => ({
        area,
        holder,
        label: `key position, held by the ${NATION[holder]}`,
      }));
    }),
    // The light begins to go a turn before the rules feel it.
    dusk: clamp((state.turn + 2 - (scenario.campaign.twilight ?? Infinity)) / 4, 0, 1),
  } satisfies Battle;
}

/** The fire points that some batteries of one side could bring on each area. */
export function gunWashes(field: Field, side: Side, batteries: readonly Unit[]): Wash[] {
  const totals = new Map<AreaId, number>();
  for (const { area, points } of batteries.flatMap((battery) => fieldOfFire(field, battery)))
    totals.set(area, (totals.get(area) ?? 0) + points);
  return [...totals].map(([area, total]) => ({
    area,
    tone: side,
    strength: clamp(0.1 + total / 30, 0, 0.6),
    text: total < 1 ? '½' : `${Math.floor(total)}`,
    label: `seen by ${SIDE[side]} guns, for ${total < 1 ? 'half a point' : count(Math.floor(total), 'point')}`,
  }));
}

/** The key positions, every division and all who are in contact. */
function frontOf(scenario: Scenario, state: State): AreaId[] {
  const field = fieldOf(scenario, state);
  const contact = { union: contactOf(field, 'union'), confederate: contactOf(field, 'confederate') };
  const engaged = field.holders.flatMap((side, area) => (side && contact[side][area] ? area : []));
  const divisions = scenario.divisions.flatMap(({ id }) => centreOf(field, id) ?? []);
  return unique([...scenario.sectors.flatMap(({ key }) => key.areas), ...engaged, ...divisions]);
}

export const scenes: Scenes<BrigadeTypes> = {
  groundOf: () => ({ control: [], prizes: [] }),
  sightingsOf: () => [],
  supplyOf: (_, side) => ({ side, lines: [], reach: [] }),
  frontOf: ({ scenario, view }) => frontOf(scenario, view),
  arrowsOf: () => [],
  marchesOf: () => [],
};

/** A position with nothing picked. */
export const sceneOf = (scenario: Scenario, state: State, paths?: Paths): Scene => ({
  control: [],
  stacks: [],
  marks: [],
  prizes: [],
  arrows: [],
  hatched: [],
  named: [],
  focus: frontOf(scenario, state),
  battle: battleOf(scenario, state, paths),
});
