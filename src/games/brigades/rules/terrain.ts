// What the ground costs to cross, and what it is worth against fire and against a charge.
import { at } from '../../../engine/lists';
import { type AreaId, type GameMap, linkBetween } from '../../../engine/map';
import { type Ground, isFireOnly } from '../../../engine/map-file';
import type { Side } from '../../../engine/side';
import type { Arm, Scenario } from './scenario';

/** `faces` counts only towards the areas that it faces. Heights and pits depend on more, and have rules of their own. */
export const TERRAIN: Record<Ground, { cost: number; cover: number; defence: number; faces?: true }> = {
  woods: { cost: 3, cover: -1, defence: 1 },
  swamp: { cost: 4, cover: -1, defence: 1 },
  ditch: { cost: 3, cover: -1, defence: 1 },
  ravine: { cost: 4, cover: -1, defence: 1 },
  'hedged-road': { cost: 3, cover: -1, defence: 1 },
  embankment: { cost: 2, cover: -1, defence: 1, faces: true },
  town: { cost: 3, cover: -2, defence: 2 },
  works: { cost: 2, cover: -2, defence: 2 },
  pits: { cost: 2, cover: 0, defence: 0 },
  wall: { cost: 2, cover: -2, defence: 2, faces: true },
  'sunken-road': { cost: 2, cover: -3, defence: 2, faces: true },
  abatis: { cost: 4, cover: 0, defence: 0 },
  heights: { cost: 2, cover: 0, defence: 0 },
};
const PREPARED: readonly Ground[] = ['wall', 'works', 'sunken-road'];
const [OPEN, BROKEN_GROUND] = [2, 3];

export interface Terrain {
  ground: readonly Ground[];
  faces: readonly AreaId[];
}

export const hasGround = ({ terrain }: Pick<Scenario, 'terrain'>, area: AreaId, ground: Ground) =>
  at(terrain, area).ground.includes(ground);

export const isDitch = (scenario: Pick<Scenario, 'terrain'>, area: AreaId) =>
  hasGround(scenario, area, 'ditch') || hasGround(scenario, area, 'ravine');

/** The defender's wall, works or sunken road, with a clear field of fire before it. */
export const isPrepared = (scenario: Scenario, area: AreaId, holder: Side) =>
  holder === scenario.defender &&
  at(scenario.terrain, area).ground.some((ground) => PREPARED.includes(ground));

/** One step of a route. */
export interface Way {
  from: AreaId;
  to: AreaId;
  /** When it is not taken at the road rate. */
  cost: number;
  road: boolean;
  /** Troops stop on entering. */
  halts: boolean;
  /** It is a road off the board, if this is not 0. */
  turns: number;
}

export function waysOn(map: GameMap, terrain: readonly Terrain[], arm: Arm): Way[] {
  const field = { terrain };
  return map.exits.flatMap((exits, from) =>
    exits.flatMap(({ to, link: { road = false, crosses } }) => {
      const is = (ground: Ground) => hasGround(field, to, ground);
      const barred =
        isFireOnly({ crosses }) ||
        (arm !== 'infantry' && (is('abatis') || (is('town') && !road))) ||
        (arm === 'guns' && (is('swamp') || (!road && (isDitch(field, from) || isDitch(field, to)))));
      if (barred) return [];
      const cost = Math.max(
        hasGround(field, from, 'hedged-road') || (crosses && !road) ? BROKEN_GROUND : OPEN,
        ...at(terrain, to).ground.map((ground) => TERRAIN[ground].cost),
      );
      return { from, to, cost, road, halts: is('abatis') || (is('town') && !road), turns: 0 };
    }),
  );
}

/** The best single thing that helps troops in an area, and by how much. */
export interface Shelter {
  ground: Ground | 'stream' | 'bluff' | null;
  value: number;
}

/** Guns and cavalry keep to a town's streets. */
const shelters = (ground: Ground, arm: Arm) => ground !== 'town' || arm === 'infantry';

/** `faced` is whether the fire comes from a side that the area faces. */
export function coverOf(scenario: Scenario, area: AreaId, arm: Arm, faced: boolean): Shelter {
  let best: Shelter = { ground: null, value: 0 };
  for (const ground of at(scenario.terrain, area).ground) {
    const { cover, faces } = TERRAIN[ground];
    const value =
      ground === 'pits' && arm === 'guns' && at(scenario.pits, area) > 0 ? TERRAIN.works.cover : cover;
    if (value < best.value && (faced || !faces) && shelters(ground, arm)) best = { ground, value };
  }
  return best;
}

export function groundAgainst(scenario: Scenario, area: AreaId, arm: Arm, from: AreaId): Shelter {
  const terrain = at(scenario.terrain, area);
  let best: Shelter = { ground: null, value: 0 };
  for (const ground of terrain.ground) {
    const { defence, faces } = TERRAIN[ground];
    const value = ground === 'heights' && !hasGround(scenario, from, ground) ? 1 : defence;
    if (value <= best.value || (faces && !terrain.faces.includes(from)) || !shelters(ground, arm)) continue;
    if ((ground !== 'ditch' && ground !== 'ravine') || !isDitch(scenario, from)) best = { ground, value };
  }
  if (best.value > 0) return best;
  if (hasGround(scenario, from, 'swamp')) return { ground: 'swamp', value: 1 };
  const link = linkBetween(scenario.map, from, area);
  const isUphill = link?.crosses === 'bluff' && link.between[0] === at(scenario.map.areas, from).id;
  if (isUphill) return { ground: 'bluff', value: 1 };
  return link?.crosses === 'stream' ? { ground: 'stream', value: 1 } : best;
}

/** Whether the area has a sunken road that faces all who charge it. */
export const isHeldInSunkenRoad = (scenario: Scenario, area: AreaId, chargers: readonly { from: AreaId }[]) =>
  hasGround(scenario, area, 'sunken-road') &&
  chargers.every(({ from }) => at(scenario.terrain, area).faces.includes(from));
