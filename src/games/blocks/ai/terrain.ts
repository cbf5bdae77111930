import { type AreaId, distances } from '../../../engine/map';
import type { Scenario } from '../rules/scenario';

/** The distance to an area that no road leads to. */
export const FAR = 99;

/** The map, in the shapes that are quickest to ask. */
export class Terrain {
  readonly neighbours: readonly (readonly AreaId[])[];
  /** The neighbours that lie over a river or a mountain. */
  readonly crossings: readonly (readonly AreaId[])[];
  readonly walls: readonly number[];
  readonly lastDitch: readonly boolean[];
  /** How many links each area lies from the nearest port. */
  readonly toPort: readonly number[];
  private readonly rows: (Uint8Array | null)[];

  constructor(private readonly scenario: Scenario) {
    const { map, objectives } = scenario;
    this.neighbours = map.roads;
    this.crossings = map.exits.map((exits) =>
      exits.filter(({ link }) => link.river ?? link.mountain).map(({ to }) => to),
    );
    this.walls = map.areas.map(({ fortress }) => fortress);
    this.lastDitch = this.walls.map(
      (walls, area) => walls > 0 || objectives.some((each) => each.area === area && each.suddenDeath),
    );
    this.toPort = Array.from(distances(map, map.ports), (links) => Math.min(links, FAR));
    this.rows = map.areas.map(() => null);
  }

  /** How many links every area lies from this one. */
  from(area: AreaId): Uint8Array {
    return (this.rows[area] ??= Uint8Array.from(distances(this.scenario.map, [area]), (links) =>
      Math.min(links, FAR),
    ));
  }

  between(one: AreaId, other: AreaId): number {
    return this.from(one)[other] ?? FAR;
  }
}

const known = new WeakMap<Scenario, Terrain>();

export function terrainOf(scenario: Scenario): Terrain {
  const terrain = known.get(scenario) ?? new Terrain(scenario);
  known.set(scenario, terrain);
  return terrain;
}
