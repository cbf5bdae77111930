// The scenario as weather, events, pontoons and wreckage leave it. The other rules then need not know of them.
import type { AreaId, GameMap } from '../../../engine/map';
import { CALM, type Conditions } from './conditions';
import type { Scenario, Unit } from './scenario';
import { type Almanac, isCavalry } from './state';

/** However many things slow a march, it is never shorter than this, so that a pair can still go one link. */
const SHORTEST_MARCH = 2;

const BLANK: Almanac = {
  rows: [],
  bridged: [],
  delay: 0,
  wrecked: [],
  sooner: 0,
  rush: 'not-yet',
  expedition: [],
  stocked: [],
};

/** A state or a view. */
export interface HasAlmanac {
  readonly almanac?: Almanac;
}

export const almanacOf = (facts: HasAlmanac) => facts.almanac ?? BLANK;

export interface LinkEnds {
  ends: readonly [AreaId, AreaId];
}

const known = new WeakMap<Scenario, WeakMap<Almanac, Scenario>>();

export function today(scenario: Scenario, facts: HasAlmanac): Scenario {
  if (!facts.almanac && scenario.hooks.closedLinks.length === 0) return scenario;
  const printed = scenario.printed ?? scenario;
  const almanac = almanacOf(facts);
  const days = known.get(printed) ?? new WeakMap<Almanac, Scenario>();
  const day = days.get(almanac) ?? changed(printed, almanac);
  known.set(printed, days.set(almanac, day));
  return day;
}

function changed(printed: Scenario, almanac: Almanac): Scenario {
  const { hooks } = printed;
  const conditions = hooks.conditions.reduce((usual, hook) => hook(printed, almanac, usual), CALM);
  const closed = hooks.closedLinks.flatMap((hook) => hook(printed, almanac, conditions));
  return {
    ...printed,
    printed,
    conditions,
    map: mapWithout(printed, closed, almanac.wrecked),
    units: printed.units.map((unit) => slowed(unit, conditions)),
  };
}

function slowed(unit: Unit, { rain, slow }: Conditions): Unit {
  const less = Number(rain) + Number(slow[unit.side][isCavalry(unit) ? 'cavalry' : 'infantry']);
  return less > 0 && unit.moves > 0 ? { ...unit, moves: Math.max(SHORTEST_MARCH, unit.moves - less) } : unit;
}

// The almanac changes every turn, and the crossings seldom.
const cutMaps = new WeakMap<GameMap, Map<string, GameMap>>();

const MOST_CUTS = 200;

/** The printed map, with no way over these crossings and no train through these areas. */
export function mapWithout(
  scenario: Scenario,
  closed: readonly LinkEnds[],
  wrecked: readonly AreaId[] = [],
): GameMap {
  const { map } = scenario.printed ?? scenario;
  if (closed.length + wrecked.length === 0) return map;
  const key = `${closed.map(({ ends }) => ends).join()} ${wrecked.join()}`;
  const cuts = cutMaps.get(map) ?? new Map<string, GameMap>();
  if (cuts.size > MOST_CUTS) cuts.clear();
  const cut = cuts.get(key) ?? cutOut(map, closed, wrecked);
  cutMaps.set(map, cuts.set(key, cut));
  return cut;
}

function cutOut(map: GameMap, closed: readonly LinkEnds[], wrecked: readonly AreaId[]): GameMap {
  const exits = map.exits.map((ways, from) =>
    ways.filter(({ to }) => !closed.some(({ ends }) => ends.includes(from) && ends.includes(to))),
  );
  const rails = exits.map((ways, from) =>
    ways.flatMap(({ to, link }) => (link.rail && !wrecked.includes(from) && !wrecked.includes(to) ? to : [])),
  );
  return { ...map, exits, rails, roads: exits.map((ways) => ways.map(({ to }) => to)) };
}
