import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { hexDistance, hexNumbered } from '../../../../src/engine/hexes';
import { lastOf } from '../../../../src/engine/lists';
import type { MarchTypes } from '../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../src/games/daily-marches/rules/actions';
import { openingState } from '../../../../src/games/daily-marches/rules/apply';
import {
  chancesOf,
  flankMove,
  grandChancesOf,
  threatTo,
} from '../../../../src/games/daily-marches/rules/chances';
import { defaultRetreat } from '../../../../src/games/daily-marches/rules/default-retreat';
import { oddsOf } from '../../../../src/games/daily-marches/rules/odds';
import type { Attack, State } from '../../../../src/games/daily-marches/rules/state';
import { FACES } from '../../../../src/games/daily-marches/rules/straggling';
import { flankMarks, flankScene, flankWords } from '../../../../src/games/daily-marches/ui/battle/AttackOdds';
import { battleIn, isBattle } from '../../../../src/games/daily-marches/ui/battle/record';
import { effectWords, termsOf, termWords } from '../../../../src/games/daily-marches/ui/battle/words';
import { namesOf } from '../../../../src/games/daily-marches/ui/names';
import { narrate } from '../../../../src/games/daily-marches/ui/narrate';
import { refereeFor, type Setup } from '../../../../src/games/registry';

import { EARLY, field, fightsOf, hex, play, scenario, unit } from './battlefield';

const [gordon, echols] = [unit('gordon'), unit('echols')];
const names = namesOf(scenario);
const away = (a: number, number: string) => hexDistance(scenario.hexes, a, hex(number));

describe('Gordon’s attack over the bridge', () => {
  const board = field({ gordon: '4317', mcclennan: '4417' });
  const attack: Attack = { attackers: [gordon], target: hex('4417'), kind: 'prepared' };

  test('shows each term with its working, and the chances at +3', () => {
    const odds = oddsOf(scenario, board, attack);
    expect(odds.terms.map((term) => [termWords(scenario, attack, odds, term), term.value])).toEqual([
      ['Odds 7 to 3', 1],
      ['Tactics 4 to 1', 3],
      ['Prepared attack', 1],
      ['Over a river', -2],
    ]);
    const { wins, routs } = chancesOf(scenario, board, attack);
    expect([wins * 36, routs * 36].map(Math.round)).toEqual([26, 15]);
  });

  test('is one battle, with the rout and the advance that followed', () => {
    const fought = play(
      board,
      [{ type: 'march', unit: gordon }, 4],
      [{ type: 'attack', unit: gordon, path: [hex('4317')], target: hex('4417') }, 4, 3],
    );
    const rest = play(
      fought.state,
      [defaultRetreat(scenario, fought.state)!],
      [{ type: 'advance', units: [gordon] }],
    );
    const log = [...fought.events, ...rest.events];
    const { opened, after } = battleIn(log, log.find(isBattle))!;
    expect(after.map(({ type }) => type)).toEqual(['retreated', 'advanced']);
    expect(narrate(scenario, [opened])[0].text).toBe(
      `Gordon attacked McClennan at ${names.place(hex('4417'))}, and routed them.`,
    );
    expect(opened.type === 'combat' && effectWords(opened.effects.union, 3)).toEqual([
      'Routed, demoralised',
      'Disorganised',
      'Fatigue +3',
    ]);
  });
});

test.each([
  [1, 'Odds 5 to 4½ (3 × 1½ works)'],
  [3, 'Odds 5 to 6 (3 × 2 works)'],
])('the odds come first even when they are even, with works of step %d', (works, words) => {
  const attack: Attack = { attackers: [echols], target: hex('4417'), kind: 'normal' };
  const odds = oddsOf(scenario, field({ echols: '4317', mcclennan: ['4417', { works }] }), attack);
  expect(termWords(scenario, attack, odds, termsOf(odds)[0])).toBe(words);
});

test('an empty fort is not said to have works', () => {
  const { scenario: city } = refereeFor(findCampaign('fort-stevens-1864') as Setup<MarchTypes>);
  const [board, target] = [openingState(city), hexNumbered(city.hexes, '1130')];
  const attacker = city.units.findIndex(({ id }) => id === 'echols');
  const units = board.units.with(attacker, { ...board.units[attacker], hex: target - 1 });
  const attack: Attack = { attackers: [attacker], target, kind: 'normal' };
  const odds = oddsOf(city, { ...board, units }, attack);
  expect(termWords(city, attack, odds, termsOf(odds)[0])).toMatch(/ to 1 \(the empty fort\)$/);
});

/** The share of all the rolls of three dice on which the rules drive the defender out, and their mean losses. */
function rolledOut(state: State, action: Action) {
  const combats = FACES.flatMap((a) =>
    FACES.flatMap((b) =>
      FACES.flatMap((c) => {
        const fails = action.type === 'assault' && a > 4;
        return play(state, fails ? [action, a] : [action, a, b, c]).events.filter(
          (event) => event.type === 'combat',
        );
      }),
    ),
  );
  return {
    wins: combats.filter(({ effects }) => effects.union.falls).length / 216,
    attackerLoss: combats.reduce((lost, { effects }) => lost + effects.confederate.lost, 0) / 216,
  };
}

