import { expect, test } from 'vitest';
import { seedFrom } from '../../../../src/engine/dice';
import { advance, begin } from '../../../../src/engine/game';
import { refereeFor } from '../../../../src/games/registry';
import type { Action } from '../../../../src/games/blocks/rules/actions';
import { planSummary } from '../../../../src/games/blocks/ui/plan-summary';
import { namesOf } from '../../../../src/games/blocks/ui/names';
import { block, move } from '../../../play/overland';
import { overland } from '../../../storage/stored-game';

const END = { type: 'end-orders' } as const;
const attack = (corps: string) => move(corps, 'march', 'culpeper', 'chancellorsville');
const SHIFT = move('us-ix', 'shift', 'elk-run', 'falmouth');

function gistAfter(given: Action[], plan: Action[]) {
  const referee = refereeFor(overland);
  let { head } = begin(referee, seedFrom(1));
  for (const action of [{ type: 'end-drafts' } as const, ...given])
    ({ head } = advance(referee, head, action));
  return planSummary({ names: namesOf(referee.scenario), view: referee.view(head.position, 'union') }, plan);
}

test('a plan is summed up by its attacks, then its marches', () => {
  expect(gistAfter([], [SHIFT, attack('us-ii'), attack('us-v'), END])).toBe(
    'The plan: attack Chancellorsville with 2 blocks and move 1 block to Falmouth.',
  );
});

test('an attack counts the blocks that have gone in already', () => {
  expect(gistAfter([attack('us-ii')], [attack('us-v'), attack('us-vi'), END])).toBe(
    'The plan: attack Chancellorsville with 3 blocks.',
  );
});

test('marches to many places are only counted', () => {
  const plan: Action[] = [
    SHIFT,
    move('us-v', 'shift', 'culpeper', 'warrenton'),
    move('us-vi', 'shift', 'culpeper', 'elk-run'),
    { type: 'entrench', block: block('us-ii') },
  ];
  expect(gistAfter([], plan)).toBe('The plan: move 3 blocks and dig in with 1 block.');
});

test('a last order needs no summing up', () => {
  expect(gistAfter([], [SHIFT, END])).toBeNull();
  expect(gistAfter([], [END])).toBeNull();
});
