import type { Dice } from '../../../engine/dice';
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { imagine } from '../rules/imagine';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/view';
import { copyPiece, type Piece, pieceOf } from './piece';

/** The enemy's blocks, averaged over imagined worlds: each stack's strongest, its next strongest, and so on. */
export function guessEnemy(scenario: Scenario, view: View, enemy: Side, worlds: number, dice: Dice): Piece[] {
  const guesses: Piece[][] = [];
  for (let world = 0; world < worlds; world++) {
    imagine(scenario, view, dice)
      .blocks.filter((block) => block.side === enemy && block.status === 'afield')
      .map((block) => pieceOf(scenario, block))
      .sort(byPlace)
      .forEach((piece, place) => (guesses[place] ??= []).push(piece));
  }
  return guesses.map(meanOf);
}

function byPlace(a: Piece, b: Piece): number {
  return (
    a.area - b.area ||
    Number(b.garrison) - Number(a.garrison) ||
    b.foot - a.foot ||
    b.sp - a.sp ||
    a.id - b.id
  );
}

function meanOf(guesses: readonly Piece[]): Piece {
  const mean = (figure: (piece: Piece) => number) => sum(guesses, figure) / guesses.length;
  const sp = mean((piece) => piece.sp);
  const typical = best(guesses, (piece) => piece.foot * 99 - Math.abs(piece.sp - sp)) ?? at(guesses, 0);
  const piece = copyPiece(typical);
  piece.sp = sp;
  piece.dice = mean(({ dice }) => dice);
  piece.foot = mean(({ foot }) => foot);
  piece.dug = mean(({ dug }) => Number(dug)) >= 0.5;
  return piece;
}

/** A leader who has not been seen is taken to be with the strongest block of the largest army. */
export function likelyMount(pieces: readonly Piece[]): Piece | undefined {
  const infantry = pieces.filter((piece) => piece.foot > 0);
  const strength = new Map<AreaId, number>();
  for (const { area, sp } of infantry) strength.set(area, (strength.get(area) ?? 0) + sp);
  return best(infantry, ({ area, sp }) => (strength.get(area) ?? 0) + sp / 99);
}
