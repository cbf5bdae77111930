// Answers that are put ready for a player, or given for him, where he has little or nothing to decide.
import { at, best, sum, unique, without } from '../../../engine/lists';
import type { Action } from './actions';
import { unitTerms, valueOf } from './battlefield-value';
import { garrisonOrders, garrisonPosts } from './proposals';
import type { Scenario } from './scenario';
import type { Secrets, View } from './state';
import type { Unit } from './units';

/** The unit that a battlefield would miss most. */
export const mostMissed = (units: readonly Unit[]) =>
  best(unique(units), (unit) => -valueOf(unitTerms(without(units, [unit])))) ?? at(units, 0);

/** A garrison for every city whose army can spare one, of weakened infantry where there is any. */
export const garrisonsForAll = (scenario: Scenario, view: View): Action[] =>
  garrisonPosts(scenario, view.board).flatMap(
    ({ army }) => garrisonOrders(scenario, view, army).find(({ type }) => type === 'garrison') ?? [],
  );

/** Placing the last of the reinforcements leaves nothing to do but pass, so the pass goes with it. */
export function withClosingPass({ waiting }: Secrets, placings: readonly Action[]): Action[] {
  const placed = (action: Action) =>
    ('units' in action ? action.units.length : 0) +
    Number('commander' in action && waiting.commanders.includes(action.commander));
  const all = sum(placings, placed) === waiting.units.length + waiting.commanders.length;
  return all ? [...placings, { type: 'pass' }] : [...placings];
}
