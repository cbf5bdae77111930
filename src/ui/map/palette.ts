// prettier-ignore
const TOKENS = [
  'paper', 'panel', 'ink', 'ink-soft', 'shade', 'water', 'water-ink', 'relief', 'road', 'woods',
  'attack', 'gold', 'gold-edge', 'second-mark',
  'union', 'union-edge', 'union-ink', 'union-wash', 'on-union',
  'confederate', 'confederate-edge', 'confederate-ink', 'confederate-wash', 'on-confederate',
  'serif', 'sans',
] as const;

export type Token = (typeof TOKENS)[number];

/** The theme, for a worker, which cannot read a stylesheet. */
export type Palette = Record<Token, string>;

export const paletteOf = (valueOf: (property: string) => string) =>
  Object.fromEntries(TOKENS.map((token) => [token, valueOf(`--${token}`)])) as Palette;
