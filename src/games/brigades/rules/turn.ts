// A side's half turn: manoeuvre, arrivals, fire and charges.
import type { Dice } from '../../../engine/dice';
import type { Result } from '../../../engine/result';
import { enemyOf } from '../../../engine/side';
import type { Action } from './actions';
import { arrive } from './arrivals';
import { manoeuvreBatteries } from './batteries';
import { charge } from './charges';
import type { Event } from './events';
import { hasHeavyCasualties } from './field';
import { fire } from './fire';
import { type HalfTurn, halfTurnOf, rank, tell } from './half-turn';
import { earnFootholds } from './key-positions';
import { manoeuvre } from './manoeuvre';
import { instructed, settleOrders } from './orders';
import { routesOf } from './routes';
import type { Scenario } from './scenario';
import type { State } from './state';
import { verdictOf } from './victory';

function rankAll(half: HalfTurn): void {
  half.holders.forEach((holder, area) => holder === half.state.side && rank(half, area));
}

/** Returns whether any troops arrived. */
export function moveAll(half: HalfTurn): boolean {
  const routes = routesOf(half, half.state.side);
  manoeuvre(half, routes);
  manoeuvreBatteries(half, routes);
  const arrived = arrive(half, routes);
  rankAll(half);
  return arrived;
}

export function fightAll(half: HalfTurn): void {
  const { side } = half.state;
  fire(half, enemyOf(side));
  fire(half, side);
  charge(half);
}

export function endGame(half: HalfTurn, result: Result): void {
  half.state.result = result;
  tell(half, result.winner, { type: 'result', result });
}

function playHalf(half: HalfTurn): void {
  const { scenario, state } = half;
  const { side, turn } = state;
  const shaken = scenario.commands.map((_, command) => hasHeavyCasualties(half, command));
  const holders = state.keys.map(({ holder }) => holder);
  tell(half, side, { type: 'half-turn' });
  const arrived = moveAll(half);
  const charged = half.chargers.length > 0;
  fightAll(half);
  settleOrders(half);
  scenario.commands.forEach(({ side: own }, command) => {
    if (!shaken[command] && hasHeavyCasualties(half, command))
      tell(half, own, { type: 'heavy-casualties', command });
  });
  earnFootholds(half);
  tell(half, side, { type: 'half-ended' });

  const isKeyLost = state.keys.some(({ holder }, sector) => holder !== holders[sector]);
  if (arrived || charged || half.isAreaLost || isKeyLost)
    state.playsOn = { union: false, confederate: false };
  if (side === scenario.defender && turn === scenario.campaign.turns) return endGame(half, verdictOf(half));
  state.side = enemyOf(side);
  if (side === scenario.defender) state.turn += 1;
}

/** `events` is filled, unless it is null. */
export function play(
  scenario: Scenario,
  before: State,
  action: Action,
  dice: Dice,
  events: Event[] | null,
): State {
  if (action.type !== 'end') return instructed(scenario, before, action);
  let state = action.orders.reduce((so, instruction) => instructed(scenario, so, instruction), before);
  if (action.playOn) state = { ...state, playsOn: { ...state.playsOn, [state.side]: true } };
  do {
    const half = halfTurnOf(scenario, state, dice, events);
    playHalf(half);
    ({ state } = half);
  } while (!state.result && state.playsOn[state.side]);
  return state;
}
