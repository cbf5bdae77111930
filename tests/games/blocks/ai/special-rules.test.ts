// The general with the special rules of the short campaigns, and in deeper fog.
import { describe, expect, it } from 'vitest';
import { chanceOfTwoDice } from '../../../../src/games/blocks/ai/chances';
import { BURNSIDE, EARLY, PIEDMONT, put } from '../rules/support/campaigns';
import { Example, example } from '../rules/support/example';
import { march, shift } from '../rules/support/orders';
import { always } from '../../scripted-dice';
import { command, planFor } from './support';

const typesOf = (actions: { type: string }[]) => actions.map(({ type }) => type);

it('knows the chances of two dice', () => {
  expect([1, 2, 7, 8, 12, 13].map((needs) => Math.round(36 * chanceOfTwoDice(needs)))).toEqual([
    36, 36, 21, 15, 1, 0,
  ]);
});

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

it('rushes Jackson when Burnside is over the river', () => {
  const game = put(new Example(BURNSIDE.setup, 1, 2, always(1)), { 'us-i': 'morrisville' });
  game.play(shift('us-i', 'richardsville')).passWith(1);
  expect(typesOf(command(game))).toContain('rush');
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
    const game = put(until(8), { 'cs-gordon': 'clarksburg' });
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

  it('attacks a stack that is reported weak more often than one reported strong, but does not take either on trust', () => {
    const attacks = (size: 'small' | 'medium') =>
      Array.from({ length: 30 }, (_, seed) => {
        const game = example({
          roads: 'camp-town-rear',
          turns: 6,
          trenches: false,
          fortresses: { town: 1 },
          union: { camp: 'II 9' },
          confederate: { town: 'Hill 12', rear: 'Ewell 1' },
          objectives: [{ area: 'town', vp: 2 }],
          rules: [{ rule: 'graded-probes', small: 6, medium: 18 }],
        });
        const report = {
          side: 'union',
          area: game.area('town'),
          turn: 6,
          count: 1,
          arm: 'infantry',
          size,
          sp: null,
          leaders: null,
        } as const;
        game.state = { ...game.state, turn: 6, reports: [report] };
        const attack = march('II', 'town')(game);
        return planFor(game, 'normal', seed).some((each) => each.type === attack.type);
      }).filter(Boolean).length;
    expect(attacks('small')).toBeGreaterThan(attacks('medium'));
    expect(attacks('small')).toBeLessThan(30);
  });
});
