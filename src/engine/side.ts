export const SIDES = ['union', 'confederate'] as const;
export type Side = (typeof SIDES)[number];

/** Who is looking at a game of two: one side in private, or both at once across the table. */
export type Viewer = Side | 'table';

export type BySide<T> = Record<Side, T>;

export function enemyOf(side: Side): Side {
  return side === 'union' ? 'confederate' : 'union';
}

/** As `pair[side]`, which is several times slower where both sides come by. */
export const ofSide = <T>(pair: Readonly<BySide<T>>, side: Side): T =>
  side === 'union' ? pair.union : pair.confederate;

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { union: valueFor('union'), confederate: valueFor('confederate') };
}

/** The tally with more for one side. */
export function plus({ union, confederate }: BySide<number>, side: Side, more: number): BySide<number> {
  return side === 'union' ? { union: union + more, confederate } : { union, confederate: confederate + more };
}
