import { distance } from 'fastest-levenshtein';
import { clamp } from './clamp';
import { best } from './lists';

/** Something wrong in a campaign or map file. `place` is a path into it, like `setup[3].area`. */
export interface Problem {
  place: string;
  problem: string;
  /** It is about an id, and holds whatever else is wrong in the file. */
  naming?: true;
}

/** One line for each problem. A file's own text can put no line break, or terminal code, into it. */
export function linesOf(problems: readonly Problem[]): string[] {
  return problems.map(({ place, problem }) =>
    (place ? `${place}: ${problem}` : problem).replace(/\p{Cc}/gu, ' '),
  );
}

export class CampaignError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(linesOf(problems).join('\n'));
  }
}

/** Each search reads every name, so a file of nothing but mistakes gets only this many. */
export const MOST_SUGGESTIONS = 100;

const bare = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, 64);

const lettersOf = (name: string) => Array.from(name).sort().join('');

/** The id that was probably meant. Case, spaces and punctuation count for nothing, and `names` may be typed for ids. */
export function nearest(
  typed: string,
  ids: readonly string[],
  names: readonly string[] = [],
): string | undefined {
  const wanted = bare(typed);
  const gapTo = (name: string) => {
    const other = bare(name);
    const begins =
      Math.min(wanted.length, other.length) >= 5 && (wanted.startsWith(other) || other.startsWith(wanted));
    const gap = distance(wanted, other);
    // Two letters swapped are one slip of the fingers.
    if (gap === 2 && lettersOf(wanted) === lettersOf(other)) return 1;
    return begins ? Math.min(gap, 1.5) : gap;
  };
  const gaps = ids.map((id, index) => ({ id, gap: Math.min(gapTo(id), gapTo(names[index] ?? id)) }));
  const near = best(gaps, ({ gap }) => -gap);
  return near && near.gap <= clamp(wanted.length / 3, 1, 3) ? near.id : undefined;
}

export const didYouMean = (near: string | undefined) =>
  near === undefined ? '' : `; did you mean "${near}"?`;

export function noteUnknown(
  problems: Problem[],
  place: string,
  noun: string,
  typed: string,
  ids: readonly string[],
  names?: readonly string[],
): void {
  const near = problems.length < MOST_SUGGESTIONS ? nearest(typed, ids, names) : undefined;
  problems.push({ place, problem: `no ${noun} "${typed}"${didYouMean(near)}`, naming: true });
}

/** Turns a file's ids into positions in a list, noting each id that is repeated or names nothing. */
export function indexer(
  noun: string,
  ids: readonly string[],
  problems: Problem[],
  listedAt: string,
  names?: readonly string[],
) {
  const positions = new Map<string, number>();
  ids.forEach((id, index) => {
    const first = positions.get(id);
    if (first === undefined) positions.set(id, index);
    else {
      const problem = `${noun} "${id}" is listed twice; the first is ${listedAt}[${first}]`;
      problems.push({ place: `${listedAt}[${index}].id`, problem, naming: true });
    }
  });
  return (id: string, place: string): number => {
    const index = positions.get(id);
    if (index === undefined) noteUnknown(problems, place, noun, id, ids, names);
    return index ?? -1;
  };
}
