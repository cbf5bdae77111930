import * as v from 'valibot';
import { at } from './lists';
import { enemyOf, type Side } from './side';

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

/** A score that one side keeps, and the least of it for each result above a decisive defeat. The third wins. */
export interface Thresholds {
  side: Side;
  levels: readonly number[];
}

/** What a game's final figure is read against: the Union's lead, or the one score that is kept. */
export type Scale = VictoryScale | Thresholds;

export const hasThresholds = (scale: Scale): scale is Thresholds => 'levels' in scale;

/** Either kind of scale as the second. `step` is the least by which the figure can change. */
export function thresholdsOf(scale: Scale, step: number): Thresholds {
  if (hasThresholds(scale)) return scale;
  const { par, substantive, decisive } = scale;
  const margins = [step - decisive, step - substantive, step, substantive, decisive];
  return { side: 'union', levels: margins.map((margin) => par + margin) };
}

const LEVELS = ['decisive', 'substantive', 'marginal', 'marginal', 'substantive', 'decisive'] as const;

/** The result for the side that keeps the score, when it has reached so many thresholds. */
export const resultAt = (side: Side, reached: number): Result => ({
  winner: reached >= 3 ? side : enemyOf(side),
  level: at(LEVELS, reached),
});

/** A game dead on par goes to the Confederacy, which had only to hold on. */
export function resultOf(figure: number, scale: Scale): Result {
  if (hasThresholds(scale))
    return resultAt(scale.side, scale.levels.filter((least) => figure >= least).length);
  const { par, substantive, decisive } = scale;
  const margin = Math.abs(figure - par);
  return {
    winner: figure > par ? 'union' : 'confederate',
    level: margin >= decisive ? 'decisive' : margin >= substantive ? 'substantive' : 'marginal',
  };
}

/** The least and the most that the figure can be. They differ only while points hang on hidden pieces. */
export type Leads = readonly [number, number];

/** The points that a side lacks for a victory of that level. */
export function shortfallOf(
  side: Side,
  figure: number,
  scale: Scale,
  step: number,
  level: Result['level'] = 'marginal',
): number {
  const { side: keeper, levels } = thresholdsOf(scale, step);
  const rank = 2 - LEVELS.indexOf(level);
  return Math.max(0, side === keeper ? at(levels, 2 + rank) - figure : figure + step - at(levels, 2 - rank));
}

/**
 * Who would win if the game ended now, and by at least how much. Null if that hangs on what is hidden.
 * Thresholds leave no tie, so there the margin is what the other side lacks.
 */
export function standingOf(
  leads: Leads,
  scale: Scale,
  step: number,
): { leader: Side; margin: number } | null {
  const leader = resultOf(leads[0], scale).winner;
  if (resultOf(leads[1], scale).winner !== leader) return null;
  const marginOf = (figure: number) =>
    hasThresholds(scale) ? shortfallOf(enemyOf(leader), figure, scale, step) : Math.abs(figure - scale.par);
  return { leader, margin: Math.min(...leads.map(marginOf)) };
}
