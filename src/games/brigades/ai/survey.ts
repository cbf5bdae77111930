// What one side makes of the field: what each area is worth, and how near the enemy is.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { conditionOf, entryOf, type Field, fieldOf } from '../rules/field';
import { type Routes, routesOf } from '../rules/routes';
import type { Scenario } from '../rules/scenario';
import type { State, Unit } from '../rules/state';
import { type Thumb, THUMBS } from './thumb';

export interface Survey {
  field: Field;
  side: Side;
  thumb: Thumb;
  routes: Routes;
  /** Its brigades that are on the board. */
  brigades: Unit[];
  /** By area: its worth, and the links to it from each side's brigades, going round the other's. */
  worths: number[];
  fromOwn: number[];
  fromEnemy: number[];
}

function linksFromBrigades({ scenario, holders, brigades }: Field, side: Side): number[] {
  const links = holders.map(() => Infinity);
  const queue: AreaId[] = [];
  holders.forEach((holder, area) => {
    if (holder === side && at(brigades, area).length > 0) links[queue[queue.push(area) - 1] ?? area] = 0;
  });
  for (const area of queue) {
    for (const next of at(scenario.neighbours, area)) {
      if (links[next] !== Infinity) continue;
      links[next] = at(links, area) + 1;
      if (holders[next] !== enemyOf(side)) queue.push(next);
    }
  }
  return links;
}

export const thumbFor = (scenario: Scenario, side: Side) =>
  THUMBS[side === scenario.attacker ? 'attacker' : 'defender'];

export function surveyOf(scenario: Scenario, state: State, thumb = thumbFor(scenario, state.side)): Survey {
  const field = fieldOf(scenario, state);
  const { side } = state;
  const worths = scenario.sectorOf.map((sector, area) => {
    const links = sector === null ? Infinity : at(at(scenario.sectors, sector).toKey, area);
    return links === 0 ? thumb.key : thumb.key * thumb.beside * thumb.falloff ** (links - 1);
  });
  return {
    field,
    side,
    thumb,
    routes: routesOf(field, side),
    brigades: state.units.filter((unit) => {
      const entry = entryOf(field, unit);
      return unit.area !== null && entry.side === side && entry.arm !== 'guns';
    }),
    worths,
    fromOwn: linksFromBrigades(field, side),
    fromEnemy: linksFromBrigades(field, enemyOf(side)),
  };
}

/** The defender does not pursue: he keeps to the line that he began in, and to the ground behind it. */
export function isInBounds({ scenario }: Field, side: Side, area: AreaId): boolean {
  return side === scenario.attacker || at(lineOf(scenario), area);
}

const LINES = new WeakMap<Scenario, boolean[]>();

/** By area: whether the defender's brigades start nearer to it than the attacker's, or as near and it has cover. */
function lineOf(scenario: Scenario): boolean[] {
  let line = LINES.get(scenario);
  if (line) return line;
  const linksFrom = (side: Side, area: AreaId) =>
    Math.min(
      ...scenario.units.flatMap((unit) =>
        unit.side === side && unit.area !== null ? at(scenario.linksFrom(unit.area), area) : [],
      ),
    );
  line = scenario.terrain.map(({ ground }, area) => {
    const lead = linksFrom(scenario.attacker, area) - linksFrom(scenario.defender, area);
    const sector = scenario.sectors[scenario.sectorOf[area] ?? -1];
    return lead > 0 || (ground.length > 0 && sector?.toKey[area] === 1);
  });
  LINES.set(scenario, line);
  return line;
}

/** About 1 for a fresh brigade of ten stands in good order. */
export function fitnessOf(field: Field, { worn, spent }: Thumb, unit: Unit): number {
  const condition = conditionOf(field, unit);
  const order = unit.status === 'good' ? 1 : unit.status === 'disordered' ? 0.8 : 0.3;
  return (0.5 + unit.stands / 20) * order * (condition === 'fresh' ? 1 : condition === 'worn' ? worn : spent);
}
