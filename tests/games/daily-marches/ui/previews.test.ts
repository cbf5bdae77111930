import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { lastOf } from '../../../../src/engine/lists';
import type { MarchTypes } from '../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../src/games/daily-marches/rules/actions';
import { openingState } from '../../../../src/games/daily-marches/rules/apply';
import { marcherActions } from '../../../../src/games/daily-marches/rules/decision';
import { view } from '../../../../src/games/daily-marches/rules/hiding';
import {
  attacksFrom,
  canBeUndone,
  effectsOf,
  forcedChances,
  pointsRolled,
  reachChances,
  whyUnreached,
} from '../../../../src/games/daily-marches/rules/previews';
import { commandsAt, endedByPass, readyUnits } from '../../../../src/games/daily-marches/rules/ready';
import { reach } from '../../../../src/games/daily-marches/rules/routes';
import type { State } from '../../../../src/games/daily-marches/rules/state';
import { FACES } from '../../../../src/games/daily-marches/rules/straggling';
import { scoreOf } from '../../../../src/games/daily-marches/rules/victory';
import { faceOf, stacksOf } from '../../../../src/games/daily-marches/ui/stacks';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { EARLY, field, hex, play, scenario, unit } from './battlefield';

const [gordon, echols, rodes, mccausland] = ['gordon', 'echols', 'rodes', 'mccausland'].map(unit);
const scenarioOf = (id: string) => refereeFor(findCampaign(id) as Setup<MarchTypes>).scenario;
const lead = (...units: number[]): Action => ({ type: 'lead', leader: EARLY, units });
const marcherIn = (state: State) => state.march!.marchers[0];
const stopAt = (state: State, number: string) =>
  reach(scenario, state, marcherIn(state)).find((stop) => stop.hex === hex(number))!;

/** The share of these positions in which the rules offer the first marcher a move to each hex, or an attack on it. */
function sharesIn(states: State[]) {
  const times = new Map<number, number>();
  for (const state of states) {
    const goals = marcherActions(scenario, state, marcherIn(state)).flatMap((action) =>
      action.type === 'attack'
        ? action.target
        : action.type === 'move' && action.path.length > 1
          ? lastOf(action.path)
          : [],
    );
    for (const goal of new Set(goals)) times.set(goal, (times.get(goal) ?? 0) + 1);
  }
  return new Map([...times].map(([goal, count]) => [goal, count / states.length]));
}

describe('the chance to reach a hex', () => {
  const board = field({ gordon: '4114', echols: '4214', mccausland: '4016', mcclennan: '4417' });

  test('is how often the rules offer it, over the six rolls of led infantry', () => {
    const chances = reachChances(scenario, board, gordon, [gordon, echols], EARLY);
    expect(pointsRolled(scenario, board, [gordon, echols], EARLY)).toEqual([3, 4, 5, 6, 7, 8]);
    expect(chances).toEqual(sharesIn(FACES.map((die) => play(board, [lead(gordon, echols), die]).state)));
    expect(chances.get(hex('4417'))).toBeGreaterThan(0);
    expect(new Set(chances.values()).size).toBe(6);
  });

  test('and over the 36 of cavalry', () => {
    const rolled = FACES.flatMap((a) =>
      FACES.map((b) => play(board, [{ type: 'march', unit: mccausland }, a, b]).state),
    );
    expect(reachChances(scenario, board, mccausland, [mccausland], null)).toEqual(sharesIn(rolled));
  });

  test('by a forced march leaves out what is in reach already, and is nothing once it has been forced', () => {
    const { state } = play(board, [lead(gordon), 1]);
    const forced = FACES.map((die) => play(state, [{ type: 'force', unit: gordon }, die, 1]).state);
    const sure = sharesIn([state]);
    const further = [...sharesIn(forced)].filter(([goal]) => !sure.has(goal));
    expect(further.length).toBeGreaterThan(20);
    expect(forcedChances(scenario, state, marcherIn(state))).toEqual(new Map(further));
    expect(forcedChances(scenario, forced[0], marcherIn(forced[0])).size).toBe(0);
  });
});

