import { bySide, enemyOf, ofSide, type Side, SIDES } from '../../../engine/side';
import { askPending, draw, laysFirst, playCards, settleVictoryCards } from './cards';
import { depotsOf } from './depots';
import { promotionsDue, upgradesDue } from './experience';
import { ask, editAccount, type Game, tell } from './game';
import { kentuckyJoins } from './ground';
import { discardAll } from './movement';
import { arrive } from './reinforcements';
import {
  canPayDepots,
  canPlaceMarker,
  markersOf,
  payDepots,
  canBuildRedoubt,
  rollResources,
} from './spending';
import { type Board, freshAccount, sleighsOf } from './state';
import { checkSupply } from './supply';
import { checkVictory, revertCities } from './victory';
import { canAffordAnything } from './travel-costs';

const KENTUCKY_MUST_CHOOSE = 5;
/** The faces of its die that go to the Union, beyond an even share. */
const KENTUCKY_LEAN = 1;

/** The side with more of something. A tie goes to the Union. */
const ahead = (measure: (side: Side) => number): Side =>
  measure('confederate') > measure('union') ? 'confederate' : 'union';
const richer = ({ accounts }: Board) => ahead((side) => ofSide(accounts, side).total);
const poorer = ({ accounts }: Board) => ahead((side) => -ofSide(accounts, side).total);

export function beginTurn(game: Game): void {
  const { board } = game;
  board.phase = 'events';
  board.accounts = bySide(freshAccount);
  board.laid = [];
  board.effects = [];
  board.raided = [];
  tell(game, { type: 'turn-began', side: null, turn: board.turn });
  if (board.turn > 1 && board.control.includes(null)) rollKentucky(game);
  for (const rule of game.scenario.special) rule.turnBegins?.(game);
  const first = laysFirst(board.turn);
  draw(game, first);
  draw(game, enemyOf(first));
  ask(game, first, 'card');
}

function rollKentucky(game: Game): void {
  const die = game.dice.roll();
  const lean =
    game.scenario.special.find((rule) => rule.kentuckyLean !== undefined)?.kentuckyLean ?? KENTUCKY_LEAN;
  const [union, confederate] = game.board.turn >= KENTUCKY_MUST_CHOOSE ? [3 + lean, 4 + lean] : [1 + lean, 6];
  if (die <= union) kentuckyJoins(game, 'union', die, false);
  else if (die >= confederate) kentuckyJoins(game, 'confederate', die, false);
  else tell(game, { type: 'kentucky', side: null, die, joined: null, invaded: false });
}

export function afterCard(game: Game): void {
  const { board } = game;
  if (board.laid.length < 2) return ask(game, enemyOf(board.active), 'card');
  playCards(game);
  afterCardChoice(game);
}

/** A card asks for its choices when it is laid, or when the armies have stopped. */
export function afterCardChoice(game: Game): void {
  const { board, scenario } = game;
  if (askPending(game)) return;
  if (board.phase === 'events') {
    for (const side of SIDES) rollResources(game, side);
    board.phase = 'redoubts';
    return nextRedoubt(game, poorer(board));
  }
  if (board.turn === scenario.lastTurn) return endTurn(game);
  board.phase = 'reinforcements';
  // Whoever lays the next card first goes second here, and does both while he holds the device.
  beginReinforcements(game, enemyOf(laysFirst(board.turn + 1)));
}

/** Asks `side`, or the other if he is out. When both are, the passes are cleared for the next phase. */
function alternate(game: Game, side: Side, step: Board['step'], canAct: (side: Side) => boolean): boolean {
  const { accounts } = game.board;
  const other = enemyOf(side);
  const next =
    !ofSide(accounts, side).passed && canAct(side)
      ? side
      : !ofSide(accounts, other).passed && canAct(other) && other;
  if (next) ask(game, next, step);
  else for (const each of SIDES) if (ofSide(accounts, each).passed) editAccount(game, each).passed = false;
  return !!next;
}

const builds = ({ accounts }: Board, side: Side) => !ofSide(accounts, side).passedRest;

export function nextRedoubt(game: Game, side: Side): void {
  const { scenario, board } = game;
  const canAct = (each: Side) => builds(board, each) && canBuildRedoubt(scenario, board, each);
  if (alternate(game, side, 'redoubts', canAct)) return;
  board.phase = 'depots';
  nextDepot(game, richer(board));
}

export function nextDepot(game: Game, side: Side): void {
  if (!alternate(game, side, 'depots', (each) => builds(game.board, each)))
    nextRemoval(game, richer(game.board));
}

/** Each player makes all his removals together. One who cannot pay is asked even if he has passed the rest. */
export function nextRemoval(game: Game, side: Side): void {
  const { scenario, board } = game;
  const canAct = (each: Side) =>
    builds(board, each) ? depotsOf(board, each).length > 0 : !canPayDepots(scenario, board, each);
  if (alternate(game, side, 'removal', canAct)) return;
  for (const each of SIDES) payDepots(game, each);
  checkSupply(game);
  board.phase = 'movement';
  nextMarker(game, richer(board));
}

export function nextMarker(game: Game, side: Side): void {
  const { board } = game;
  if (alternate(game, side, 'markers', (each) => canPlaceMarker(board, each))) return;
  nextActivation(
    game,
    ahead((each) => ofSide(board.accounts, each).markers),
  );
}

export function nextActivation(game: Game, side: Side): void {
  const { board } = game;
  for (const each of [side, enemyOf(side)]) {
    if (markersOf(board, each) === 0) continue;
    if (canAffordAnything(board, each)) return ask(game, each, 'activation');
    discardAll(game, each);
  }
  settleVictoryCards(game);
  afterCardChoice(game);
}

function beginReinforcements(game: Game, side: Side): void {
  arrive(game, side);
  if (upgradesDue(game.scenario, game.board, side) > 0) ask(game, side, 'upgrades');
  else afterUpgrades(game, side);
}

export function afterUpgrades(game: Game, side: Side): void {
  ask(game, side, promotionsDue(game.scenario, game.board, side) > 0 ? 'promotions' : 'reinforcements');
}

export function afterReinforcements(game: Game, side: Side): void {
  const { scenario, board } = game;
  if (sleighsOf(board, side).some(({ area }) => scenario.cities.has(area))) ask(game, side, 'garrisons');
  else afterGarrisons(game, side);
}

export function afterGarrisons(game: Game, side: Side): void {
  if (side === laysFirst(game.board.turn + 1)) endTurn(game);
  else beginReinforcements(game, enemyOf(side));
}

function endTurn(game: Game): void {
  revertCities(game);
  for (const rule of game.scenario.special) rule.turnEnds?.(game);
  checkVictory(game);
  if (game.board.result) return;
  game.board.turn += 1;
  beginTurn(game);
}
