import type { Side } from '../../../engine/side';
import type { EffectOf, PlainEffect } from './effects';
import type { Board } from './state';

/** This turn's card effects of one kind that fall on a side. */
export function inForce<Name extends PlainEffect['effect']>(
  { effects }: Board,
  side: Side,
  name: Name,
): EffectOf<Name>[] {
  return effects.filter((each): each is EffectOf<Name> => each.effect === name && each.side === side);
}

export function hasEffect({ effects }: Board, side: Side, name: PlainEffect['effect']): boolean {
  return effects.some((each) => each.effect === name && each.side === side);
}

export function freeByCards({ effects }: Board, side: Side, name: 'free-redoubts' | 'free-markers'): number {
  let free = 0;
  for (const each of effects) if (each.effect === name && each.side === side) free += each.count;
  return free;
}
