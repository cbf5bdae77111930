import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CrossingKind, RiverKind, RoadKind } from '../../../src/engine/hexes';

/** `-77.411,39.414` on the earth, the hex `4214`, the hexside `4317/4417`, or the name of a place or crossing. */
export type Waypoint = string;
/** Waypoints in order. A name is set off by semicolons, and the rest need only spaces. */
export type Waypoints = string;

/** One map, cut from a survey. Its numbers are those of its own sheet. */
export interface Cut {
  id: string;
  title: string;
  sheet?: string;
  columns: [number, number];
  rows: [number, number];
  /** The place of rank 1. */
  chief: string;
  regions?: Record<string, string>;
}

/** A stretch of country on one grid. */
export interface Survey {
  maps: Cut[];
  /** Sheets that number the grid differently: with `N: [2, 14]`, `N4114` is 4328. */
  sheets?: Record<string, [columns: number, rows: number]>;
  /** One with both a position and a hex anchors the fit. Rank 0 is only a waypoint. */
  places: [name: string, rank: number, at: Waypoint, hex?: Waypoint][];
  /** From the source down, and after the river that it joins. */
  rivers: [kind: RiverKind, name: string, course: Waypoints][];
  crossings: [kind: CrossingKind, name: string, near: Waypoint][];
  roads: [kind: RoadKind, name: string, course: Waypoints][];
  ridges: [kind: 'mountain' | 'hill', name: string, crest: Waypoints][];
  /** The share of the country in scattered woods. */
  wooded: number;
  /** Outlines, laid in order over the scattered woods. */
  tracts: [ground: 'woods' | 'open' | 'mountain', name: string, outline: Waypoints][];
  /** Single hexes, which have the last word. */
  ground: Partial<Record<'open' | 'woods' | 'town' | 'water', Waypoints>>;
}

export const waypointsOf = (text: Waypoints): Waypoint[] =>
  text.split(/\s*;\s*/).flatMap((part) => (/^(-\d|[A-Z]?\d{4})/.test(part) ? part.split(/\s+/) : part));

export const readSurveys = (folder: string): Survey[] =>
  readdirSync(join(folder, 'source'))
    .filter((name) => name.endsWith('.hexes.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, 'source', name), 'utf8')) as Survey);
