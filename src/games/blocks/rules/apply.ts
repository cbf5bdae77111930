import type { Dice } from '../../../engine/dice';
import { at, lastOf, withItem } from '../../../engine/lists';
import type { Result } from '../../../engine/result';
import { enemyOf } from '../../../engine/side';
import type { Action } from './actions';
import { giveWay, retreatTo } from './aftermath';
import { fightRound, nameMainForce, openBattle } from './battle';
import { probe } from './cavalry';
import { type Game, gameOf } from './game';
import { entrench, move } from './orders';
import { joinNearest, lead, muster } from './pieces';
import { raid } from './raids';
import { react } from './reaction';
import type { Scenario } from './scenario';
import { actionRule, questionAt } from './special-rule';
import { type Battle, type Block, copyBlock, copyState, idleCommand, type State } from './state';
import { endOrders, nextBattle } from './turn';
import { beginUpkeep, replace, returnRaider } from './upkeep';
import { endGame } from './victory';

export function start(scenario: Scenario, dice: Dice) {
  const state: State = {
    turn: 1,
    active: scenario.campaign.first,
    step: 'orders',
    blocks: scenario.units.map(muster),
    leaders: scenario.leaders.map(() => null),
    control: scenario.control,
    command: idleCommand(),
    screened: [],
    origins: [],
    battle: null,
    sightings: scenario.units.map(() => null),
    losses: { union: 0, confederate: 0 },
    disbanded: { union: 0, confederate: 0 },
    awards: [],
    bans: [],
    alarms: [],
    owed: [],
    result: null,
  };
  // Where the leaders start is set-up, not news.
  for (const { id, area } of scenario.leaders) {
    if (area !== null) joinNearest(gameOf(scenario, state, dice), id, area);
  }
  const game = gameOf(scenario, state, dice);
  for (const hook of scenario.hooks.start) hook(game);
  if (questionAt(scenario, 'deployment')?.begin(game)) state.step = 'deployment';
  else beginUpkeep(game, state.active);
  return { state, events: game.events };
}

export function end(scenario: Scenario, before: State, result: Result, dice: Dice) {
  const game = gameOf(scenario, copyState(before), dice);
  endGame(game, result, null);
  return { state: game.state, events: game.events };
}

export const apply = (scenario: Scenario, before: State, action: Action, dice: Dice) =>
  applyInPlace(scenario, copyState(before, blocksFor(before, action)), action, dice);

export function applyInPlace(scenario: Scenario, state: State, action: Action, dice: Dice) {
  const game = gameOf(scenario, state, dice);
  carryOut(game, action);
  // Sudden death can fall in the middle of any step.
  if (state.result) state.step = 'over';
  return { state, events: game.events };
}

/** Copies of the blocks that an action may change. A plain order leaves the rest shared with the state before. */
function blocksFor({ blocks }: State, action: Action): Block[] {
  switch (action.type) {
    case 'move': {
      const from = at(action.path, 0);
      const to = lastOf(action.path);
      return blocks.map((block) => (block.area === from || block.area === to ? copyBlock(block) : block));
    }
    case 'entrench':
    case 'raid':
    case 'lead':
      return withItem(blocks, action.block, copyBlock(at(blocks, action.block)));
    default:
      return blocks.map(copyBlock);
  }
}

function battleOf({ battle }: State): Battle {
  if (!battle) throw new Error('No battle is being fought.');
  return battle;
}

function carryOut(game: Game, action: Action): void {
  const { state } = game;
  switch (action.type) {
    case 'return':
      return returnRaider(game, action);
    case 'replace':
      return replace(game, action.steps);
    case 'move':
      return move(game, action);
    case 'entrench':
      return entrench(game, at(state.blocks, action.block));
    case 'raid':
      return raid(game, at(state.blocks, action.block));
    case 'probe':
      return probe(game, at(state.blocks, action.block), action.area);
    case 'lead':
      return lead(game, action.leader, at(state.blocks, action.block));
    case 'end-orders':
      return endOrders(game);
    case 'react':
      if (react(game, action)) return nextBattle(game);
      state.step = 'reaction-failed';
      return;
    case 'no-reaction':
      return nextBattle(game);
    case 'fight':
      return openBattle(game, action.area);
    case 'main-force':
      return nameMainForce(game, battleOf(state), at(state.blocks, action.block));
    case 'fight-on':
      if (state.step === 'stand') return fightRound(game, battleOf(state));
      state.step = 'stand';
      return;
    case 'withdraw': {
      const side = state.step === 'stand' ? enemyOf(state.active) : state.active;
      return giveWay(game, battleOf(state), side, 'withdrew');
    }
    case 'retreat':
      return retreatTo(game, battleOf(state), action.area);
    default:
      return actionRule(game.scenario, action).apply(game, action);
  }
}
