import { capitalised } from '../../../engine/words';
import { seasonOf, yearOf } from '../rules/calendar';
import type { Term } from '../rules/state';

export { armyName, BY_WAY, type Names, namesOf, unitName, unitsName } from '../rules/names';

export const dateOf = (turn: number) => `${capitalised(seasonOf(turn))} ${yearOf(turn)}`;

export function termName({ name, count = 0 }: Term): string {
  const names: Record<Term['name'], string> = {
    full: `${count} full, 2 each`,
    weakened: `${count} weakened, 1 each`,
    arms: count === 3 ? 'Three kinds of unit' : 'Two kinds of unit',
    redoubt: 'Redoubt',
    fortification: 'Fortification',
    gunboats: 'Gunboats',
    crossing: 'River crossing',
    mountain: 'Mountain',
    card: 'Event card',
    die: 'The die',
  };
  return names[name];
}

export const HUNGER = {
  now: 'Out of supply there: no reinforcements, and losses next turn unless a depot reaches it.',
  next: 'Out of supply there next turn, unless you open a nearer depot.',
};
