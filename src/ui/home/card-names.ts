import type { Summary } from '../../storage/summary';

/** A game's name, with a number if another has the same. The numbers do not change as the games are played. */
export function cardName({ id, name }: Summary, games: readonly Summary[]): string {
  const namesakes = games.filter((game) => game.name === name).map((game) => game.id);
  return namesakes.length > 1 ? `${name} · ${namesakes.toSorted().indexOf(id) + 1}` : name;
}
