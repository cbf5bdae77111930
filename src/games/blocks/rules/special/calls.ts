// Blocks bought with VP. The price is public; the day of arrival, like a raider's, is not.
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import type { ActionOf } from '../actions';
import type { Army } from '../allocations';
import { type Game, tell } from '../game';
import type { Scenario } from '../scenario';
import type { State } from '../state';
import { type Ground, isFriendly } from '../supply';
import { award } from '../victory';
import type { View } from '../view';
import type { Call } from './types';

export function turnCalled({ awards }: Pick<State, 'awards'>, index: number): number | undefined {
  return awards.find((each) => each.source === 'call' && each.index === index)?.turn;
}

/** None is offered when the block could not come in time. */
export function callsOffered({ calls, campaign }: Scenario, view: View): ActionOf<'call'>[] {
  return calls
    .filter(({ side }, index) => side === view.active && turnCalled(view, index) === undefined)
    .filter(({ from = 1, takes = 1 }) => view.turn >= from && view.turn + takes <= campaign.turns)
    .map(({ block }) => ({ type: 'call', block }));
}

export function call(game: Game, { block }: ActionOf<'call'>): void {
  const { scenario, state, dice } = game;
  const index = scenario.calls.findIndex((each) => each.block === block);
  const { side, vp, takes, toEnemy } = at(scenario.calls, index);
  const turns = takes ?? dice.roll();
  const returns = state.turn + turns;
  at(state.blocks, block).returns = returns;
  award(game, { ...(toEnemy ? { side: enemyOf(side), vp } : { side, vp: -vp }), source: 'call', index });
  tell(game, { type: 'called', side, index, die: takes ? null : turns, returns });
}

export function openAreas({ side, areas }: Call, ground: Ground): AreaId[] {
  return areas.filter((area) => isFriendly(ground, side, area));
}

/** The calls whose blocks have had time to come, and are not yet on the map. */
export function answeredCalls({ calls }: Scenario, { own, turn }: Army): Call[] {
  return calls.filter(({ block }) =>
    own.some(({ id, status, returns }) => id === block && status === 'due' && returns > 0 && returns <= turn),
  );
}

/** Where the first block that can come on may do so. */
export function arrivalsOffered(scenario: Scenario, army: Army): ActionOf<'arrive'>[] {
  const next = answeredCalls(scenario, army).find((each) => openAreas(each, army).length > 0);
  return next ? openAreas(next, army).map((area) => ({ type: 'arrive', block: next.block, area })) : [];
}
