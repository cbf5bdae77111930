import { sum } from '../../../engine/lists';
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

export const freeByCards = (board: Board, side: Side, name: 'free-redoubts' | 'free-markers') =>
  sum(inForce(board, side, name), ({ count }) => count);