describe('the chances are those of the rules, over every roll', () => {
  const target = hex('4819');

  test('of an assault, which may not go in or go in short', () => {
    const board = field({ gordon: '4719', echols: '4719', ricketts: ['4819', { manpower: 9 }] });
    const units = [gordon, echols];
    const chances = chancesOf(scenario, board, { attackers: units, target, kind: 'assault', leader: EARLY });
    const { wins, attackerLoss } = rolledOut(board, { type: 'assault', leader: EARLY, units, target });
    expect(chances).toMatchObject({
      goesIn: 4 / 6,
      whole: 3 / 6,
      wins: expect.closeTo(wins),
      attackerLoss: expect.closeTo(attackerLoss),
    });
  });

  test('of a grand assault', () => {
    const { state } = play(
      field({ gordon: '4719', echols: '4818', rodes: '4720', ricketts: ['4819', { manpower: 9 }] }),
      [{ type: 'assault', leader: EARLY, units: [gordon], target }, 1],
    );
    const hexes = [hex('4720'), hex('4818')];
    const { wins, joins } = grandChancesOf(scenario, state, state.attack!, hexes);
    expect(joins).toEqual([4 / 6, 3 / 6]);
    expect(wins).toBeCloseTo(rolledOut(state, { type: 'grand-assault', hexes }).wins, 9);
    expect(wins).toBeGreaterThan(chancesOf(scenario, state, state.attack!).wins);
  });
});

describe('the flank', () => {
  const attack: Attack = { attackers: [gordon], target: hex('4819'), kind: 'normal' };
  const alone = field({ gordon: '4719', ricketts: '4819' });

  test('marks the six hexes, and says what it takes', () => {
    const odds = oddsOf(scenario, alone, attack);
    expect(
      flankMarks(odds)
        .filter(({ kind }) => kind === 'covered')
        .map(({ area }) => area)
        .sort(),
    ).toEqual(['4719', '4720', '4818'].map(hex).sort());
    expect(flankMarks(odds)).toHaveLength(6);
    expect(flankWords(scenario, alone, attack, odds)).toBe('No flank: 3 of 6 hexes covered, and it takes 5.');
  });

  test('names a move that gives what it promises', () => {
    const board = field({ gordon: '4719', echols: '4719', ricketts: '4819' });
    const move = flankMove(scenario, board, attack)!;
    const units = board.units.with(echols, { ...board.units[echols], hex: move.hex });
    const { marks, focus } = flankScene(scenario, board, attack, []);
    expect(marks.filter(({ text }) => text)).toMatchObject([{ area: move.hex, text: `+${move.value}` }]);
    expect(focus).toContain(move.hex);
    expect(move).toMatchObject({ unit: echols, hex: hex('4920') });
    expect(oddsOf(scenario, { ...board, units }, attack).terms).toContainEqual({
      kind: 'flank',
      value: move.value,
    });
  });
});

test('cavalry is told what it faces, and what retiring costs the marcher', () => {
  const asked = (action: Action) =>
    play(field({ gordon: '4620', '8th-illinois': '4819' }), [{ type: 'march', unit: gordon }, 6], [action])
      .state;
  const path = [hex('4620'), hex('4720')];
  const attacked = asked({ type: 'attack', unit: gordon, path, target: hex('4819') });
  expect(threatTo(scenario, attacked, hex('4819'))).toMatchObject({
    declared: true,
    attack: { kind: 'prepared' },
    delay: { least: 0, most: 2 },
  });
  expect(threatTo(scenario, asked({ type: 'move', unit: gordon, path }), hex('4819'))).toMatchObject({
    declared: false,
    attack: { kind: 'normal' },
  });
});

describe('the default retreat', () => {
  const endOf = (places: Record<string, string>, on = scenario) => {
    const board: State = {
      ...field(places),
      step: 'retreat',
      retreat: { hex: hex(places.mcclennan), kind: 'retreat' },
    };
    return lastOf(defaultRetreat(on, board)!.path);
  };

  test('keeps away from the enemy, and to the pike that the Union scores for', () => {
    const end = endOf({ gordon: '4317', mcclennan: '4417' });
    expect(away(end, '4317')).toBeGreaterThanOrEqual(3);
    expect(scenario.scoring[1].goal!.hexes).toContain(end);
    expect(scenario.hexes.sides.slice(end * 6, end * 6 + 6).some(({ road }) => road)).toBe(true);
  });

  test('goes towards friends where there is nothing to score', () => {
    const idle = { ...scenario, scoring: [] };
    const [north, south] = ['4913', '4923'].map((tyler) =>
      endOf({ gordon: '4718', mcclennan: '4818', tyler }, idle),
    );
    expect(away(north, '4913')).toBeLessThan(away(south, '4913'));
    expect(away(south, '4923')).toBeLessThan(away(north, '4923'));
  });

  test('is always allowed, and there is none when nobody is asked', () => {
    const referee = refereeFor(findCampaign('fort-stevens-1864') as Setup<MarchTypes>);
    const views = fightsOf(referee, 4).map(({ before }) => before.view);
    const asked = views.filter(({ step }) => step === 'retreat');
    expect(asked.length).toBeGreaterThan(5);
    for (const view of asked)
      expect(
        referee.rules.refusal(referee.scenario, view, defaultRetreat(referee.scenario, view)!),
      ).toBeNull();
    expect(defaultRetreat(referee.scenario, views[0])).toBeNull();
  });
});
