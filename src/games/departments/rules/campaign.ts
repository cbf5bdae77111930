import * as v from 'valibot';
import { Id, Name, PlainId, whole } from '../../../engine/map-file';
import { VictoryScale } from '../../../engine/result';
import { CampaignHead } from '../../../engine/ruleset';
import { Flag, Ids, Side, Turn } from '../../../engine/schema';
import { MOST_WISHES } from './actions';
import { ITEMS, SHIPS } from './state';

const Brigades = v.optional(whole(0, 30), 0);
const Par = whole(-9999, 9999);
const bothSides = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.strictObject({ union: entry, confederate: entry });

const HalfMonth = v.pipe(
  v.string(),
  v.regex(
    /^1[89]\d\d-(0[1-9]|1[0-2])-(01|16)$/,
    'a turn begins on the 1st or the 16th, such as "1861-04-01"',
  ),
);
const Year = v.pipe(v.string(), v.regex(/^1[89]\d\d$/, 'a year has four figures, such as "1862"'));

const ForceEntry = v.pipe(
  v.strictObject({
    area: Id,
    infantry: Brigades,
    cavalry: Brigades,
    artillery: Brigades,
    /** They start with their drill to do. */
    recruits: Flag,
    /** It is first given orders in that turn. */
    turn: v.optional(Turn, 1),
  }),
  v.check((force) => force.infantry + force.cavalry + force.artillery > 0, 'a force needs a brigade'),
);

const DepartmentEntry = v.strictObject({
  id: PlainId,
  /** It follows "the". */
  name: Name,
  side: Side,
  /** An earlier department of its side, whose seat holds this one too. */
  with: v.optional(Id),
  /** What it holds. An area that one department names is no part of another's region. */
  regions: Ids,
  areas: Ids,
  depots: Ids,
  transports: v.optional(whole(0, 30), 0),
  forces: v.pipe(v.array(ForceEntry), v.maxLength(50)),
  squadrons: v.optional(
    v.pipe(
      v.array(
        v.strictObject({
          area: Id,
          ships: v.pipe(v.array(v.picklist(SHIPS)), v.nonEmpty('a squadron needs a ship'), v.maxLength(30)),
        }),
      ),
      v.maxLength(20),
    ),
    [],
  ),
  wishes: v.optional(v.pipe(v.array(v.picklist(ITEMS)), v.maxLength(MOST_WISHES)), [
    'artillery',
    'rifles',
    'cavalry',
  ]),
});

const SideEntry = v.strictObject({
  aim: v.optional(v.string(), ''),
  points: v.optional(whole(0, 999), 0),
  /** By year: each department's brigades at a muster, and what a city yields for each point of its value. */
  recruits: v.optional(v.record(Year, whole(0, 10)), {}),
  yields: v.optional(v.record(Year, v.pipe(v.number(), v.minValue(0), v.maxValue(20))), {}),
  /** The worth of the cities that it must have lost for an emergency. */
  emergency: v.optional(whole(1, 9999)),
});

export const Campaign = v.strictObject({
  ...CampaignHead.entries,
  ruleset: v.literal('departments'),
  start: HalfMonth,
  /** December to February is one turn, and a hard one. */
  winter: Flag,
  cities: v.record(Id, whole(1, 99)),
  /** The men that each has room for. */
  forts: v.optional(v.record(Id, whole(1000, 100_000)), {}),
  rich: v.optional(v.strictObject({ regions: Ids, areas: Ids }), {}),
  /** Inland cities from which the Union can send troops by sea. */
  seaBases: Ids,
  sides: bothSides(SideEntry),
  departments: v.pipe(v.array(DepartmentEntry), v.minLength(2), v.maxLength(10)),
  /** `par` takes the place of the campaign's once it has freely chosen that side. */
  kentucky: v.optional(
    v.strictObject({ region: Id, declares: HalfMonth, departments: bothSides(Id), par: bothSides(Par) }),
  ),
  missouri: v.optional(v.strictObject({ region: Id })),
  victory: v.pipe(
    VictoryScale,
    v.check((scale) => Object.values(scale).every(Number.isInteger), 'these points are whole numbers'),
  ),
});

export type Campaign = v.InferOutput<typeof Campaign>;
export type ForceEntry = v.InferOutput<typeof ForceEntry>;
