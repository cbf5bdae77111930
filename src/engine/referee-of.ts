import { mapInPlay } from './map-in-play';
import { Referee } from './referee';
import type { Ruleset, RulesetTypes } from './ruleset';
import type { Setup } from './setup';

export const refereeOf = <T extends RulesetTypes>(rules: Ruleset<T>, { campaign, map }: Setup<T>) =>
  new Referee(rules, rules.prepare(campaign, mapInPlay(map, campaign)));
