import type { Dice } from '../../../engine/dice';
import type { Result } from '../../../engine/result';
import { enemyOf } from '../../../engine/side';
import type { Action } from './actions';
import { advance, endBattle, beginAftermath, retreat } from './aftermath';
import { appoint } from './armies';
import { cancelBattle, commit, continueBattle, removeUnit, rollFortune, sidesOf, takeHits } from './battle';
import { lay, raid, sack } from './cards';
import { copyBoard } from './copy-state';
import { promote, upgrade } from './experience';
import { ask, editAccount, type Game } from './game';
import { removeDepot } from './ground';
import { discard, discardAll, move, send } from './movement';
import { assign, garrison, raise, recall, reinforce } from './reinforcements';
import type { Scenario } from './scenario';
import { sortieRule } from './sorties';
import { buildDepot, buildRedoubt, placeMarker } from './spending';
import type { State } from './state';
import * as turn from './turn';
import { endGame } from './victory';

export function end(scenario: Scenario, before: State, result: Result, dice: Dice) {
  const board = { ...before.board, consulting: false };
  const secrets = { ...before.secrets };
  const game: Game = { scenario, board, secrets, dice, events: [] };
  cancelBattle(game);
  endGame(game, result, 'resignation');
  return { state: { board, secrets }, events: game.events };
}

export function apply(scenario: Scenario, { board, secrets }: State, action: Action, dice: Dice) {
  const { union, confederate } = secrets;
  return applyInPlace(scenario, { board: copyBoard(board), secrets: { union, confederate } }, action, dice);
}

export function applyInPlace(scenario: Scenario, state: State, action: Action, dice: Dice) {
  const { board, secrets } = state;
  if (board.battle?.over) board.battle = null;
  board.consulting = action.type === 'consult' || (board.consulting && action.type === 'appoint');
  const game: Game = { scenario, board, secrets, dice, events: [] };
  carryOut(game, action);
  if (board.battle?.over) turn.nextActivation(game, sidesOf(board)[1]);
  return { state, events: game.events };
}

function carryOut(game: Game, action: Action): void {
  const side = game.board.active;
  const other = enemyOf(side);
  switch (action.type) {
    case 'lay':
      lay(game, action.card);
      return turn.afterCard(game);
    case 'raid':
      raid(game, action.area);
      return turn.afterCardChoice(game);
    case 'sack':
      sack(game, action.army);
      return turn.afterCardChoice(game);
    case 'redoubt':
      buildRedoubt(game, action.area);
      return turn.nextRedoubt(game, other);
    case 'depot':
      buildDepot(game, action.area);
      return turn.nextDepot(game, other);
    case 'remove-depot':
      removeDepot(game, side, action.area, false);
      return turn.nextRemoval(game, side);
    case 'marker':
      placeMarker(game, action.army);
      return turn.nextMarker(game, other);
    case 'pass-rest':
      editAccount(game, side).passedRest = true;
      return pass(game);
    case 'pass':
      return pass(game);
    case 'consult':
    case 'end-consult':
      return;
    case 'appoint':
      return appoint(game, action.army, action.commander);
    case 'move':
      if (!move(game, action)) turn.nextActivation(game, other);
      return;
    case 'send':
      send(game, action);
      return turn.nextActivation(game, other);
    case 'discard':
      discard(game, action.army);
      return turn.nextActivation(game, other);
    case 'discard-all':
      discardAll(game, side);
      return turn.nextActivation(game, other);
    case 'commit':
      return commit(game, action);
    case 'roll':
      rollFortune(game);
      return fight(game);
    case 'remove-unit':
      removeUnit(game, action.unit);
      return fight(game);
    case 'take-hits':
      takeHits(game, side, action.struck);
      return fight(game);
    case 'retreat':
      return retreat(game, action.path);
    case 'advance':
      return advance(game);
    case 'upgrade':
      upgrade(game, action.units);
      return turn.afterUpgrades(game, side);
    case 'promote':
      promote(game, action.commanders);
      return ask(game, side, 'reinforcements');
    case 'reinforce':
      return reinforce(game, action.units);
    case 'assign':
      return assign(game, action);
    case 'raise':
      return raise(game, action);
    case 'garrison':
      return garrison(game, action.army, action.unit);
    case 'recall':
      return recall(game, action.army);
    default:
      sortieRule(game.scenario, action).carryOut(game, action);
      return turn.nextActivation(game, other);
  }
}

function fight(game: Game): void {
  if (continueBattle(game)) beginAftermath(game);
}

const AFTER_A_PASS = {
  redoubts: turn.nextRedoubt,
  depots: turn.nextDepot,
  removal: turn.nextRemoval,
  markers: turn.nextMarker,
};

function pass(game: Game): void {
  const { step, active: side } = game.board;
  switch (step) {
    case 'redoubts':
    case 'depots':
    case 'removal':
    case 'markers':
      editAccount(game, side).passed = true;
      return AFTER_A_PASS[step](game, enemyOf(side));
    case 'advance':
      return endBattle(game);
    case 'reinforcements':
      return turn.afterReinforcements(game, side);
    case 'garrisons':
      return turn.afterGarrisons(game, side);
    default:
      throw new Error(`Nobody can pass at the ${step} step.`);
  }
}
