/**
 * An equal copy of plain data, with each string the same one that the code spells. Strings that were parsed or sent
 * are compared letter by letter, and one such "confederate" slows every comparison that it reaches.
 */
export function interned<Data>(data: Data): Data;
export function interned(data: unknown): unknown {
  // The name of a property is always interned.
  if (typeof data === 'string') return Object.keys({ [data]: true })[0];
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item: unknown) => interned(item));
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, interned(value)]));
}
