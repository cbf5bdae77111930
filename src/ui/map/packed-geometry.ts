// The build packs a map's geometry, with no loss, into a form that compresses to three fifths of its JSON.
// A file is the JSON with its lists of points left empty, a zero byte, and then those points as varints.
// Each number is written as its difference from a guess at it.
import type { Geometry, Spot } from './geometry';

type Indices = number | Indices[];

/** Changes, in place and in order, each index by which a shape names an arc. */
function changeIndices({ layers }: Geometry, change: (index: number) => number): void {
  const changed = (indices: Indices): Indices =>
    typeof indices === 'number' ? change(indices) : indices.map(changed);
  for (const { geometries } of Object.values(layers.objects))
    for (const shape of geometries) if ('arcs' in shape) Object.assign(shape, { arcs: changed(shape.arcs) });
}

function varintsOf(value: number): number[] {
  if (!Number.isInteger(value)) throw new Error(`Only whole numbers can be packed, and not ${value}.`);
  const bytes: number[] = [];
  let rest = (value << 1) ^ (value >> 31);
  for (; rest > 127; rest >>= 7) bytes.push((rest & 127) | 128);
  return [...bytes, rest];
}

function varintReader(bytes: Uint8Array): () => number {
  let at = 0;
  return () => {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes[at++] ?? 0;
      value |= (byte & 127) << shift;
    }
    return (value >> 1) ^ -(value & 1);
  };
}

const minus = (point: readonly number[], guess: readonly number[] = []) =>
  point.map((value, axis) => value - (guess[axis] ?? 0));

/** An arc is a place and then steps. A step is guessed to be like the last. */
const stepsOf = (arc: number[][]) =>
  arc.slice(1).flatMap((step, index, steps) => minus(step, steps[index - 1]));

export function packGeometry(geometry: Geometry): Uint8Array {
  const { arcs } = geometry.layers;
  const spots = geometry.names.flatMap((name) => name.spots);
  // An arc is guessed to start where the last one ended.
  const ends = arcs.map((arc) => arc.reduce(([x = 0, y = 0], [dx = 0, dy = 0]) => [x + dx, y + dy]));
  const numbers = [
    ...geometry.names.map((name) => name.spots.length),
    ...spots.flatMap((spot, index) => minus(spot, spots[index - 1])),
    arcs.length,
    ...arcs.map((arc) => arc.length),
    ...arcs.flatMap(([start = []], index) => minus(start, ends[index - 1])),
    ...arcs.flatMap(stepsOf),
  ];

  const rest = structuredClone(geometry);
  rest.layers.arcs = [];
  for (const name of rest.names) name.spots = [];
  let last = 0;
  changeIndices(rest, (index) => {
    const difference = index - last;
    last = index;
    return difference;
  });
  return Uint8Array.from([
    ...new TextEncoder().encode(JSON.stringify(rest)),
    0,
    ...numbers.flatMap(varintsOf),
  ]);
}

export function unpackGeometry(bytes: Uint8Array): Geometry {
  const split = bytes.indexOf(0);
  const geometry = JSON.parse(new TextDecoder().decode(bytes.subarray(0, split))) as Geometry;
  let last = 0;
  changeIndices(geometry, (difference) => (last += difference));

  const next = varintReader(bytes.subarray(split + 1));
  let spot: Spot = [0, 0, 0];
  const nextSpot = () => (spot = [spot[0] + next(), spot[1] + next(), spot[2] + next()]);
  for (const [name, length] of geometry.names.map((each) => [each, next()] as const))
    name.spots = Array.from({ length }, nextSpot);

  let [x, y] = [0, 0];
  geometry.layers.arcs = Array.from({ length: next() }, next)
    .map((length) => ({ length, across: next(), down: next() }))
    .map(({ length, across, down }) => {
      const arc = [[(x += across), (y += down)]];
      for (let dx = 0, dy = 0; arc.length < length; x += dx, y += dy)
        arc.push([(dx += next()), (dy += next())]);
      return arc;
    });
  return geometry;
}
