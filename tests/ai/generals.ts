import { GAME_NAMES, gameNamed } from '../../src/games/registry';

/** Each game's general, by the game's name. */
export const GENERALS = Object.fromEntries(
  await Promise.all(
    GAME_NAMES.map(async (name) => [name, (await gameNamed(name).general()).general] as const),
  ),
);
