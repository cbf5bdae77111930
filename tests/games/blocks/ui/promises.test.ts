// What the screen says before an order is what the rules then do.
import { expect, test } from 'vitest';
import type { Move } from '../../../../src/games/blocks/rules/actions';
import { prospectsOf } from '../../../../src/games/blocks/rules/prospects';
import { rushCanPay } from '../../../../src/games/blocks/rules/special/approach-march';
import { lossWorking } from '../../../../src/games/blocks/ui/award-words';
import { namesOf } from '../../../../src/games/blocks/ui/names';
import { narrate } from '../../../../src/games/blocks/ui/narrate';
import { prospectWords } from '../../../../src/games/blocks/ui/prospect-words';
import { raidObjection, raidWarning } from '../../../../src/games/blocks/rules/raid-words';
import { BURNSIDE, PIEDMONT } from '../rules/support/campaigns';
import { Example, example } from '../rules/support/example';
import { march, marchOn, pair, raid, type Said } from '../rules/support/orders';
import { almanacOf } from '../../../../src/games/blocks/rules/today';
import { always } from '../../scripted-dice';

const rowsFor = (game: Example, said: Said) => {
  const move = said(game) as Move;
  return prospectsOf(game.scenario, game.view('union'), move).map((prospect) =>
    prospectWords(namesOf(game.scenario), prospect, move.orders.length).join(' | '),
  );
};

const raiding = (turns: number) =>
  example({ turns, union: { camp: 'II 12, Wilson cavalry 3' }, confederate: { rear: 'III 12' } });

test.each([
  [2, 0],
  [3, 1],
  [7, 5],
  [8, 6],
])('on turn 1 of %i a raid is back in time on %i faces of the die, and says so', (turns, faces) => {
  const inTime = [1, 2, 3, 4, 5, 6].filter(
    (die) => raiding(turns).play(raid('Wilson'), die).block('Wilson').returns <= turns,
  );
  expect(inTime).toHaveLength(faces);
  const { scenario } = raiding(turns);
  expect(Boolean(raidObjection(scenario, 1))).toBe(faces === 0);
  if (faces > 0)
    expect(raidWarning(scenario, 1)).toEqual(faces < 6 ? expect.stringContaining(`${faces} chance`) : null);
});

test('the log names no turn past the end for a raider', () => {
  const game = raiding(4).play(raid('Wilson'), 5);
  expect(narrate(game.scenario, game.told('union'))[0].text).toBe(
    'Wilson rode off to raid, past the campaign’s end.',
  );
});

test('a rush is not offered for a wing that it could not bring in time', () => {
  const game = new Example(BURNSIDE.setup, always(3));
  const view = game.view('confederate');
  const dueOn = (due: number, turn: number) =>
    rushCanPay(game.scenario, { ...view, turn, almanac: { ...almanacOf(view), sooner: 6 - due } });
  expect([dueOn(16, 10), dueOn(17, 10), dueOn(16, 14)]).toEqual([true, false, false]);
});

test.each([
  ['II', 'ford bank town', 'joins on 1 or less, then 2, then 3'],
  ['VI', 'town', 'joins on 3 or less, then 4, then 5'],
  ['Stonewall', 'camp ford bank town', 'joins from round 2, on 1 or less, then 2'],
])('a latecomer, %s, is given his roll for every round', (block, way, words) => {
  const game = example({
    roads: 'mill-camp-ford-bank-town-rear hill-town',
    union: { mill: 'Stonewall 9 jackson', camp: 'II 12', bank: 'VI 12', hill: 'V 12' },
    confederate: { town: 'III 12' },
  }).play(march('V', 'town'));
  expect(rowsFor(game, march(block, way))).toContain(
    `Coming by another link | ${words} | if not the main force`,
  );
});

test('a paired march that goes on past a failed screen names no empty list of blocks', () => {
  const game = example({
    roads: 'camp-ford-town-rear ford-hill-rear',
    union: { camp: 'II 12, V 12' },
    confederate: { ford: 'Stuart cavalry 1', town: 'III 12' },
  }).play(pair('II V', 'ford'), 6);
  expect(rowsFor(game, marchOn('II V', 'town'))).toEqual(['Paired march | −1 die each | in round one']);
});

test('the ledger shows the rounding, where there is any', () => {
  const { scenario } = PIEDMONT.referee;
  expect(lossWorking(scenario, 'union', 2)).toBe('2 SP, at 3 VP for each 4 SP: 1.5, rounded down');
  expect(lossWorking(scenario, 'union', 8)).toBe('8 SP, at 3 VP for each 4 SP');
});
