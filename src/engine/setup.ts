import type { MapFile } from './map-file';
import type { RulesetTypes } from './ruleset';

/** All that a game is played from. A save keeps its own copy, so later edits cannot strand it. */
export interface Setup<T extends RulesetTypes = RulesetTypes> {
  ruleset: string;
  campaign: T['campaign'];
  map: MapFile;
}
