// How shared code reaches a game: by the name that a campaign or a save gives.
import * as listed from '.';
import { mapInPlay } from '../engine/map-in-play';
import { Referee } from '../engine/referee';
import type { Ruleset, RulesetTypes } from '../engine/ruleset';
import type { Setup } from '../engine/setup';
import type { GameDefinition } from './definition';

const games = new Map<string, unknown>(Object.entries(listed));
const loaded = new Map<string, unknown>();

export const GAME_NAMES: readonly string[] = [...games.keys()];

export type { Setup };

/** For a game that is not shipped, such as a test's. It is not among `GAME_NAMES`. */
export const register = <T extends RulesetTypes>(name: string, game: GameDefinition<T>) =>
  void games.set(name, game);

export const isGame = (name: string) => games.has(name);

export function gameNamed<T extends RulesetTypes = RulesetTypes>(name: string): GameDefinition<T> {
  if (!isGame(name)) throw new Error(`There is no game called “${name}”.`);
  return games.get(name) as GameDefinition<T>;
}

/** The functions below need it first. */
export async function loadRules(...names: readonly string[]): Promise<void> {
  await Promise.all(names.map(async (name) => loaded.set(name, (await gameNamed(name).rules()).rules)));
}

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
