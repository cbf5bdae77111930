// What each file of special/ gives.
import type * as v from 'valibot';
import type { MapLookup } from '../../../engine/map-lookup';
import type { RuleEntry } from './campaign';
import type { Hooks, Scenario } from './scenario';

type EntrySchema = v.GenericSchema<unknown, RuleEntry> & { entries: { rule: { literal: string } } };

/** `key` leads from the rule's entry to the fault, if that is in one part of it. */
export type NoteProblem = (problem: string, key?: string) => void;

export interface SpecialRule<Schema extends EntrySchema = EntrySchema> {
  /** Its entry in a campaign's `rules`. */
  schema: Schema;
  /** Looks up what the entry names, and gives what the rule does in play. */
  prepare?(entry: v.InferOutput<Schema>, names: MapLookup, place: string): Hooks;
  /** Notes what cannot be meant. It is asked only once every name has been found. */
  check?(entry: v.InferOutput<Schema>, scenario: Scenario, note: NoteProblem): void;
  /** For the briefing. */
  describe?(entry: v.InferOutput<Schema>): string;
}

export const nameOf = (schema: EntrySchema) => schema.entries.rule.literal;

/** The campaign's entry for a rule, if it has that rule. */
export function entryOf<Schema extends EntrySchema>(
  { campaign }: Pick<Scenario, 'campaign'>,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  return campaign.rules?.find(({ rule }) => rule === nameOf(schema));
}
