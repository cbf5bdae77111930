import * as v from 'valibot';
import type { Side } from './side';

export const Halves = v.pipe(v.number(), v.multipleOf(0.5, 'VP come in halves'));

/** The Union lead that is an even game, and how far from it a victory is substantive or decisive. */
export const VictoryScale = v.pipe(
  v.strictObject({
    par: Halves,
    substantive: v.pipe(Halves, v.minValue(0.5)),
    decisive: v.pipe(Halves, v.minValue(0.5)),
  }),
  v.check((scale) => scale.decisive > scale.substantive, 'the decisive margin must be above the substantive'),
);
export type VictoryScale = v.InferOutput<typeof VictoryScale>;

export interface Result {
  winner: Side;
  level: 'marginal' | 'substantive' | 'decisive';
  /** The loser gave up. */
  resigned?: true;
}

/** A game dead on par goes to the Confederacy, which had only to hold on. */
export function resultOf(unionLead: number, { par, substantive, decisive }: VictoryScale): Result {
  const margin = Math.abs(unionLead - par);
  return {
    winner: unionLead > par ? 'union' : 'confederate',
    level: margin >= decisive ? 'decisive' : margin >= substantive ? 'substantive' : 'marginal',
  };
}

/** The least and the most that the Union's lead can be. They differ only while points hang on hidden pieces. */
export type Leads = readonly [number, number];

/** Who would win if the game ended now, and by at least how much. Null if that hangs on what is hidden. */
export function standingOf([least, most]: Leads, par: number): { leader: Side; margin: number } | null {
  if (least > par) return { leader: 'union', margin: least - par };
  return most <= par ? { leader: 'confederate', margin: par - most } : null;
}

/** The points that a side lacks for a win. `step` is the least by which the lead can change. */
export const shortfallOf = (side: Side, unionLead: number, par: number, step: number) =>
  Math.max(0, side === 'union' ? par + step - unionLead : unionLead - par);
