/** Keeps a figure within bounds, which are those of a chance unless they are given. */
export function clamp(value: number, least = 0, most = 1): number {
  const capped = value > most ? most : value;
  return capped < least ? least : capped;
}
