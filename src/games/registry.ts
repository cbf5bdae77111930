// How shared code reaches a game: by the name that a campaign or a save gives.
import * as listed from '.';
import { keepRules } from '../engine/loaded-rules';
import type { RulesetTypes } from '../engine/ruleset';
import type { GameDefinition } from './definition';

const games = new Map<string, unknown>(Object.entries(listed));

export const GAME_NAMES: readonly string[] = [...games.keys()];

export { calendarOf, inDeeperFog, refereeFor, rulesOf } from '../engine/loaded-rules';
export type { Setup } from '../engine/setup';

/** For a game that is not shipped, such as a test's. It is not among `GAME_NAMES`. */
export const register = <T extends RulesetTypes>(name: string, game: GameDefinition<T>) =>
  void games.set(name, game);

export const isGame = (name: string) => games.has(name);

export function gameNamed<T extends RulesetTypes = RulesetTypes>(name: string): GameDefinition<T> {
  if (!isGame(name)) throw new Error(`There is no game called “${name}”.`);
  return games.get(name) as GameDefinition<T>;
}

export const turnNameOf = (name = '') => (isGame(name) && gameNamed(name).turnName) || 'turn';

export const hasPlayer = (game: string, player: string) =>
  !gameNamed(game).lacksIdeas?.some((idea) => idea === player);

/** `rulesOf` and its kin need it first. */
export async function loadRules(...names: readonly string[]): Promise<void> {
  await Promise.all(names.map(async (name) => keepRules(name, gameNamed(name).rules())));
}
