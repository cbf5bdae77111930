// Sharing out pieces among as many places, when each place may hold only some of them.
import { at, unique } from './lists';

/** The pieces that each place may hold. */
export type Candidates = readonly (readonly number[])[];

/** A piece for each place at the least total cost, by the Hungarian method, or null if there is no way. */
export function assign(
  candidates: Candidates,
  costOf: (place: number, piece: number) => number = () => 0,
): number[] | null {
  const costs = candidates.map((pieces, place) => new Map(pieces.map((each) => [each, costOf(place, each)])));
  const prices = new Map<number, number>();
  const holders = new Map<number, number>();
  const held: number[] = [];
  const priced = (place: number, piece: number) =>
    (at(costs, place).get(piece) ?? 0) + (prices.get(piece) ?? 0);

  for (const start of candidates.keys()) {
    // The cheapest chain of swaps that ends at a piece which nobody holds.
    const open = new Map<number, number>();
    const settled = new Map<number, number>();
    const takers = new Map<number, number>();
    let [place, piece, cost]: [number | undefined, number, number] = [start, -1, 0];
    while (place !== undefined) {
      const base = place === start ? 0 : cost - priced(place, piece);
      for (const other of at(candidates, place)) {
        const total = base + priced(place, other);
        if (settled.has(other) || total >= (open.get(other) ?? Infinity)) continue;
        open.set(other, total);
        takers.set(other, place);
      }
      if (open.size === 0) return null;
      cost = Infinity;
      for (const [other, total] of open)
        if (total < cost || (total === cost && !holders.has(other))) [piece, cost] = [other, total];
      open.delete(piece);
      settled.set(piece, cost);
      place = holders.get(piece);
    }
    for (const [other, total] of settled) prices.set(other, (prices.get(other) ?? 0) + cost - total);
    for (let next: number | undefined = piece; next !== undefined;) {
      const taker: number = takers.get(next) ?? start;
      const given: number | undefined = held[taker];
      holders.set(next, taker);
      held[taker] = next;
      next = given;
    }
  }
  return held;
}

/** Only the pieces that each place holds in some way of sharing them all out, or null if there is no way. */
export function narrowed(candidates: Candidates): number[][] | null {
  const held = assign(candidates);
  if (!held || unique(candidates.flat()).length !== held.length) return null;
  const wanted = candidates.map((pieces) => pieces.map((piece) => held.indexOf(piece)));
  const reaches = wanted.map((_, start) => {
    const reached = new Set([start]);
    for (const place of reached) for (const next of at(wanted, place)) reached.add(next);
    return reached;
  });
  // A place can take another's piece only if a chain of swaps leads back to its own.
  return wanted.map((others, place) =>
    others.filter((other) => at(reaches, other).has(place)).map((other) => at(held, other)),
  );
}
