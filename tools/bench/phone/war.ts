import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { markersOf } from '../../../src/games/field-armies/rules/spending';
import { begun, playedOn } from '../../../tests/storage/played';

/** A war played by two normal generals as far as a Union move on that turn. */
export const warUntil = (turn: number, seed = 2) =>
  playedOn(
    begun<FieldArmyTypes>('war-1861', `turn-${turn}`, seed),
    ({ view: { board } }) =>
      board.turn >= turn &&
      board.step === 'activation' &&
      board.active === 'union' &&
      markersOf(board, 'union') > 1,
    { level: 'normal' },
  );
