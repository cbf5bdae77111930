import { expect, it } from 'vitest';
import { setupOf } from './support/sketch';

const row = (rolls: number[], ...effects: object[]) => ({ rolls, title: 'Event', effects });
const table = (dice: string, ...rows: object[]) => ({ rule: 'event-table', dice, rows });
const rations = { rule: 'rations', side: 'union', most: 2, start: 1, forage: 3 };

it.each<[string, object[]]>([
  ['rules[0].rows[0].rolls: 2d6 cannot roll 13', [table('2d6', row([13]))]],
  ['rules[0].rows[0].rolls: d66 cannot roll 17', [table('d66', row([17]))]],
  ['rules[0].rows[1].rolls: 7 is listed twice', [table('2d6', row([7]), row([7]))]],
  ['has no "pontoons" rule', [table('2d6', row([7], { effect: 'pontoons-delayed' }))]],
  [
    '"ix" comes by this event, so it has no "turn"',
    [table('2d6', row([7], { effect: 'arrival', block: 'ix' }))],
  ],
  ['rules[0].fords[0]: no link crosses a river', [{ rule: 'crossings', fords: [['camp', 'ford']] }]],
  ['did you mean "town"?', [{ rule: 'crossings', fords: [['ford', 'twon']] }]],
  ['there are no "crossings" to bridge', [{ rule: 'pontoons', side: 'union', count: 1 }]],
  ['rules[1]: a campaign has only one "rations"', [rations, rations]],
  ['rules[0].start: at most 2', [{ ...rations, start: 3 }]],
  ['"town" starts in enemy hands', [{ rule: 'secret-deployment', side: 'union', region: 'south' }]],
  ['it must be above "small"', [{ rule: 'graded-probes', small: 6, medium: 6 }]],
  [
    'they must be of one side, with the same "turn"',
    [
      {
        rule: 'approach-march',
        title: 'Wing',
        blocks: ['ix', 'ii'],
        region: 'south',
        where: 'south',
        steps: 1,
      },
    ],
  ],
  [
    'its turns must be in order, from 2 to 20',
    [
      {
        rule: 'infantry-in-region',
        title: 'South',
        side: 'union',
        vp: 1,
        region: 'south',
        rises: [{ turn: 21, vp: 2 }],
      },
    ],
  ],
])('says: %s', (problem, rules) => {
  const sketch = {
    roads: 'camp-ford~town',
    regions: { south: ['town'] },
    union: { camp: 'II 6, IX 6 turn 3' },
    rules,
  };
  expect(() => setupOf(sketch)).toThrow(problem);
});
