import type { AreaId } from '../../../engine/map';
import { destroy, takeAttrition } from './armies';
import { sidesOf } from './battle';
import { ask, boxOf, type Game, setBattle, tell } from './game';
import { isDefended } from './ground';
import { mergeIfStacked, travel } from './movement';
import { retreatAlong, retreatsOf } from './retreats';
import { type ArmyId, battleOf, garrisonAt, sideOf, sleighAt, sleighOf } from './state';
import { MOST_UNITS, type Unit } from './units';
import { isSignificant } from './battlefield-value';

/** Once the hits are taken: the loser falls back, and the attacker may advance. */
export function beginAftermath(game: Game): void {
  const { board } = game;
  const { area, way, attacker, defender } = battleOf(board);
  const margin = battleOf(board).margin ?? 0;
  const [attacking, defending] = sidesOf(board);
  const garrison = garrisonAt(board, area);
  if (margin > 0 && garrison !== null) {
    takePrisoners(game, [garrison]);
    board.garrisons = board.garrisons.with(area, null);
    board.losses = { ...board.losses, [defending]: board.losses[defending] + 1 };
    tell(game, { type: 'garrison-surrendered', side: defending, area });
  }
  if (margin > 0 && defender !== null && board.sleighs[defender]) {
    return fallBack(game, defender, isSignificant(margin) ? 2 : 1, []);
  }
  const repulsed =
    margin < 0 && isSignificant(margin) && way === 'foot' && isDefended(board, attacking, area);
  if (repulsed && board.sleighs[attacker]) return fallBack(game, attacker, 1, []);
  offerAdvance(game);
}

function fallBack(game: Game, army: ArmyId, areas: number, behind: readonly AreaId[]): void {
  setBattle(game, { retreat: { army, areas, behind } });
  if (retreatsOf(game.scenario, game.board).length > 0) return ask(game, sideOf(army), 'retreat');
  if (sleighOf(game.board, army).passing) mergeIfStacked(game, army);
  else {
    takePrisoners(game, boxOf(game, army).units);
    destroy(game, army, true);
  }
  offerAdvance(game);
}

function takePrisoners(game: Game, units: readonly Unit[]): void {
  for (const rule of game.scenario.special) rule.surrendered?.(game, units);
}

export function retreat(game: Game, path: readonly AreaId[]): void {
  const { scenario, board } = game;
  const order = battleOf(board).retreat;
  const taken = retreatAlong(scenario, board, path);
  if (!order || !taken) throw new Error('That is no retreat.');
  const { army } = order;
  tell(game, { type: 'retreated', side: sideOf(army), army, path });
  travel(game, army, path.slice(1));
  if (taken.hits > 0) takeAttrition(game, army, taken.hits, 'retreat');

  const sleigh = board.sleighs[army];
  const host = sleigh?.passing && sleighAt(board, sleigh.area);
  if (host && boxOf(game, army).units.length + boxOf(game, host.id).units.length > MOST_UNITS) {
    return fallBack(game, army, 1, [...order.behind, ...path]);
  }
  mergeIfStacked(game, army);
  offerAdvance(game);
}

function offerAdvance(game: Game): void {
  const { board } = game;
  const { area, attacker } = battleOf(board);
  setBattle(game, { retreat: null });
  if (board.sleighs[attacker] && !isDefended(board, sideOf(attacker), area))
    ask(game, sideOf(attacker), 'advance');
  else endBattle(game);
}

export function advance(game: Game): void {
  const { area, attacker } = battleOf(game.board);
  tell(game, { type: 'advanced', side: sideOf(attacker), army: attacker, area });
  travel(game, attacker, [area]);
  endBattle(game);
}

/** A detachment that won no landing goes back into the army that it left. */
export function endBattle(game: Game): void {
  mergeIfStacked(game, battleOf(game.board).attacker);
  for (const rule of game.scenario.special) rule.battleEnded?.(game);
  setBattle(game, { over: true });
}
