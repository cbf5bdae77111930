import { expect, it } from 'vitest';
import { actionsUnder } from '../../../../src/games/blocks/ai';
import { boardOf } from '../../../../src/games/blocks/ai/board';
import { SEASONED } from '../../../../src/games/blocks/ai/doctrine';
import { NO_MAXIMS } from '../../../../src/games/blocks/ai/maxims';
import { searchOn } from '../../../../src/games/blocks/ai/orders';
import { postsValue } from '../../../../src/games/blocks/ai/posts';
import { withSpareCapSpent } from '../../../../src/games/blocks/ai/spare-cap';
import { threatsOn } from '../../../../src/games/blocks/ai/threats';
import { bySide } from '../../../../src/engine/side';
import { example } from '../rules/support/example';
import { diceFrom } from '../../random-games';

it('counts a capital as thinly held when its army is more than a link away, and the enemy is at hand', () => {
  const worth = (lee: string, grant: string) => {
    const game = example({
      roads: 'rear-mill-camp-ford-capital-lane-hill',
      first: 'confederate',
      union: { [grant]: 'II 12, V 12' },
      confederate: { capital: 'Guard garrison 4', [lee]: 'Hill 10' },
      objectives: [{ area: 'capital', suddenDeath: true }],
    });
    const board = boardOf(game.scenario, game.view('confederate'), 'confederate', SEASONED, diceFrom(1));
    return postsValue(board, threatsOn(board));
  };
  expect(worth('hill', 'ford')).toBeLessThan(-2);
  expect(worth('lane', 'ford')).toBe(0);
  expect(worth('hill', 'rear')).toBe(0);
});

it('sends no raid that cannot come back, even under a maxim that would be rid of the raiders', () => {
  const raids = (turns: number) => {
    const game = example({
      union: { camp: 'II 6, Torbert battle-cavalry' },
      confederate: { rear: 'Hill 6' },
      turns,
    });
    const doctrine = { ...SEASONED, maxims: () => bySide(() => ({ ...NO_MAXIMS, ownSp: -5 })) };
    const plan = actionsUnder(doctrine, game.scenario, game.view('union'), diceFrom(1));
    return plan.some(({ type }) => type === 'raid');
  };
  expect([raids(3), raids(2), raids(1)]).toEqual([true, false, false]);
});

it('spends the CAP that his plan leaves on trenches, strongest first, even if his lessons see no use in them', () => {
  const game = example({ union: { camp: 'II 12, V 9, IX 3' }, confederate: { hill: 'Hill 12' }, cap: 2 });
  const view = game.view('union');
  const board = boardOf(game.scenario, view, 'union', SEASONED, diceFrom(1));
  const { scheme } = searchOn(board, view).search.idle;
  const dig = (name: string) => ({ type: 'entrench', block: game.id(name) });
  const end = { type: 'end-orders' } as const;
  const idle = boardOf(game.scenario, view, 'union', SEASONED, diceFrom(1));
  expect(withSpareCapSpent(idle, view, scheme, [end])).toEqual([dig('II'), dig('V'), end]);
  // He has yet to see how an attack on a screen turns out, and may need the CAP.
  expect(withSpareCapSpent(idle, view, scheme, [])).toEqual([]);
});

it('sends cavalry that has nothing to probe on a raid with his spare CAP, and keeps what is beside the enemy', () => {
  const game = example({
    union: { camp: 'Averell cavalry 2', town: 'Wilson cavalry 3' },
    confederate: { hill: 'Hill 12' },
    turns: 10,
  });
  const view = game.view('union');
  const board = () => boardOf(game.scenario, view, 'union', SEASONED, diceFrom(1));
  const { scheme } = searchOn(board(), view).search.idle;
  expect(withSpareCapSpent(board(), view, scheme, [{ type: 'end-orders' }])).toEqual([
    { type: 'raid', block: game.id('Averell') },
    { type: 'end-orders' },
  ]);
});

it('will not send one corps at a fortress that it is unlikely to take, however rash he is, until the last turn', () => {
  const attacks = (turns: number, union: string) => {
    const game = example({
      fortresses: { town: 2 },
      union: { ford: union },
      confederate: { town: 'Guard garrison 2, Hill 4' },
      objectives: [{ area: 'town', vp: 10 }],
      turns,
    });
    const plan = actionsUnder({ ...SEASONED, rashness: 20 }, game.scenario, game.view('union'), diceFrom(1));
    return plan.some((action) => action.type === 'move' && action.path.at(-1) === game.area('town'));
  };
  expect([attacks(8, 'VII 8'), attacks(8, 'VII 8, IV 8'), attacks(1, 'VII 8')]).toEqual([false, true, true]);
});
