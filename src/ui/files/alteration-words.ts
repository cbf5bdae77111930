import type { Difference } from 'microdiff';
import { placeOf } from '../../campaign/json-path';
import { count } from '../common/words';

const MOST_NAMED = 3;
const MOST_LETTERS = 40;

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
}

function differenceWords(difference: Difference): string {
  const { path } = difference;
  const place = placeOf(path[0] === 'campaign' ? path.slice(1) : path);
  switch (difference.type) {
    case 'CHANGE':
      return `${place} is ${shown(difference.value)} in the file, and ${shown(difference.oldValue)} here.`;
    case 'CREATE':
      return `${place} is only in the file: ${shown(difference.value)}.`;
    case 'REMOVE':
      return `${place} is missing from the file.`;
  }
}

/** How a file's campaign differs from that of the game here, a sentence each. */
export function alterationWords(differences: readonly Difference[]): string[] {
  const more = differences.length - MOST_NAMED;
  const named = differences.slice(0, MOST_NAMED).map(differenceWords);
  return more > 0 ? [...named, `And ${count(more, 'more difference')}.`] : named;
}
