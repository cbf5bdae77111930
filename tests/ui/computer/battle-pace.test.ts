import { expect, test } from 'vitest';
import { dwellOf as blockDwell } from '../../../src/games/blocks/ui/pace';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { dwellOf, isSettled } from '../../../src/games/field-armies/ui/pace';
import { begun, playedOn } from '../../storage/played';

test('a finished battle whose dice the player has not answered waits for him, in both games', () => {
  const game = playedOn(begun<FieldArmyTypes>('memphis-1862'), ({ view }) => isSettled(view.board), {
    level: 'normal',
  });
  const { board } = game.head.position.state;
  const state = (watching: boolean) => ({ screen: { latest: [], view: { board } }, watching }) as never;
  const battle = { shown: { opened: {}, ended: {}, events: [{ type: 'round' }] }, isLive: true } as never;
  expect(isSettled(board)).toBe(true);
  expect([dwellOf(state(false), 'battlefields', 0), blockDwell(state(false), battle, 0)]).toEqual([
    null,
    null,
  ]);
  expect([dwellOf(state(true), 'battlefields', 0), blockDwell(state(true), battle, 0)]).not.toContain(null);
});
