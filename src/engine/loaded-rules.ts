// The rules that have been loaded, by name. It is apart from the list of games, whose screens need those who use it.
import type { Referee } from './referee';
import type { refereeOf } from './referee-of';
import type { Ruleset, RulesetTypes } from './ruleset';
import type { Setup } from './setup';

const loaded = new Map<string, { rules: unknown; refereeOf: typeof refereeOf }>();

/** The referee and the maps' code come with the rules, since the first screen has no use for them. */
export async function keepRules(
  name: string,
  coming: Promise<{ rules: Ruleset<RulesetTypes> }>,
): Promise<void> {
  const [{ rules }, { refereeOf }] = await Promise.all([coming, import('./referee-of')]);
  loaded.set(name, { rules, refereeOf });
}

function loadedAs(name: string) {
  const game = loaded.get(name);
  if (!game) throw new Error(`The rules of “${name}” have not been loaded.`);
  return game;
}

export function rulesOf<T extends RulesetTypes = RulesetTypes>(name: string): Ruleset<T> {
  return loadedAs(name).rules as Ruleset<T>;
}

export function refereeFor<T extends RulesetTypes>(setup: Setup<T>): Referee<T> {
  return loadedAs(setup.ruleset).refereeOf(rulesOf<T>(setup.ruleset), setup);
}

export const calendarOf = ({ ruleset, campaign }: Setup) => rulesOf(ruleset).calendar(campaign);

/** Null if its game has no such option. */
export function inDeeperFog<T extends RulesetTypes>(setup: Setup<T>): Setup<T> | null {
  const rules = rulesOf<T>(setup.ruleset);
  return rules.withDeeperFog ? { ...setup, campaign: rules.withDeeperFog(setup.campaign) } : null;
}
