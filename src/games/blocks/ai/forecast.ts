// A battle's likely result by rule of thumb, for sorting plans before they are tried with dice.
import { clamp } from '../../../engine/clamp';
import type { AreaId } from '../../../engine/map';
import { LINE } from '../rules/fire';
import type { Scenario } from '../rules/scenario';

/** Each figure may be a fraction, where it is an expectation. */
export interface Defenders {
  sp: number;
  blocks: number;
  /** Blocks in trenches. */
  dug: number;
  /** The SP that would surrender if the rest gave way. */
  garrison: number;
}

export interface Site {
  walls: number;
  /** Its defenders never break. */
  holdsOut: boolean;
}

const SITES = new WeakMap<Scenario['objectives'], Site[]>();

export function sitesOf({ map, objectives }: Scenario): Site[] {
  let sites = SITES.get(objectives);
  if (sites) return sites;
  const isVital = (area: AreaId) => objectives.some((each) => each.area === area && each.suddenDeath);
  sites = map.areas.map(({ fortress }, area) => ({
    walls: fortress,
    holdsOut: fortress > 0 || isVital(area),
  }));
  SITES.set(objectives, sites);
  return sites;
}

/** The attacker's chance, and the SP that he and the defender lose. */
export type Forecast = Record<'wins' | 'suffers' | 'inflicts', number>;

const USUAL_ROUNDS = 2.1;

/** `lessDice` are those that the attacker loses in the first round. */
export function forecast(sp: number, blocks: number, lessDice: number, foe: Defenders, site: Site): Forecast {
  if (foe.sp < 0.1) return { wins: 1, suffers: 0, inflicts: 0 };
  const { walls, holdsOut } = site;
  const works = walls > 0 ? 1 : clamp((3 * foe.dug) / foe.blocks - 0.5);
  const attack =
    Math.max(blocks, (sp + blocks) / 3 - works * blocks - lessDice / USUAL_ROUNDS) *
    Math.min(1, LINE / blocks);
  const shelter = 2 * Math.min(walls, foe.blocks) + clamp(foe.blocks - walls, 0, foe.dug);
  const defence = ((foe.sp + foe.blocks) / 3 + shelter) * Math.min(1, LINE / foe.blocks);
  const against = (defence + 0.4) / attack;
  const outnumbers = clamp((sp / foe.sp - 1.7) / 0.4) * (3.5 - 2.7 * works);
  let wins = 1 / (1 + (1.55 * against * against * (0.65 + 0.35 * against)) / (1 + outnumbers));
  if (holdsOut) {
    const spare = (attack / 2 - foe.sp + 0.15) / Math.sqrt(0.42 * attack + 0.1);
    wins = (0.5 + (0.5 * spare) / Math.sqrt(spare * spare + 0.8)) * (0.6 + 0.4 * wins);
  }
  const rounds = holdsOut ? 2.6 : USUAL_ROUNDS;
  const hits = Math.min(foe.sp, (attack * rounds) / 6);
  const inflicts = hits + wins * foe.garrison * (1 - hits / foe.sp);
  return { wins, suffers: Math.min(sp, (defence * rounds) / 6), inflicts };
}
