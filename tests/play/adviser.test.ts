import { describe, expect, test } from 'vitest';
import { think } from '../../src/ai/think';
import type { RulesetTypes } from '../../src/engine/ruleset';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { Action } from '../../src/games/blocks/rules/actions';
import type { View } from '../../src/games/blocks/rules/view';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor } from '../../src/games/registry';
import { Match } from '../../src/play/match';
import type { Opponent } from '../../src/play/opponent';
import type { SavedGame } from '../../src/storage/format';
import { GENERALS } from '../ai/generals';
import { example } from '../games/blocks/rules/support/example';
import { endOrders, entrench, march, probe, type Said } from '../games/blocks/rules/support/orders';
import { setupOf, type Sketch } from '../games/blocks/rules/support/sketch';
import { begun, begunFrom, playedOn, withSummary } from '../storage/played';
import { storedGame } from '../storage/stored-game';
import { scripted } from './scripted';
import { board, until } from './solo-game';

async function opened<T extends RulesetTypes>(
  game: SavedGame<T>,
  opponent: Opponent<T>,
  confederate = 'easy',
) {
  const { store } = await storedGame();
  const saved = withSummary(game, { seating: { union: 'person', confederate, watcher: 'table' } });
  await store.put(saved);
  const match = new Match<T>(store, saved, opponent);
  const screens: (typeof match.screen.value)[] = [];
  match.screen.subscribe((screen) => screens.push(screen));
  return { match, screens, stored: () => store.load(game.summary.id) };
}

/** Sets the pace as the screen would, until the player is wanted. */
async function runOn<T extends RulesetTypes>(match: Match<T>) {
  await until(() => {
    const screen = match.screen.value;
    if (screen.kind !== 'board') return true;
    const { interlude, suggestion } = screen;
    if (!interlude && (!suggestion || suggestion.state === 'ready')) return true;
    match.proceed();
    return false;
  });
}

async function takeAll<T extends RulesetTypes>(match: Match<T>) {
  const { view } = board(match);
  await match.takePlan();
  await until(() => match.screen.value.kind !== 'board' || board(match).view !== view);
  await runOn(match);
}

const typesIn = (events: readonly { type: string }[]) => events.map(({ type }) => type);

