import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { ofSide, type Side } from '../../../engine/side';
import type { Refusal } from './actions';
import { depotBill, depotsOf, type Links, linksOf } from './depots';
import { editAccount, editSleigh, type Game, spend, tell } from './game';
import { freeByCards, inForce, hasEffect } from './in-force';
import { isFortification, type Scenario, trackOf } from './scenario';
import {
  type ArmyId,
  type Board,
  holds,
  isWrecked,
  type Sleigh,
  sleighAt,
  sleighOf,
  sleighsOf,
} from './state';

const LEAST_RP = 2;

export function rollResources(game: Game, side: Side): void {
  const { scenario, board, dice } = game;
  const base = trackOf(scenario, board.turn, side).rp;
  const [blue, grey] = [dice.roll(), dice.roll()];
  const cards = sum(inForce(board, side, 'rp'), ({ by }) => by);
  const total = Math.max(base + blue - grey + cards, LEAST_RP);
  const account = editAccount(game, side);
  account.total = total;
  account.left = total;
  tell(game, { type: 'resources', side, base, blue, grey, cards, total });
}

export const redoubtCost = (board: Board, side: Side) =>
  ofSide(board.accounts, side).redoubts < freeByCards(board, side, 'free-redoubts') ? 0 : 1;

export function redoubtRefusal(scenario: Scenario, board: Board, side: Side, area: AreaId): Refusal | null {
  const sleigh = sleighAt(board, area);
  if (sleigh?.side !== side) {
    return holds(board, side, area) && board.garrisons[area] !== null
      ? 'garrison-cannot-build'
      : 'needs-army';
  }
  if (sleigh.redoubt) return 'has-redoubt';
  if (isFortification(scenario, area)) return 'is-fortification';
  return redoubtCost(board, side) > ofSide(board.accounts, side).left ? 'not-enough-rp' : null;
}

const isRedoubtSite = (scenario: Scenario, board: Board, { side, area, redoubt }: Sleigh) =>
  !redoubt && redoubtRefusal(scenario, board, side, area) === null;

export function redoubtSites(scenario: Scenario, board: Board, side: Side): AreaId[] {
  return sleighsOf(board, side)
    .filter((sleigh) => isRedoubtSite(scenario, board, sleigh))
    .map(({ area }) => area);
}

export const canBuildRedoubt = (scenario: Scenario, board: Board, side: Side) =>
  board.sleighs.some(
    (sleigh) => sleigh !== null && sleigh.side === side && isRedoubtSite(scenario, board, sleigh),
  );

export function buildRedoubt(game: Game, area: AreaId): void {
  const { board } = game;
  const side = board.active;
  spend(game, side, redoubtCost(board, side));
  editAccount(game, side).redoubts += 1;
  const sleigh = sleighAt(board, area);
  if (sleigh) editSleigh(game, sleigh.id).redoubt = true;
  tell(game, { type: 'redoubt-built', side, area });
}

export function depotRefusal(
  scenario: Scenario,
  board: Board,
  side: Side,
  area: AreaId,
  network: Links = linksOf(scenario, board, side),
): Refusal | null {
  if (!scenario.cities.has(area)) return 'not-a-city';
  if (!holds(board, side, area)) return 'not-friendly';
  if (board.depots.includes(area) || ofSide(scenario.sides, side).sources.includes(area)) return 'has-depot';
  if (board.raided.includes(area) || isWrecked(board, area)) return 'raided';
  return network.reaches(area) ? null : 'not-linked';
}

export function depotSites(scenario: Scenario, board: Board, side: Side): AreaId[] {
  const network = linksOf(scenario, board, side);
  const sites = [];
  for (const area of scenario.cities.keys())
    if (holds(board, side, area) && !depotRefusal(scenario, board, side, area, network)) sites.push(area);
  return sites;
}

export function buildDepot(game: Game, area: AreaId): void {
  game.board.depots = [...game.board.depots, area];
  tell(game, { type: 'depot-built', side: game.board.active, area });
}

export function canPayDepots(scenario: Scenario, board: Board, side: Side): boolean {
  const { left } = ofSide(board.accounts, side);
  return depotsOf(board, side).length <= left || depotBill(scenario, board, side).rp <= left;
}

export function payDepots(game: Game, side: Side): void {
  const { linked, cut, rp } = depotBill(game.scenario, game.board, side);
  spend(game, side, rp);
  tell(game, { type: 'depots-paid', side, linked, cut, rp });
}

/** Markers cost half an RP each, rounded up: so the first of each pair pays for both. */
export function markerCost(board: Board, side: Side, placed = ofSide(board.accounts, side).markers): number {
  const paid = placed - freeByCards(board, side, 'free-markers');
  return paid >= 0 && paid % 2 === 0 ? 1 : 0;
}

export const canPlaceMarker = (board: Board, side: Side) =>
  markerCost(board, side) <= ofSide(board.accounts, side).left &&
  board.sleighs.some((each) => each !== null && each.side === side);

/** The armies that have no marker, and what one for each would cost. Null unless that can be paid, and would do it. */
export function markersForAll(board: Board, side: Side): { armies: ArmyId[]; rp: number } | null {
  const { markers: placed, left } = ofSide(board.accounts, side);
  const armies = board.sleighs.flatMap((each) => (each?.side === side && each.markers === 0 ? each.id : []));
  const rp = sum([...armies.keys()], (nth) => markerCost(board, side, placed + nth));
  const forfeits = placed === 0 && hasEffect(board, side, 'lose-marker');
  return armies.length > 1 && rp <= left && !forfeits ? { armies, rp } : null;
}

export function placeMarker(game: Game, army: ArmyId): void {
  const { board } = game;
  const { side } = sleighOf(board, army);
  const placed = ofSide(board.accounts, side).markers;
  const lost = placed === 0 && hasEffect(board, side, 'lose-marker');
  const account = editAccount(game, side);
  account.left -= markerCost(board, side);
  account.markers += 1;
  if (!lost) editSleigh(game, army).markers += 1;
  tell(game, { type: 'marker-placed', side, army, lost });
}

export function markersOf({ sleighs }: Board, side: Side): number {
  let markers = 0;
  for (const sleigh of sleighs) if (sleigh !== null && sleigh.side === side) markers += sleigh.markers;
  return markers;
}
