/** The item at an index that is known to be good. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

export const lastOf = <T>(list: readonly T[]): T => at(list, list.length - 1);

export function sum<T>(list: readonly T[], valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of list) total += valueOf(item);
  return total;
}

/** The first item with the highest score. */
export function best<T>(list: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of list) {
    const score = scoreOf(item);
    if (winner === undefined || score > highest) {
      winner = item;
      highest = score;
    }
  }
  return winner;
}

export function unique<T>(list: readonly T[]): T[] {
  // A set costs more to make than a short list does to search.
  return list.length > 8 ? [...new Set(list)] : list.filter((item, index) => list.indexOf(item) === index);
}

export function timesIn<T>(list: readonly T[], item: T): number {
  let times = 0;
  for (const each of list) if (each === item) times += 1;
  return times;
}

/** As `list.with`, which is several times slower. */
export function withItem<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

/** As `list.toSorted`, highest first, which costs more to set up than a short list does to sort. */
export function ranked<T>(list: readonly T[], scoreOf: (item: T) => number): T[] {
  const sorted = list.slice();
  list.forEach((item, index) => {
    const score = scoreOf(item);
    let place = index;
    for (let before; place > 0 && scoreOf((before = sorted[place - 1] ?? item)) < score; place--)
      sorted[place] = before;
    sorted[place] = item;
  });
  return sorted;
}

/** Takes each item of `taken` out of the list, once. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const left = list.slice();
  for (const item of taken) {
    const index = left.indexOf(item);
    if (index < 0) continue;
    // `splice` would make a list of what it took out.
    for (let place = index + 1; place < left.length; place++) left[place - 1] = left[place] as T;
    left.pop();
  }
  return left;
}

/** The list without the item if it has it, and otherwise with it. */
export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/** Whether the list has all of `part`, counting repeats. */
export function contains<T>(list: readonly T[], part: readonly T[]): boolean {
  return without(list, part).length === list.length - part.length;
}

let row: number[] = [];

/** Copying a row of noughts is much quicker than filling a new one. */
export function noughts(length: number): number[] {
  if (row.length !== length) row = Array.from({ length }, () => 0);
  return row.slice();
}

/** As `Map.groupBy`, which the oldest browsers that are served lack. */
export function groupBy<T, Key>(list: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of list) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}