describe('a plan of block orders', () => {
  /** `orders` gives the Union's. Otherwise each side gives the plainest answer, and fights on. */
  async function advised(sketch: Sketch, orders: (view: View) => Said[], seed = 1) {
    const game = example(sketch);
    const opponent = scripted<BlockTypes>((view): Action[] => {
      if (view.step === 'orders')
        return (view.viewer === 'union' ? orders(view) : [endOrders]).map((said) => said(game));
      if (view.step === 'press-on' || view.step === 'stand') return [{ type: 'fight-on' }];
      return [game.referee.rules.decision(game.scenario, view).choices[0].action];
    });
    const table = await opened(begunFrom(setupOf(sketch), 'sketch', seed), opponent);
    await table.match.suggest();
    return { ...table, opponent, game };
  }
  const QUIET = { union: { camp: 'II 12, V 12' }, confederate: { rear: 'Ewell 12' } };
  const twoMarches = ({ turn }: View) =>
    turn > 1 ? [endOrders] : [march('II', 'ford'), entrench('V'), endOrders];

  test('is taken in one tap, stored action by action, and the next turn comes with its own', async () => {
    const { match, stored } = await advised(QUIET, twoMarches);
    await takeAll(match);
    const { chronicle } = await stored();
    expect(chronicle.filter(({ by }) => by === 'union').map(({ reports }) => reports.union[0].type)).toEqual([
      'moved',
      'entrenched',
      'turn-began',
    ]);
    expect(board(match)).toMatchObject({ view: { turn: 2 }, suggestion: { state: 'ready', sequel: [] } });
  });

  test('can be stopped part of the way, and undone', async () => {
    const { match } = await advised(QUIET, twoMarches);
    await match.takePlan();
    match.pausePlan();
    match.proceed();
    expect(board(match).suggestion).toMatchObject({ state: 'ready', action: { type: 'entrench' } });
    await match.undo();
    expect(board(match).suggestion).toBeNull();
    expect(typesIn(board(match).log)).not.toContain('moved');
  });

  test.each(['dismisses it', 'acts by hand'])(
    'is not followed by another once the player %s',
    async (way) => {
      const { match, game } = await advised(QUIET, twoMarches);
      await match.takeSuggestion();
      if (way === 'dismisses it') match.dismissSuggestion();
      else await match.act(entrench('V')(game));
      expect(board(match)).toMatchObject({ suggestion: null, decision: { side: 'union' } });
    },
  );

  describe('after a discovery', () => {
    const sketch = {
      union: { camp: 'II 12, V 12, VI 12' },
      confederate: { ford: 'Stuart cavalry 3', rear: 'Ewell 12' },
    };
    const first = (view: View) => !view.own.some(({ ordered }) => ordered);

    test('goes on if the rest does not depend on it', async () => {
      const { match } = await advised(sketch, () => [march('II', 'ford'), entrench('V'), endOrders]);
      await match.takePlan();
      expect(typesIn(board(match).latest)).toContain('screened');
      expect(board(match).suggestion).toMatchObject({ state: 'taking', eventful: true });
    });

    test('stops if it does, and offers the new plan', async () => {
      const { match, stored } = await advised(sketch, (view) =>
        first(view) ? [march('II', 'ford'), march('V', 'ford'), endOrders] : [entrench('VI'), endOrders],
      );
      await takeAll(match);
      expect(typesIn(board(match).latest)).toContain('screened');
      expect(board(match).suggestion).toMatchObject({ changed: true, action: { type: 'entrench' } });
      expect((await stored()).head.revision).toBe(1);
    });
  });

  test('looks past a probe, and is thought out again only if the probe finds something', async () => {
    const sketch = { union: { camp: 'II 12, Wilson cavalry 3' }, confederate: { ford: 'Ewell 12' } };
    const orders = ({ own, faces }: View) => {
      if (!own.some(({ probed }) => probed)) return [probe('Wilson', 'ford')];
      return faces.length > 0 ? [entrench('II'), endOrders] : [march('II', 'ford'), endOrders];
    };
    const outcomes = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const { match } = await advised(sketch, orders, seed);
      expect(typesIn(board(match).suggestion.sequel).slice(0, 2)).toEqual(['move', 'end-orders']);
      await match.takePlan();
      await until(() => board(match).suggestion.state !== 'thinking');
      outcomes.add(`${board(match).latest[0].type}: ${board(match).suggestion.state}`);
    }
    expect(outcomes).toEqual(new Set(['probe-failed: taking', 'probed: ready']));
  });

  test('fights its battle out, and shows every round', async () => {
    const sketch = { union: { camp: 'II 6' }, confederate: { ford: 'Ewell 6' } };
    const { match, screens } = await advised(sketch, ({ turn }) =>
      turn > 1 ? [endOrders] : [march('II', 'ford'), endOrders],
    );
    await takeAll(match);
    const rounds = (events) => new Set(events.filter(({ type }) => type === 'round'));
    expect(typesIn(board(match).log)).toContain('battle-ended');
    expect(rounds(board(match).log).size).toBeGreaterThan(1);
    expect(rounds(screens.flatMap(({ latest }) => latest))).toEqual(rounds(board(match).log));
  });
});

describe('a field army plan', () => {
  const start = begun<FieldArmyTypes>('memphis-1862', 'memphis', 2);
  const referee = refereeFor(start.setup);
  const general = {
    ...scripted(),
    think: async (view, level, seed) => think(GENERALS['field-armies'], referee, view, level, seed),
  };
  const at = (step: string) =>
    playedOn(start, ({ view: { board } }) => board.step === step && board.active === 'union', {
      level: 'normal',
    });

  test('joins the works to the markers, and takes them in one tap', async () => {
    const { match } = await opened(at('redoubts'), general);
    await match.suggest();
    expect(typesIn(board(match).suggestion.sequel)).toContain('marker');
    await takeAll(match);
    expect(board(match).log).toContainEqual(
      expect.objectContaining({ type: 'marker-placed', side: 'union' }),
    );
  });

  test('joins the muster to the garrisons', async () => {
    const { match } = await opened(at('reinforcements'), general);
    await match.suggest();
    await takeAll(match);
    expect(board(match).view.board.step).toBe('card');
  });

  test('between two people is never shown on the table, and goes on there with no curtain', async () => {
    const plan = [0, 1, 2].map((army) => ({ type: 'marker', army }) as const);
    const opponent = scripted<FieldArmyTypes>(() => plan, 'field-armies');
    const { match, screens } = await opened(at('markers'), opponent, 'person');
    match.seats.lift();
    await match.suggest();
    match.seats.lift();
    await match.takePlan();
    const since = screens.length - 1;

    // The other player's own choice leaves it standing.
    expect(board(match)).toMatchObject({ askedSeat: 'confederate', suggestion: null });
    await match.act({ type: 'pass' });
    await runOn(match);
    const placed = board(match).log.filter(({ type, side }) => type === 'marker-placed' && side === 'union');
    expect(placed.map(({ army }) => army)).toEqual([0, 1, 2]);
    expect(board(match)).toMatchObject({ askedSeat: 'union', suggestion: null });
    for (const screen of screens.slice(since)) {
      expect(screen).toMatchObject({ kind: 'board', view: { viewer: 'table' } });
      expect(JSON.stringify(screen.suggestion)).not.toContain('marker');
    }
  });
});
