import { expect, test } from 'vitest';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import type { Action } from '../../../src/games/field-armies/rules/actions';
import {
  garrisonsForAll,
  mostMissed,
  withClosingPass,
} from '../../../src/games/field-armies/rules/quick-answers';
import type { Secrets } from '../../../src/games/field-armies/rules/state';
import { fullOf, weakenedOf } from '../../../src/games/field-armies/rules/units';
import { refereeFor } from '../../../src/games/registry';
import { begun, playedOn } from '../../storage/played';

const [foot, horse] = [fullOf('infantry'), weakenedOf('cavalry')];

test('the unit most missed is the only one of its arm, or else the strongest', () => {
  expect(mostMissed([foot, foot, horse])).toBe(horse);
  expect(mostMissed([weakenedOf('infantry'), foot])).toBe(foot);
});

test('reinforcements end by themselves only when no piece is left waiting', () => {
  const own = { waiting: { units: [foot], commanders: [4] } } as unknown as Secrets;
  const reinforce: Action = { type: 'reinforce', units: [{ army: 0, unit: foot }] };
  const raise = (commander: number): Action => ({ type: 'raise', area: 1, units: [foot], commander });
  const ends = (...placings: Action[]) => withClosingPass(own, placings).at(-1)!.type === 'pass';
  expect(ends(reinforce)).toBe(false);
  expect(ends(reinforce, { type: 'assign', army: 0, commander: 4 })).toBe(true);
  expect(ends(raise(4))).toBe(true);
  // A stand-in was never among those waiting.
  expect(ends(raise(9))).toBe(false);
});

test('one garrison in each city can all be left together, and then no more can', () => {
  const game = playedOn(begun<FieldArmyTypes>('memphis-1862'), ({ view }) => view.board.step === 'garrisons');
  const referee = refereeFor(game.setup);
  const before = referee.look(game.head.position);
  const orders = garrisonsForAll(referee.scenario, before.view);
  expect(orders.length).toBeGreaterThan(1);
  const after = orders.reduce((moment, order) => referee.act(moment, order).moment, before);
  expect(garrisonsForAll(referee.scenario, after.view)).toEqual([]);
});
