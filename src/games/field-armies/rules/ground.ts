import { at, noughts, withItem } from '../../../engine/lists';
import type { AreaId, Exit } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { type Game, tell } from './game';
import { hasEffect } from './in-force';
import { isFortification, type Scenario } from './scenario';
import { type Board, holds, sleighAt } from './state';

/** Whether an enemy army or garrison stands there. Either holds its own area, which is the quicker thing to ask. */
export function isDefended(board: Board, side: Side, area: AreaId): boolean {
  return holds(board, enemyOf(side), area) && (board.garrisons[area] !== null || !!sleighAt(board, area));
}

/** Whether the enemy's gunboats lie at a landing. */
export const isBlockaded = ({ flotillas }: Board, side: Side, area: AreaId) =>
  flotillas !== undefined && flotillas[enemyOf(side)]?.area === area;

/** Whether boats of that side could not get by. Any enemy city stops them, or one RP would reach St. Louis from Columbus. */
export function barsRiver(scenario: Scenario, board: Board, side: Side, area: AreaId): boolean {
  if (isBlockaded(board, enemyOf(side), area)) return false;
  if (isBlockaded(board, side, area)) return true;
  return (
    holds(board, enemyOf(side), area) &&
    (scenario.cities.has(area) || isFortification(scenario, area) || isDefended(board, side, area))
  );
}

/** The areas that are linked to an enemy army. */
export function areasBesideEnemy({ map }: Scenario, board: Board, side: Side): Set<AreaId> {
  const watched = new Set<AreaId>();
  for (const sleigh of board.sleighs) {
    if (sleigh && sleigh.side !== side) for (const to of map.roads[sleigh.area] ?? []) watched.add(to);
  }
  return watched;
}

/** The same as a 1 or a 0 for each area, which is quicker to make and to read. */
export function marksBesideEnemy({ map }: Scenario, board: Board, side: Side): number[] {
  const marks = noughts(map.areas.length);
  for (const sleigh of board.sleighs) {
    if (sleigh && sleigh.side !== side) for (const to of map.roads[sleigh.area] ?? []) marks[to] = 1;
  }
  return marks;
}

/** Without this, no link `isBarred`. */
export const hasBarredRivers = (board: Board, side: Side) =>
  hasEffect(board, side, 'river-barred') || !!board.flotillas?.[enemyOf(side)];

/** Whether a card, or gunboats at either bank, keep that side from crossing by this link. */
export function isBarred({ map }: Scenario, board: Board, side: Side, link: Exit['link']): boolean {
  if (link.river === undefined || !map.navigable.has(link.river)) return false;
  const gunboats = board.flotillas?.[enemyOf(side)];
  return (
    hasEffect(board, side, 'river-barred') ||
    (!!gunboats && link.between.includes(at(map.areas, gunboats.area).id))
  );
}

export function kentuckyJoins(game: Game, joined: Side, die: number | null, invaded: boolean): void {
  const { board } = game;
  const area = board.control.indexOf(null);
  board.kentucky = joined;
  board.control = board.control.map((side) => side ?? joined);
  tell(game, { type: 'kentucky', side: null, die, joined, invaded });
  for (const rule of game.scenario.special) rule.kentuckyJoined?.(game, joined, area);
}

export function removeDepot(game: Game, side: Side, area: AreaId, lost: boolean): void {
  game.board.depots = game.board.depots.filter((each) => each !== area);
  tell(game, { type: 'depot-removed', side, area, lost });
}

/** A depot is lost with its city. */
export function changeControl(game: Game, area: AreaId, side: Side): void {
  const { board } = game;
  board.control = withItem(board.control, area, side);
  if (board.depots.includes(area)) removeDepot(game, enemyOf(side), area, true);
}

/** An area belongs to the last side that moved through it. */
export function enter(game: Game, side: Side, area: AreaId): void {
  const { board, scenario } = game;
  if (board.control[area] === null) kentuckyJoins(game, enemyOf(side), null, true);
  if (holds(board, side, area)) return;
  if (scenario.cities.has(area)) tell(game, { type: 'captured', side, area });
  changeControl(game, area, side);
}
