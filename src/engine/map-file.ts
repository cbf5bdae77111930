import * as v from 'valibot';
import type { HexMapFile } from './hex-map-file';

export const MOST = { areas: 2000, turns: 200, pieces: 1000 };

/** Any text will do, so that a mistyped id gets as far as a suggestion. */
export const Id = v.pipe(v.string(), v.nonEmpty('an id cannot be empty'), v.maxLength(100));
/** For ids that end up in file names and addresses. */
export const PlainId = v.pipe(Id, v.regex(/^[a-z0-9-]*$/, 'an id is small letters, digits and hyphens'));
export const Name = v.pipe(v.string(), v.regex(/\S/, 'a name cannot be empty'), v.maxLength(100));
export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const LonLat = v.strictTuple([
  v.pipe(v.number(), v.minValue(-180), v.maxValue(180)),
  v.pipe(v.number(), v.minValue(-85), v.maxValue(85)),
]);

export const GROUNDS = [
  'woods',
  'swamp',
  'ditch',
  'ravine',
  'hedged-road',
  'embankment',
  'town',
  'works',
  'pits',
  'wall',
  'sunken-road',
  'abatis',
  'heights',
] as const;
export type Ground = (typeof GROUNDS)[number];

const AreaEntry = v.strictObject({
  id: PlainId,
  name: Name,
  /** The real place, as longitude and latitude. */
  at: LonLat,
  /** Where the seat is drawn, if the real place is too crowded to tap. */
  seat: v.optional(LonLat),
  /** 1 a city, 2 a town, 3 a lesser place: the order in which names get room. */
  rank: v.optional(whole(1, 3), 2),
  port: v.optional(v.boolean(), false),
  /** How many blocks its fortress shelters. To field armies any fortress is a fortification. */
  fortress: v.optional(whole(0, 12), 0),
  /** On a battlefield: its terrain, if it is not open, and the neighbours that a wall, embankment or sunken road faces. */
  ground: v.optional(v.array(v.picklist(GROUNDS))),
  faces: v.optional(v.array(Id)),
});

export const LinkEntry = v.strictObject({
  between: v.strictTuple([Id, Id]),
  /** The names of the railroad that it carries, and of the river or mountain that it crosses. */
  rail: v.optional(Name),
  river: v.optional(Name),
  mountain: v.optional(Name),
  /** Points that the drawn line passes, to follow a gap, a ford or a shore. */
  via: v.optional(v.array(LonLat)),
  /** On a battlefield. The first area is at the foot of a bluff, and a barrier is a canal, marsh or cliff. */
  road: v.optional(v.boolean()),
  crosses: v.optional(v.picklist(['stream', 'bluff', 'river', 'barrier'])),
});

/** A navigable river's landings in order, from both banks. Each step to the next is one reach. */
const WaterwayEntry = v.strictObject({ name: Name, areas: v.pipe(v.array(Id), v.minLength(2)) });

const SCENERY = ['river', 'stream', 'canal', 'road', 'railroad', 'wall', 'bluff', 'pontoon', 'name'] as const;
export type Scenery = (typeof SCENERY)[number];

/** How a battlefield is drawn. No rule reads it. */
const FieldEntry = v.strictObject({
  /** The compass bearing at the top of the screen. North if left out. */
  up: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(360))),
  /** Lines that replace or add to those worked out from the areas and links. A `name` is only lettered. */
  scenery: v.optional(
    v.pipe(
      v.array(
        v.strictObject({
          kind: v.picklist(SCENERY),
          name: v.optional(Name),
          line: v.pipe(v.array(LonLat), v.minLength(2, 'a line needs two points or more'), v.maxLength(200)),
        }),
      ),
      v.maxLength(100),
    ),
  ),
});

export const AreaMapFile = v.strictObject({
  id: PlainId,
  title: Name,
  /** It is a battlefield, and is drawn as a battle plan. */
  field: v.optional(FieldEntry),
  areas: v.pipe(v.array(AreaEntry), v.minLength(2), v.maxLength(MOST.areas)),
  links: v.array(LinkEntry),
  waterways: v.optional(v.array(WaterwayEntry), []),
  regions: v.optional(v.record(Id, v.array(Id)), {}),
});

export type AreaMapFile = v.InferOutput<typeof AreaMapFile>;
export type MapFile = AreaMapFile | HexMapFile;
export type Area = v.InferOutput<typeof AreaEntry>;
export type Link = v.InferOutput<typeof LinkEntry>;

/** Whether only fire crosses a battlefield's link. */
export const isFireOnly = ({ crosses }: Pick<Link, 'crosses'>) =>
  crosses === 'river' || crosses === 'barrier';
