// What a position is worth. A game splits its score into parts, and a network foretells how each will change.
import { Network } from './network';

/** Something that scores, such as an objective or a side's losses. */
export interface Part {
  /** Which network judges it. */
  kind: string;
  /** What each unit of it adds to the Union's lead. */
  stake: number;
  /** How much of it there is now, and about how far that could change. */
  amount: number;
  range: number;
  /** Distances, strengths and times, each near the range -1 to 1. Never a name. */
  inputs: readonly number[];
}

export interface Features {
  /** By how many points the Union would win if the game ended now. It is never 0. */
  lead: number;
  /** The same parts in the same order, all through a game. */
  parts: readonly Part[];
  /** About how far the final lead may stray from the best forecast. */
  doubt: number;
}

/** What training gives a game: a network for each kind of part. */
export type Weights = Record<string, { inputs: number; weights: number[] }>;
export type Networks = ReadonlyMap<string, Network>;

export const networksOf = (weights: Weights): Networks =>
  new Map(Object.entries(weights).map(([kind, each]) => [kind, new Network(each.inputs, each.weights)]));

/** A part with no network is expected to stay as it is. */
export const expectedChange = (networks: Networks, { kind, range, inputs }: Part) =>
  range * (networks.get(kind)?.output(inputs) ?? 0);

export function expectedLead(networks: Networks, { lead, parts }: Features): number {
  let expected = lead;
  for (const part of parts) if (part.range > 0) expected += part.stake * expectedChange(networks, part);
  return expected;
}

/** The Union's chance to win. */
export const chanceOf = (lead: number, doubt: number) => 1 / (1 + Math.exp((-1.7 * lead) / doubt));

/** For an input: from 0 towards 1, and a half at `middle`. */
export const level = (amount: number, middle: number) => amount / (amount + middle);

/** For an input: from -1 to 1. The greater `slack` is, the less a difference between small amounts counts. */
export const edge = (own: number, other: number, slack = 1) => (own - other) / (own + other + slack);
