import { expect, it } from 'vitest';
import { readCampaign } from '../../../../src/campaign/read';
import { filesOf } from './support/sketch';

const SOUND = {
  roads: 'chicago-camp-ford-town-hill-mill-rear-texas',
  union: { camp: 'A II Grant(2,2)', ford: 'B I Ord(1)' },
  confederate: { rear: 'E II Lee(3,3)' },
  kentucky: 'hill',
  cities: { mill: 1 },
};
type File = ReturnType<typeof filesOf>['campaign'];

function reading(spoil: (file: File) => unknown) {
  const { campaign, map } = filesOf(SOUND);
  spoil(campaign);
  return () => readCampaign(campaign, [map]);
}

it('reads a sound campaign', () => {
  expect(reading(() => {})).not.toThrow();
});

it.each<[string, (file: File) => unknown]>([
  ['armies[0].area: both sides start in "camp"', (f) => f.sides.confederate.holds.push('camp')],
  ['armies[0].area: "hill" is in neutral Kentucky', (f) => (f.armies[0].area = 'hill')],
  ['sides.union.depots: "town" is not a city', (f) => f.sides.union.depots.push('town')],
  ['sides.union.garrisons: "mill" is listed twice', (f) => f.sides.union.garrisons.push('mill', 'mill')],
  ['armies[2].letter: the Confederacy’s sleighs are A to H', (f) => (f.armies[2].letter = 'I')],
  ['armies[1].letter: that sleigh is already in use', (f) => (f.armies[1].letter = 'A')],
  ['armies[1].area: an area holds one army', (f) => (f.armies[1].area = 'camp')],
  ['armies[0]: an army has 1 to 12 units, and this has 0', (f) => (f.armies[0].full.infantry = 0)],
  ['armies[0]: an army has 1 to 12 units, and this has 13', (f) => (f.armies[0].weakened.cavalry = 11)],
  ['every army has a commander', (f) => (f.armies[0].commanders = [])],
  ['commanders[0]: Grant is in an enemy army', (f) => (f.commanders[0].side = 'confederate')],
  ['commanders[0]: Grant needs either a place in one army', (f) => f.armies[1].commanders.push('grant')],
  [
    'commanders[0]: Grant needs either a place in one army',
    (f) => Object.assign(f.commanders[0], { turn: 7 }),
  ],
  [
    'commanders[3].turn: the campaign has no turn 11',
    (f) => f.commanders.push(Object.assign({}, f.commanders[0], { id: 'late', turn: 11 })),
  ],
  ['track: it needs one entry for each turn from 7 to 10, in order', (f) => f.track.reverse()],
  ['election.turn: the campaign has no turn 15', (f) => (f.election = { turn: 15, score: 0 })],
  ['cards: 1862 needs 6 cards, and has 5', (f) => f.cards.splice(0, 5)],
  ['cards[1].number: card 1 is listed twice', (f) => (f.cards[1].number = 1)],
  [
    'cards[0].effects: no region "moon"',
    (f) => (f.cards[0].effects = [{ effect: 'attrition', side: 'union', region: 'moon' }]),
  ],
  [
    'cards[0].effects: no commander "polk"',
    (f) => (f.cards[0].effects = [{ effect: 'lose-commander', side: 'union', commander: 'polk' }]),
  ],
])('refuses one where %s', (problem, spoil) => {
  expect(reading(spoil)).toThrow(problem);
});

it.each<[string, object[]]>([
  ['rules[1]: "dispatches" is listed twice', [{ rule: 'dispatches' }, { rule: 'dispatches' }]],
  ['rules[0].points: the campaign has no "points" rule', [{ rule: 'cavalry-raids', reach: 2, points: 5 }]],
  [
    'rules[0].sides.union.base: it must be a river landing',
    [
      {
        rule: 'flotillas',
        sides: { union: { base: 'camp', strength: 1 }, confederate: { base: 'rear', strength: 1 } },
      },
    ],
  ],
])('refuses a special rule with “%s”', (message, rules) => {
  expect(reading((file) => (file.rules = rules))).toThrow(message);
});
