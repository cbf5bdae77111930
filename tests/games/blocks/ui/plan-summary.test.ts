import { expect, test } from 'vitest';
import { seedFrom } from '../../../../src/engine/dice';
import { advance, begin } from '../../../../src/engine/game';
import { refereeFor } from '../../../../src/games/registry';
import type { Action } from '../../../../src/games/blocks/rules/actions';
import { planSummary } from '../../../../src/games/blocks/ui/plan-summary';
import { namesOf } from '../../../../src/games/blocks/ui/names';
import { sceneOf } from '../../../../src/ui/kit/proposal';
import { whyLine } from '../../../../src/ui/kit/reasons';
import { example } from '../rules/support/example';
import { entrench, march, type Said } from '../rules/support/orders';
import type { Sketch } from '../rules/support/sketch';
import { area, block, move } from '../../../play/overland';
import { overland } from '../../../storage/stored-game';

const END = { type: 'end-orders' } as const;
const attack = (corps: string) => move(corps, 'march', 'culpeper', 'chancellorsville');
const SHIFT = move('us-ix', 'shift', 'elk-run', 'falmouth');

function summaryAfter(given: Action[], plan: Action[]) {
  const referee = refereeFor(overland);
  let { head } = begin(referee, seedFrom(1));
  for (const action of [{ type: 'end-drafts' } as const, ...given])
    ({ head } = advance(referee, head, action));
  const { scenario } = referee;
  return planSummary(
    { scenario, names: namesOf(scenario), view: referee.view(head.position, 'union') },
    plan,
  );
}

const gistAfter = (given: Action[], plan: Action[]) => summaryAfter(given, plan).gist;

/** The Union's plan, on the road from the base by the camp to the town, which is worth 3 VP to him. */
function why(sketch: Sketch, ...plan: Said[]) {
  const game = example({ roads: 'base-camp-fork-town-rear', ...sketch });
  const { scenario } = game;
  const context = { scenario, names: namesOf(scenario), view: game.view('union') };
  return whyLine(
    planSummary(
      context,
      plan.map((said) => said(game)),
    ).reasons,
    true,
  );
}

test('a plan is summed up by its attacks, then its marches', () => {
  expect(gistAfter([], [SHIFT, attack('us-ii'), attack('us-v'), END])).toBe(
    'The plan: attack Chancellorsville with 2 blocks, move 1 block to Falmouth and end your orders.',
  );
});

test('an attack counts the blocks that have gone in already', () => {
  expect(gistAfter([attack('us-ii')], [attack('us-v'), attack('us-vi'), END])).toBe(
    'The plan: attack Chancellorsville with 3 blocks and end your orders.',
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

const PRIZE = { objectives: [{ area: 'town', vp: 3 }] };

test('an attack says what it takes, and its odds count every column', () => {
  const sketch = { ...PRIZE, union: { fork: 'II 12, V 12' }, confederate: { town: 'Ewell 12' } };
  const chanceOf = (...plan: Said[]) =>
    Number(/^Takes town, 3 VP, at (\d+)%\.$/.exec(why(sketch, ...plan))?.[1]);
  const both = chanceOf(march('II', 'town'), march('V', 'town'));
  expect(both).toBe(chanceOf(march('II V', 'town')));
  const alone = /^Fights for town, 3 VP, at (\d+)%\.$/.exec(why(sketch, march('II', 'town')))?.[1];
  expect(both).toBeGreaterThan(50);
  expect(Number(alone)).toBeLessThanOrEqual(50);
});

test('a march says what it takes or threatens, and a trench what it holds', () => {
  const sketch = { ...PRIZE, union: { camp: 'II 12' }, confederate: { rear: 'Ewell 12' } };
  expect(why(sketch, march('II', 'fork town'))).toBe('Takes town, 3 VP.');
  expect(why(sketch, march('II', 'fork'))).toBe('Threatens town, 3 VP.');
  expect(why({ ...sketch, union: { town: 'II 12' } }, entrench('II'))).toBe('Holds town, 3 VP, and digs in.');
});

test('every move is drawn, and they are numbered only if one may find something out', () => {
  const scene = sceneOf(summaryAfter([], [SHIFT, attack('us-ii'), attack('us-v'), END]));
  expect(scene.arrows.map(({ tone }) => tone)).toEqual(['union', 'attack', 'attack']);
  expect(scene.marks).toMatchObject([
    { area: area('falmouth'), text: '1' },
    { area: area('chancellorsville'), text: '2' },
  ]);
  const quiet = sceneOf(summaryAfter([], [SHIFT, move('us-v', 'shift', 'culpeper', 'warrenton')]));
  expect([quiet.arrows.length, quiet.marks.length]).toEqual([2, 0]);
});
