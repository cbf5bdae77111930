import type { Summary } from './summary';

/** The title, with the first number that sets it apart from these games. */
export function unusedName(title: string, games: readonly Summary[]): string {
  let name = title;
  for (let nth = 2; games.some((game) => game.name === name); nth++) name = `${title} (${nth})`;
  return name;
}
