// Dawn, the initiative, passing and the end of the day.
import { at } from '../../../engine/lists';
import type { Result } from '../../../engine/result';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import { destroyReachedPontoons } from './bridges';
import { type Game, tell } from './game';
import { night } from './night';
import type { Scenario } from './scenario';
import type { Board } from './state';
import { canMarch } from './units';
import { resultOf, scoreOf } from './victory';

/** The Confederate wins a tie. */
export const INITIATIVE_CHANCE = { union: 15 / 36, confederate: 21 / 36 };

export function canAct(scenario: Scenario, board: Board, side: Side): boolean {
  return (
    scenario.unitsOf[side].some((unit) => canMarch(scenario, board, unit) || board.hidden.includes(unit)) ||
    scenario.special.orders.some(
      (each) => each.kind === 'action' && each.offered(scenario, board, side).length,
    )
  );
}

const willAct = ({ scenario, state }: Game, side: Side) =>
  !state.resting[side] && canAct(scenario, state, side);

export const endsOnPass = ({ special }: Scenario, side: Side) => special.endsOnPassOf === side;

export function finish(game: Game, result: Result): void {
  Object.assign(game.state, { step: 'over', result, march: null, attack: null, retreat: null });
  tell(game, { type: 'ended', side: null, result });
}

const count = (game: Game) => finish(game, resultOf(game.scenario, scoreOf(game.scenario, game.state)));

export function dawn(game: Game): void {
  const { scenario, state } = game;
  state.resting = bySide(() => false);
  state.transferable = [...scenario.leaders.keys()];
  for (const hook of scenario.special.dawn) hook(game);
  tell(game, { type: 'dawn', side: null, turn: state.turn, weather: at(state.weather, state.turn - 1) });
  nextInitiative(game);
}

/** The last day is scored as it ends, with no night. */
function endDay(game: Game): void {
  if (game.state.turn === game.scenario.campaign.turns) return count(game);
  night(game);
  game.state.turn += 1;
  dawn(game);
}

/** What follows from where the units stand, once one of them has ended its march or its combat. */
export function settle(game: Game): void {
  destroyReachedPontoons(game);
  for (const hook of game.scenario.special.afterAction) hook(game);
}

export function nextInitiative(game: Game): void {
  const { scenario, state } = game;
  state.march = state.attack = state.retreat = null;
  state.breach = false;
  settle(game);
  const able = bySide((side) => willAct(game, side));
  const { endsOnPassOf, initiative } = scenario.special;
  if (endsOnPassOf && !able[endsOnPassOf]) return count(game);
  if (!able.union && !able.confederate) return endDay(game);

  let given: Side | undefined;
  for (const hook of initiative) given ??= hook(game);
  const passed = !able.union || !able.confederate;
  if (passed) given = able.union ? 'union' : 'confederate';
  const dice = given ? null : bySide(() => game.dice.roll());
  const winner = given ?? (dice && dice.union > dice.confederate ? 'union' : 'confederate');
  state.step = 'initiative';
  state.active = winner;
  state.initiative = { winner, count: state.initiative.count + 1, passed };
  tell(game, { type: 'initiative', side: winner, dice });
}

/** A side that rests goes on passing until the enemy attacks it, enters its zone or takes an objective. */
export function pass(game: Game, resting: boolean): void {
  const { scenario, state } = game;
  const side = state.active;
  tell(game, { type: 'passed', side, resting });
  if (endsOnPass(scenario, side)) return count(game);
  if (state.initiative.passed) return endDay(game);
  if (resting) state.resting = { ...state.resting, [side]: true };
  state.active = enemyOf(side);
  state.initiative = { ...state.initiative, passed: true };
}
