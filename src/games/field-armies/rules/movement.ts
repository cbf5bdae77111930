import { at, lastOf, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { ActionOf, Move } from './actions';
import { formArmy, merge, setCommanders, setUnits } from './armies';
import { openBattle } from './battle';
import { boxOf, editSleigh, type Game, setSleigh, spend, tell } from './game';
import { enter, isDefended } from './ground';
import { noteSplit } from './seen-in-boxes';
import { markersOf } from './spending';
import { type ArmyId, type Box, freeSleigh, sleighAt, sleighOf, sleighsOf } from './state';
import { costOf } from './travel-costs';

export const SEND_RP = 1;

export function useMarker(game: Game, army: ArmyId): void {
  editSleigh(game, army).markers -= 1;
}

/** Returns whether it began a battle. */
export function move(game: Game, { army: marked, way, path, detach }: Move): boolean {
  const { scenario, board } = game;
  const { side } = sleighOf(board, marked);
  const goal = lastOf(path);
  const attack = isDefended(board, side, goal);
  const rp = costOf(scenario, board, side, way, path);
  spend(game, side, rp);
  useMarker(game, marked);
  const army = detach ? split(game, marked, detach) : marked;
  tell(game, { type: 'moved', side, army, way, path, rp, attack });

  const afloat = way === 'river' || way === 'sea';
  // An army that attacks by water keeps its place ashore until it has won a landing.
  const route = afloat ? (attack ? [] : [goal]) : path.slice(1, attack ? -1 : undefined);
  if (afloat || route.length > 0) setSleigh(game, army, { markers: 0, redoubt: false });
  travel(game, army, route);
  if (attack) openBattle(game, army, way, at(path, path.length - 2), goal);
  else mergeIfStacked(game, army);
  return attack;
}

function split(game: Game, from: ArmyId, detach: Box): ArmyId {
  const { side, area, supplied } = sleighOf(game.board, from);
  const army = freeSleigh(game.board, side, from);
  if (army === undefined) throw new Error('No sleigh is free.');
  const { units, commanders } = boxOf(game, from);
  formArmy(game, army, area, detach);
  setSleigh(game, army, { supplied, passing: true });
  tell(game, { type: 'split', side, army, from });
  noteSplit(game, from, army);
  setUnits(game, from, without(units, detach.units));
  setCommanders(game, from, without(commanders, detach.commanders));
  return army;
}

/** Takes each area on the way, and leaves any redoubt behind. */
export function travel(game: Game, army: ArmyId, route: readonly AreaId[]): void {
  const area = route.at(-1);
  if (area === undefined) return;
  const { side } = sleighOf(game.board, army);
  for (const each of route) enter(game, side, each);
  const passing = !!sleighAt(game.board, area);
  const sleigh = editSleigh(game, army);
  sleigh.area = area;
  sleigh.redoubt = false;
  sleigh.passing = passing;
}

/** An army that has stopped on a friendly one joins it. */
export function mergeIfStacked(game: Game, army: ArmyId): void {
  const sleigh = game.board.sleighs[army];
  const host = sleigh?.passing && sleighAt(game.board, sleigh.area);
  if (host) merge(game, army, host.id);
}

export function send(game: Game, { army, commander, to }: ActionOf<'send'>): void {
  const { side } = sleighOf(game.board, army);
  spend(game, side, SEND_RP);
  useMarker(game, army);
  tell(game, { type: 'sent', side, army, to, own: { commander } });
  setCommanders(game, army, without(boxOf(game, army).commanders, [commander]));
  setCommanders(game, to, [...boxOf(game, to).commanders, commander]);
}

export function discard(game: Game, army: ArmyId): void {
  useMarker(game, army);
  tell(game, { type: 'discarded', side: game.board.active, markers: 1 });
}

export function discardAll(game: Game, side: Side): void {
  tell(game, { type: 'discarded', side, markers: markersOf(game.board, side) });
  for (const { id, markers } of sleighsOf(game.board, side))
    if (markers > 0) editSleigh(game, id).markers = 0;
}
