// The rules that have been loaded, by name. It is apart from the list of games, whose screens need those who use it.
import { mapInPlay } from './map-in-play';
import { Referee } from './referee';
import type { Ruleset, RulesetTypes } from './ruleset';
import type { Setup } from './setup';

const loaded = new Map<string, unknown>();

export const keepRules = (name: string, rules: Ruleset<RulesetTypes>) => void loaded.set(name, rules);

export function rulesOf<T extends RulesetTypes = RulesetTypes>(name: string): Ruleset<T> {
  if (!loaded.has(name)) throw new Error(`The rules of “${name}” have not been loaded.`);
  return loaded.get(name) as Ruleset<T>;
}

export function refereeFor<T extends RulesetTypes>({ ruleset, campaign, map }: Setup<T>): Referee<T> {
  const rules = rulesOf<T>(ruleset);
  return new Referee(rules, rules.prepare(campaign, mapInPlay(map, campaign)));
}

export const calendarOf = ({ ruleset, campaign }: Setup) => rulesOf(ruleset).calendar(campaign);

/** Null if its game has no such option. */
export function inDeeperFog<T extends RulesetTypes>(setup: Setup<T>): Setup<T> | null {
  const rules = rulesOf<T>(setup.ruleset);
  return rules.withDeeperFog ? { ...setup, campaign: rules.withDeeperFog(setup.campaign) } : null;
}
