// What a special rule is made of. The rules themselves are in `special`, one to a module.
import type * as v from 'valibot';
import type { MapLookup } from '../../../engine/map-lookup';
import type { RuleEntry } from './campaign';
import type { Event, EventOf } from './events';
import type { EventLine, Names } from './names';
import type { Hooks, Scenario } from './scenario';
import type { SpecialEvents } from './special-parts';

type EntrySchema = v.GenericSchema<unknown, RuleEntry> & { entries: { rule: { literal: string } } };

/** `key` leads from the rule's entry to the fault, if that is in one part of it. */
export type NoteProblem = (problem: string, key?: string) => void;

export interface EventRule<Told> {
  /** What all but its own side are told. */
  othersSee: (event: Told) => Told | null;
  words: (names: Names, event: Told, before?: Event) => string | EventLine | EventLine[];
}

export interface SpecialRule<
  Schema extends EntrySchema = EntrySchema,
  Told extends keyof SpecialEvents = never,
> {
  /** Its entry in a campaign's `rules`. */
  schema: Schema;
  /** Looks up what the entry names, and gives what the rule does in play. */
  prepare?(entry: v.InferOutput<Schema>, names: MapLookup, place: string): Hooks;
  /** Notes what cannot be meant. It is asked only once every name has been found. */
  check?(entry: v.InferOutput<Schema>, scenario: Scenario, note: NoteProblem): void;
  /** For the briefing. */
  describe?(entry: v.InferOutput<Schema>): string;
  events?: { [Type in Told]: EventRule<EventOf<Type>> };
}

/** Gives a rule's functions the type of its entry. */
export const specialRule = <Schema extends EntrySchema, Told extends keyof SpecialEvents = never>(
  rule: SpecialRule<Schema, Told>,
) => rule;

export const nameOf = (schema: EntrySchema) => schema.entries.rule.literal;

/** The campaign's entry for a rule, if it has that rule. */
export function entryOf<Schema extends EntrySchema>(
  { campaign }: Pick<Scenario, 'campaign'>,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  return campaign.rules?.find(({ rule }) => rule === nameOf(schema));
}