describe('on the march', () => {
  test('the best attack comes first', () => {
    const { state } = play(field({ gordon: '4114', mcclennan: '4117' }), [lead(gordon), 6]);
    const attacks = attacksFrom(scenario, state, marcherIn(state), reach(scenario, state, marcherIn(state)));
    const modifiers = attacks.map(({ odds }) => odds.modifier);
    expect(new Set(modifiers).size).toBeGreaterThan(1);
    expect(modifiers[0]).toBe(Math.max(...modifiers));
  });

  test('every warning, and the points that a move is worth, come true', () => {
    const { state } = play(field({ gordon: ['4318', { works: 1 }], echols: '3613', tyler: '4218' }), [
      lead(gordon),
      6,
    ]);
    const seen = reach(scenario, state, marcherIn(state)).flatMap((stop) => {
      const move = marcherActions(scenario, state, marcherIn(state)).find(
        (action) => action.type === 'move' && lastOf(action.path) === stop.hex,
      )!;
      const after = play(state, [move]).state;
      const effects = effectsOf(scenario, state, marcherIn(state), stop);
      expect(effects).toEqual({
        disorganises: after.units[gordon].disorganised,
        leavesWorks: after.units[gordon].works === 0,
        dropsPontoon: false,
        points: scoreOf(scenario, after) - scoreOf(scenario, state),
      });
      return Object.entries(effects).flatMap(([name, value]) => (value ? name : []));
    });
    expect(new Set(seen)).toEqual(new Set(['disorganises', 'leavesWorks', 'points']));
  });

  test('only a move that leaves others to march, and meets nobody, can be undone', () => {
    const board = field({ gordon: '4216', echols: '4215', mcclennan: '4417' });
    const [both, alone] = [lead(gordon, echols), lead(gordon)].map(
      (action) => play(board, [action, 6]).state,
    );
    expect(canBeUndone(scenario, both, stopAt(both, '4116'))).toBe(true);
    expect(canBeUndone(scenario, both, stopAt(both, '4317'))).toBe(false);
    expect(canBeUndone(scenario, alone, stopAt(alone, '4116'))).toBe(false);
  });

  test('a hex out of reach has a reason', () => {
    const why = (fatigue: number, number: string) => {
      const board = field({ gordon: ['4317', { fatigue }], echols: '3613', mcclennan: '4417' });
      const { state } = play(board, [{ type: 'march', unit: gordon }, 1]);
      return whyUnreached(scenario, state, marcherIn(state), hex(number));
    };
    expect(why(0, '3714')).toBe('too-far');
    expect(why(4, '4417')).toBe('cannot-attack');
    const { ground, around, sides } = scenario.hexes;
    const peak = ground.findIndex(
      (kind, at) =>
        kind === 'mountain' &&
        sides.slice(6 * at, 6 * at + 6).every(({ road }) => !road) &&
        around.slice(6 * at, 6 * at + 6).some((next) => ground[next] === 'open'),
    );
    expect(why(0, scenario.map.areas[peak].id)).toBe('impassable');
  });
});

describe('with the initiative', () => {
  const board = field({ gordon: '3714', echols: '3613', ramseur: '3814', rodes: '3618', mccausland: '3714' });

  test('the leader with most units comes first, and only those whom nobody leads march alone', () => {
    const offered = (number: string) =>
      commandsAt(scenario, board, hex(number)).map(({ leader, units }) => [
        leader === null ? 'alone' : scenario.leaders[leader].id,
        units.length,
      ]);
    expect(offered('3714')).toEqual([
      ['early', 3],
      ['breckinridge', 2],
      ['alone', 1],
    ]);
    expect(offered('3814')).toEqual([['early', 3]]);
    expect(commandsAt(scenario, board, hex('3618'))).toEqual([{ leader: null, units: [rodes] }]);
  });

  test('a grand division, which may not attack, is offered after the corps', () => {
    const winter = scenarioOf('rappahannock-1862');
    const start: State = {
      ...openingState(winter),
      step: 'initiative',
      initiative: { winner: 'union', count: 9, passed: false },
    };
    const hancock = winter.units.find(({ id }) => id === 'hancock')!;
    const kinds = commandsAt(winter, start, hancock.hex).map(
      ({ leader }) => winter.leaders[leader ?? -1]?.kind,
    );
    expect([kinds[0], kinds.at(-1)]).toEqual(['corps', 'grand-division']);
  });

  test('a pass is known to end the game, the day or nothing', () => {
    const union: State = { ...board, active: 'union' };
    const second = { ...union, initiative: { ...union.initiative, passed: true } };
    expect([board, union, second].map((each) => endedByPass(scenario, each))).toEqual(['game', null, 'game']);
    expect(endedByPass(scenarioOf('staunton-1864'), second)).toBe('day');
  });

  test('a stack shows its total and its worst state, and is spent only when all of it is', () => {
    const tired = field({ gordon: '3714', echols: ['3714', { fatigue: 4, disorganised: true }] });
    expect(readyUnits(scenario, tired)).toEqual([gordon]);
    expect(faceOf(scenario, tired, [gordon, echols])).toMatchObject({
      name: 'Gordon',
      units: 2,
      strength: 11,
      fatigue: 4,
      disorganised: true,
      led: true,
      spent: false,
    });
    expect(faceOf(scenario, tired, [echols])).toMatchObject({ spent: true, led: false });
  });
});

test('hidden units are on their owner’s map, and on nobody else’s', () => {
  const valley = scenarioOf('staunton-1864');
  const { hexes } = valley.deployment!.ready[0];
  const state = { ...openingState(valley), hiddenAt: hexes };
  const seenBy = (viewer: 'union' | 'confederate' | 'table') =>
    stacksOf({ scenario: valley, view: view(valley, state, viewer), finalViews: null })
      .filter(({ side }) => side === 'confederate')
      .map(({ area }) => area);
  expect(new Set(seenBy('confederate'))).toEqual(new Set(hexes));
  expect([...seenBy('union'), ...seenBy('table')]).toEqual([]);
});
