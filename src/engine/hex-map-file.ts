import * as v from 'valibot';
import { Id, Name, PlainId, whole } from './map-file';

/** A hex's column and row, two digits each. */
export const HexNumber = v.pipe(v.string(), v.regex(/^\d{4}$/, 'a hex is four digits, such as "4317"'));

const spaced = (item: string, example: string) =>
  v.pipe(
    v.string(),
    v.maxLength(20_000),
    v.regex(new RegExp(`^\\s*${item}(\\s+${item})*\\s*$`), `it is written like "${example}"`),
  );

/** Hexes that each touch the one before. */
const Route = spaced('\\d{4}', '4317 4417 4418');
/** Any hexes. Two joined by a hyphen stand for the whole block between those corners. */
export const HexList = spaced('\\d{4}(-\\d{4})?', '4317 4411-4524');

const Span = v.strictTuple([whole(0, 99), whole(0, 99)]);

export const GROUND_LETTERS = { '.': 'open', w: 'woods', t: 'town', m: 'mountain', '~': 'water' } as const;

export const HexMapFile = v.strictObject({
  id: PlainId,
  title: Name,
  /** The first and last of each. Columns run east and rows south, and even columns sit half a hex south. */
  hexes: v.strictObject({ columns: Span, rows: Span }),
  /** A line for each row, and a letter for each column. */
  ground: v.array(
    v.pipe(v.string(), v.regex(/^[.wtm~]*$/, 'ground is . open, w woods, t town, m mountain or ~ water')),
  ),
  places: v.optional(
    v.array(v.strictObject({ hex: HexNumber, name: Name, rank: v.optional(whole(1, 3), 3) })),
    [],
  ),
  roads: v.optional(
    v.array(
      v.strictObject({
        kind: v.optional(v.picklist(['road', 'pike', 'rail']), 'road'),
        name: v.optional(Name),
        hexes: Route,
      }),
    ),
    [],
  ),
  rivers: v.optional(
    v.array(
      v.strictObject({
        kind: v.picklist(['major', 'minor', 'creek']),
        name: v.optional(Name),
        /** From its source down, each as the two hexes that it parts. */
        sides: spaced('\\d{4}/\\d{4}', '4316/4416 4317/4416'),
      }),
    ),
    [],
  ),
  crossings: v.optional(
    v.array(
      v.strictObject({
        kind: v.picklist(['bridge', 'ford', 'dam', 'ferry']),
        name: v.optional(Name),
        between: v.strictTuple([HexNumber, HexNumber]),
      }),
    ),
    [],
  ),
  /** Crests, which are only drawn. */
  ridges: v.optional(v.array(v.strictObject({ name: v.optional(Name), hexes: Route })), []),
  regions: v.optional(v.record(Id, HexList), {}),
});

export type HexMapFile = v.InferOutput<typeof HexMapFile>;
