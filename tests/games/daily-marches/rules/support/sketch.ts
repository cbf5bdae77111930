// Small campaigns for examples of play, on an open map of columns 40 to 55 and rows 10 to 25.
// Round 4418, clockwise from the north, are 4417 4518 4519 4419 4319 4318.
import type { InferInput } from 'valibot';
import { variantOf } from '../../../../../src/campaign/read';
import type { HexMapFile } from '../../../../../src/engine/hex-map-file';
import { type Side, SIDES } from '../../../../../src/engine/side';
import type { MarchTypes } from '../../../../../src/games/daily-marches/rules';
import type { BaseCampaign } from '../../../../../src/games/daily-marches/rules/campaign';

type File = InferInput<typeof BaseCampaign>;
type UnitFile = File['units'][number];
type MapParts = Partial<Pick<InferInput<typeof HexMapFile>, 'roads' | 'rivers' | 'crossings'>>;

export interface Sketch extends Partial<File>, MapParts {
  units: UnitFile[];
  rules?: object[];
  woods?: string;
  towns?: string;
  mountains?: string;
  water?: string;
}

const from = (first: number, last: number) =>
  Array.from({ length: Math.abs(last - first) + 1 }, (_, step) => first + (last < first ? -step : step));

/** "4411-4413" is those hexes of one column, in that order. */
export const numbersIn = (text: string) =>
  (text.match(/\S+/g) ?? []).flatMap((item) => {
    const [first, last = first] = item.split('-').map(Number);
    return from(first, last).map((number) => String(number).padStart(4, '0'));
  });

const unitOf =
  (side: Side) =>
  (id: string, manpower: number, hex?: string, more: Partial<UnitFile> = {}): UnitFile => ({
    ...{ id, name: id, side, manpower, tactics: 0, guns: 0 },
    ...(hex && { hex }),
    ...more,
  });

export const union = unitOf('union');
export const confederate = unitOf('confederate');
export const CAVALRY = { arm: 'cavalry' } as const;

/** A district leader unless told otherwise. */
export function leader(id: string, side: Side, unit: string, more: object = {}) {
  const kind = 'kind' in more ? more.kind : 'district';
  const ratings = kind === 'artillery' ? {} : kind === 'army' ? { command: 5 } : { tactics: 0, command: 5 };
  return { id, name: id, side, with: unit, kind, ...ratings, ...more } as NonNullable<
    File['leaders']
  >[number];
}

export const road = (hexes: string, kind: 'road' | 'pike' | 'rail' = 'road') => ({
  kind,
  hexes: numbersIn(hexes).join(' '),
});

/** Right across the map, between rows 17 and 18. */
export function river(kind: 'major' | 'minor' | 'creek' = 'major') {
  const sides = from(40, 55).flatMap((column) =>
    (column % 2 ? [column] : [column - 1, column, column + 1])
      .filter((below) => below >= 40)
      .map((below) => `${column}17/${below}18`),
  );
  return { kind, sides: sides.join(' ') };
}

/** That river, with a crossing from 4417 to 4418. */
export const crossed = (kind: 'bridge' | 'ford' | 'dam' | 'ferry', size?: 'minor'): MapParts => ({
  rivers: [river(size)],
  crossings: [{ kind, between: ['4417', '4418'] }],
});

/** A side that is given no units gets one in a far corner. */
export function sketched({
  woods,
  towns,
  mountains,
  water,
  roads,
  rivers,
  crossings,
  units,
  ...file
}: Sketch) {
  const letters = Object.entries({ w: woods, t: towns, m: mountains, '~': water });
  const letterOf = (hex: string) =>
    letters.find(([, hexes = '']) => numbersIn(hexes).includes(hex))?.[0] ?? '.';
  const ground = from(10, 25).map((row) =>
    from(40, 55)
      .map((column) => letterOf(`${column}${row}`))
      .join(''),
  );
  const absent = SIDES.filter((side) => units.every((unit) => unit.side !== side));
  const map = { id: 'sketch', title: 'Sketch', hexes: { columns: [40, 55], rows: [10, 25] }, ground };
  return variantOf<MarchTypes>(
    'daily-marches',
    { ...map, roads, rivers, crossings },
    {
      ...{ id: 'sketch', title: 'Sketch', ruleset: 'daily-marches', map: 'sketch', summary: 'An example.' },
      ...{ start: '1864-07-09', turns: 3, minutes: 10, digging: true, sides: { union: {}, confederate: {} } },
      units: [...units, ...absent.map((side) => unitOf(side)('bystander', 1, '5525'))],
      scoring: [{ for: 'losses', side: 'union', vp: 1 }],
      victory: { side: 'confederate', levels: [-2, 2, 6, 10, 14] },
      ...file,
    },
  );
}
