import { afterAll, describe, expect, test, vi } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { drawFrom } from '../../../../src/engine/dice';
import { numberOf, sideBetween } from '../../../../src/engine/hexes';
import type { Moment, Referee } from '../../../../src/engine/referee';
import type { MarchTypes } from '../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../src/games/daily-marches/rules/actions';
import { marcherOf } from '../../../../src/games/daily-marches/rules/activation';
import { chancesOf } from '../../../../src/games/daily-marches/rules/chances';
import {
  attacksFrom,
  mayRetire,
  pointsRolled,
  winsByRoll,
} from '../../../../src/games/daily-marches/rules/previews';
import { reach } from '../../../../src/games/daily-marches/rules/routes';
import { specialOrders } from '../../../../src/games/daily-marches/rules/special-rule';
import type { State } from '../../../../src/games/daily-marches/rules/state';
import { FACES } from '../../../../src/games/daily-marches/rules/straggling';
import { namesOf } from '../../../../src/games/daily-marches/ui/names';
import type { PanelProps, Selection } from '../../../../src/games/daily-marches/ui/panel-props';
import { questionPanel } from '../../../../src/games/daily-marches/ui/panels/step';
import { frontOf, groundOf, stacksOf } from '../../../../src/games/daily-marches/ui/scene';
import { stateWords } from '../../../../src/games/daily-marches/ui/unit-words';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { sample } from '../../../sample';
import { controlsOf, wordsOf } from '../../../ui/kit/player';
import { diceFrom, forMoments } from '../../random-games';
import { boldPlays } from '../rules/support/bold';
import { shipped } from '../rules/support/example';
import { field, hex, play, scenario, unit } from './battlefield';

// The panels' modules look at the window as they load.
vi.hoisted(() => {
  const parts = { matchMedia: () => new EventTarget(), addEventListener() {}, history: {}, location: {} };
  for (const [name, part] of Object.entries(parts)) vi.stubGlobal(name, part);
});
afterAll(() => void vi.unstubAllGlobals());

const refereeOf = (id: string) => refereeFor(findCampaign(id) as Setup<MarchTypes>);
const momentOf = (referee: Referee<MarchTypes>, state: State) =>
  referee.look({ state, dice: diceFrom(1).seed });

/** The panel for a selection, and what its controls and the map have since selected and done. */
function open(referee: Referee<MarchTypes>, moment: Moment<MarchTypes>, selection: Selection = {}) {
  const [selected, done]: [Selection[], Action[]] = [[], []];
  const context = {
    scenario: referee.scenario,
    view: referee.viewOfAsked(moment),
    names: namesOf(referee.scenario),
    choices: moment.decision!.choices,
    latest: [],
    log: [],
    selection,
    select: (next) => void selected.push(next),
    act: (...actions) => void done.push(...actions),
  } as Partial<PanelProps> as PanelProps;
  const panel = questionPanel(context, {} as never, null);
  function pressAll() {
    for (const { act, select, onClick, refusal } of controlsOf(panel)) {
      if (refusal) continue;
      if (act) done.push(...[act].flat());
      else if (select) selected.push(select);
      else onClick?.();
    }
  }
  return { context, panel, selected, done, pressAll };
}

describe.each([
  ['monocacy-1864', ['slow-start']],
  ['staunton-1864', ['quick-bridge']],
  ['fort-stevens-1864', ['reinforcements']],
  ['rappahannock-1862', ['run-of-initiatives', 'boats']],
  ['lincoln-plan-1862', []],
  ['pontoons-1862', ['opening-bridge']],
])('the panels of %s', (id, rules) => {
  const referee = refereeOf(id);
  const { scenario } = referee;
  const plays = boldPlays(referee, scenario.units.length > 20 ? 1 : 3);

  test('give every special order', () => {
    expect(scenario.hooks.flatMap(({ rule, orders }) => (orders ? rule : []))).toEqual(rules);
    const atFord = () => {
      const { state } = plays.findLast(({ before }) => before.view.step === 'initiative')!.before.position;
      const [ford] = scenario.hexes.crossings.filter(
        ({ kind, ends }) => kind === 'ford' && sideBetween(scenario.hexes, ...ends)?.river === 'major',
      );
      const { units } = shipped(id).state;
      return momentOf(referee, {
        ...state,
        active: 'union',
        memo: {},
        bridges: [],
        units: units.with(0, { ...units[0], hex: ford.ends[0] }),
      });
    };
    const moments = id === 'staunton-1864' ? [atFord()] : plays.map(({ before }) => before);
    for (const rule of rules) {
      const offersIn = ({ view }: Moment<MarchTypes>) =>
        view.step === 'initiative'
          ? specialOrders(scenario, view, view.active).filter((each) => each.rule === rule)
          : [];
      const moment = moments.find((each) => offersIn(each).length > 0)!;
      // Every sheet within three taps of the first.
      let selections: Selection[] = [{}];
      const given: Action[] = [];
      for (let taps = 0; taps < 3; taps++)
        selections = selections.flatMap((selection) => {
          const { selected, done, pressAll } = open(referee, moment, selection);
          pressAll();
          given.push(...done);
          return selected;
        });
      for (const order of offersIn(moment)) {
        const action = given.find((each) =>
          [each, ...(each.type === 'lead' ? (each.works ?? []) : [])].some(
            (part) => JSON.stringify(part) === JSON.stringify(order),
          ),
        );
        expect(action, JSON.stringify(order)).toBeDefined();
        expect(referee.act(moment, action!).moment.position.state).not.toEqual(moment.position.state);
      }
    }
  });

  test('can be built after any taps, name only real hexes, and offer only what the rules allow', () => {
    const asking = plays.filter(({ after }) => after.moment.decision);
    forMoments(
      asking,
      ({ view }) => `${view.active} ${view.step}`,
      sample(24, 300),
      (moment, dice) => {
        let selection: Selection = {};
        for (let taps = 0; taps < 10; taps++) {
          const { context, panel, selected, done, pressAll } = open(referee, moment, selection);
          const { marks = [], arrows = [], hatched = [], named = [], focus = [] } = panel.scene ?? {};
          const stacks = stacksOf(context).map(({ area }) => area);
          const hexes = [
            ...[...marks, ...groundOf(context).prizes].map(({ area }) => area),
            ...[arrows.flatMap(({ path }) => path), hatched, named, focus, stacks, frontOf(context)].flat(),
          ];
          expect(hexes.filter((each) => !scenario.map.areas[each])).toEqual([]);
          expect(wordsOf(panel)).not.toMatch(/undefined|NaN|Infinity/);
          pressAll();
          expect(done.filter((action) => referee.rules.refusal(scenario, context.view, action))).toEqual([]);
          for (const area of [
            drawFrom(dice, hexes),
            drawFrom(dice, stacks),
            dice.draw(scenario.map.areas.length),
          ])
            if (panel.onTap) panel.onTap(area);
            else if (context.view.step === 'initiative') selected.push({ area });
          selection = drawFrom(dice, [...selected, selection]);
        }
      },
    );
  });

  test('let no one tap or drag end a march for good', () => {
    const marches = plays.filter(({ after }) => after.moment.view.step === 'march');
    forMoments(
      marches,
      ({ view }) => `${view.march!.marchers.length > 1}`,
      sample(12, 150),
      (moment) => {
        const { panel, done, pressAll } = open(referee, moment);
        pressAll();
        for (const { area } of panel.scene!.marks!) panel.onDrop!(area);
        expect(done.filter((action) => !referee.act(moment, action).undoable)).toEqual([]);
      },
    );
  });
});

