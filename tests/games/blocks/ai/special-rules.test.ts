// The general with the special rules of the short campaigns, and in deeper fog.
import { describe, expect, it } from 'vitest';
import { guessBlocks } from '../../../../src/games/blocks/ai/guess';
import { tactics } from '../../../../src/games/blocks/ai/tactics';
import { diceFrom } from '../../random-games';
import { BURNSIDE, EARLY, PIEDMONT, put } from '../rules/support/campaigns';
import { Example, example } from '../rules/support/example';
import { shift } from '../rules/support/orders';
import { always } from '../../scripted-dice';
import { command, planFor } from './support';

const typesOf = (actions: { type: string }[]) => actions.map(({ type }) => type);

it('deploys differently from game to game, with dummies where there are no men', () => {
  const layouts = [1, 2, 3, 4, 5, 6].map((seed) => {
    const game = new Example(PIEDMONT.setup);
    for (const action of planFor(game, 'normal', seed).slice(0, -1)) game.play(() => action);
    const { own } = game.view('confederate');
    const alone = own.filter((block) =>
      own.every(({ area, kind }) => area !== block.area || kind === 'dummy'),
    );
    expect(alone.length).toBeGreaterThan(0);
    return own.map(({ area }) => area).join();
  });
  expect(new Set(layouts).size).toBeGreaterThan(3);
});

it('lays its one pontoon where it leads to a prize', () => {
  const game = example({
    roads: 'marsh~camp~town',
    turns: 1,
    union: { camp: 'II 9' },
    objectives: [{ area: 'town', vp: 3 }],
    rules: [
      {
        rule: 'crossings',
        unfordable: [
          ['camp', 'marsh'],
          ['camp', 'town'],
        ],
      },
      { rule: 'pontoons', side: 'union', count: 1 },
    ],
  });
  command(game);
  expect(game.where('II')).toBe('town');
});

it('bridges a ford to make an objective count', () => {
  const game = example({
    roads: 'camp~ford-town-rear',
    turns: 1,
    union: { camp: 'II 9' },
    sources: { union: ['camp'] },
    objectives: [{ area: 'town', vp: 3 }],
    rules: [
      { rule: 'crossings', fords: [['camp', 'ford']] },
      { rule: 'pontoons', side: 'union', count: 1 },
      { rule: 'objectives-in-supply', side: 'union', noFords: true },
    ],
  });
  command(game);
  expect(game.vp.union).toBe(3);
});

it('weighs rushing Jackson when Burnside is over the river', () => {
  const game = put(new Example(BURNSIDE.setup, 1, 2, always(1)), { 'us-i': 'morrisville' });
  game.play(shift('us-i', 'richardsville')).passWith(1);
  const drafts = tactics.drafts!(game.scenario, game.view('confederate'), diceFrom(1));
  expect(typesOf(drafts.map((draft) => draft.actions()[0]))).toContain('rush');
});

it('takes the heights round a garrison that it cannot storm', () => {
  const game = example({
    roads: 'rear-ford-ferry camp-heights-ferry camp-ford',
    fortresses: { ferry: 1 },
    turns: 2,
    union: { camp: 'II 4, Buford cavalry 1' },
    confederate: { ferry: 'Miles garrison 12' },
    sources: { confederate: ['rear'] },
    rules: [
      {
        rule: 'capitulation',
        side: 'union',
        area: 'ferry',
        heights: [{ area: 'heights', adds: 4 }],
        needs: 12,
      },
    ],
  });
  command(game, 'hard');
  expect([game.where('II'), [game.holder('ford'), game.holder('rear')].includes('union')]).toEqual([
    'heights',
    true,
  ]);
});

describe('as Early', () => {
  const until = (turn: number) => {
    const game = new Example(EARLY.setup, 3, 3, always(1));
    while (game.state.turn < turn) game.passWith(1).passWith(1, 3, 3);
    return game;
  };

  it('sends cavalry that is within reach to Point Lookout', () => {
    const game = put(until(4), { 'cs-johnson': 'brookeville' });
    command(game);
    expect(game.where('cs-johnson')).toBe('due');
  });

  it('gets home on the last turn, and leaves a levy to do it', () => {
    const game = put(until(8), { 'cs-gordon': 'boonsboro' });
    command(game, 'hard');
    expect(game.scenario.homecoming?.areas).toContain(game.block('cs-gordon').area);
  });
});

describe('in deeper fog', () => {
  const front = (confederate: Record<string, string>) =>
    example({
      roads: 'camp-ford-wood-town-rear wood-mill-rear',
      first: 'confederate',
      turns: 3,
      union: { camp: 'II 6' },
      confederate,
      objectives: [
        { area: 'town', vp: 3 },
        { area: 'mill', vp: 3 },
      ],
    });

  it('shows a dummy where it has no men to guard a prize', () => {
    const game = front({ rear: 'Ghost dummy', town: 'Hill garrison 9' });
    command(game);
    expect(['mill', 'wood']).toContain(game.where('Ghost'));
  });

  it('sometimes sends a dummy along with a real block, and sometimes not', () => {
    const together = Array.from({ length: 10 }, (_, seed) => {
      const game = example({
        roads: 'camp-ford-town-rear',
        union: { camp: 'II 9, Ghost dummy' },
        objectives: [{ area: 'town', vp: 3 }],
        turns: 1,
      });
      command(game, 'normal', seed);
      return game.where('II Ghost') === 'town town';
    });
    expect(new Set(together)).toEqual(new Set([true, false]));
  });

  it('believes a report that a stack is weak, but does not take it on trust', () => {
    const game = example({
      union: { camp: 'II 9' },
      confederate: { town: 'Hill 12' },
      rules: [{ rule: 'graded-probes', small: 6, medium: 18 }],
    });
    const strength = () => guessBlocks(game.scenario, game.view('union'), 'confederate')[0].sp;
    expect(strength()).toBe(12);
    const report = {
      side: 'union',
      area: game.area('town'),
      turn: 1,
      count: 1,
      sp: null,
      leaders: null,
    } as const;
    game.state = { ...game.state, reports: [{ ...report, arm: 'infantry', size: 'small' }] };
    expect(strength()).toBeGreaterThan(6);
    expect(strength()).toBeLessThan(9);
  });
});
