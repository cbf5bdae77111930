import type { MapFile } from '../engine/map-file';
import { mapInPlay } from '../engine/map-in-play';
import { Referee } from '../engine/referee';
import type { Ruleset } from '../engine/ruleset';
import { blocks, type BlockTypes } from '../games/blocks/rules';
import { fieldArmies, type FieldArmyTypes } from '../games/field-armies/rules';
import type { RULESET_NAMES } from './names';

/** Each ruleset's name and its types. The tables in rules and ui are keyed by this. */
export interface Rulesets {
  blocks: BlockTypes;
  'field-armies': FieldArmyTypes;
}

export type RulesetName = (typeof RULESET_NAMES)[number];

export const RULESETS: { [K in RulesetName]: Ruleset<Rulesets[K]> } = { blocks, 'field-armies': fieldArmies };

/** All that a game is played from. A save keeps its own copy, so later edits cannot strand it. */
export interface Setup<K extends RulesetName = RulesetName> {
  ruleset: K;
  campaign: Rulesets[K]['campaign'];
  map: MapFile;
}

export function refereeFor<K extends RulesetName>({
  ruleset,
  campaign,
  map,
}: Setup<K>): Referee<Rulesets[K]> {
  const rules: Ruleset<Rulesets[K]> = RULESETS[ruleset];
  return new Referee(rules, rules.prepare(campaign, mapInPlay(map, campaign)));
}

export function calendarOf<K extends RulesetName>({ ruleset, campaign }: Setup<K>) {
  const rules: Ruleset<Rulesets[K]> = RULESETS[ruleset];
  return rules.calendar(campaign);
}

/** Null if its ruleset has no such option. */
export function inDeeperFog<K extends RulesetName>(setup: Setup<K>): Setup<K> | null {
  const rules: Ruleset<Rulesets[K]> = RULESETS[setup.ruleset];
  return rules.withDeeperFog ? { ...setup, campaign: rules.withDeeperFog(setup.campaign) } : null;
}