describe('before the roll', () => {
  const gordon = unit('gordon');
  const march: Action = { type: 'march', unit: gordon };

  test('a tapped enemy gives the odds that each roll would bring', () => {
    const board = field({ gordon: '4116', mcclennan: '4417' });
    const wins = FACES.flatMap((die) => {
      const { state } = play(board, [march, die]);
      const [marcher] = state.march!.marchers;
      const [way] = attacksFrom(scenario, state, marcher, reach(scenario, state, marcher));
      return way ? chancesOf(scenario, way.board, way.attack).wins : [];
    });
    const rolls = pointsRolled(scenario, board, [gordon], null);
    expect(
      winsByRoll(scenario, board, marcherOf(scenario, board, gordon, 0, null), rolls, hex('4417')),
    ).toEqual(wins);
    expect(new Set(wins).size).toBeGreaterThan(1);

    const referee = refereeOf('monocacy-1864');
    const { panel } = open(referee, momentOf(referee, board), { area: hex('4116'), target: hex('4417') });
    expect(wordsOf(panel)).toMatch(/Gordon.*\d+% +to reach, then +\d+–\d+% +to win/);
    expect(wordsOf(panel)).not.toContain('VP');
    expect(panel.scene!.marks!.find(({ kind }) => kind === 'attack')!.text).toMatch(/^reach \d+%$/);
  });

  test.each([
    ['gordon', 0, true],
    ['gordon', 4, false],
    ['mccausland', 0, false],
  ])(
    'attacked by %s, cavalry at fatigue %i is said to retire only if it is then asked',
    (id, fatigue, retires) => {
      const board = field({ [id]: '4318', '8th-illinois': ['4418', { fatigue }] });
      const [attacker, target] = [unit(id), hex('4418')];
      const { state } = play(
        board,
        [{ type: 'march', unit: attacker }],
        [{ type: 'attack', unit: attacker, path: [hex('4318')], target }],
      );
      expect([
        mayRetire(scenario, board, { attackers: [attacker], target }),
        state.retreat?.kind === 'cavalry',
      ]).toEqual([retires, retires]);
    },
  );
});

test.each([
  ['monocacy-1864', 'union', '3917', '5017'],
  ['lincoln-plan-1862', 'confederate', '2007', '1418'],
  ['rappahannock-1862', 'confederate', '4213', '2712'],
] as const)('%s opens for the %s on the enemy at %s, and not on %s', (id, viewer, enemy, far) => {
  const { scenario, state } = shipped(id);
  const front = frontOf({ scenario, view: { ...state, viewer }, finalViews: null });
  const numbers = front.map((each) => numberOf(scenario.hexes, each));
  expect([numbers.includes(enemy), numbers.includes(far)]).toEqual([true, false]);
});

test('an army that is mostly in one hex opens on that hex, and not on its scouts', () => {
  const { scenario, state } = shipped('fort-stevens-1864');
  const front = frontOf({ scenario, view: { ...state, viewer: 'confederate' }, finalViews: null });
  expect(front.slice(0, 2).map((each) => numberOf(scenario.hexes, each))).toEqual(['0823', '1128']);
});

test('a unit that has yet to arrive is not called tired', () => {
  expect(stateWords(scenario, field({}), unit('gordon'))).not.toContain('tired');
});
