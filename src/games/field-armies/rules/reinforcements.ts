import { at, best, withItem, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { ofSide, type Side } from '../../../engine/side';
import type { ActionOf, Posting, Refusal } from './actions';
import { formArmy, setCommanders, setUnits } from './armies';
import { type Links, linksOf } from './depots';
import { armiesBySpan } from './experience';
import { boxOf, editSecrets, editSleigh, type Game, tell } from './game';
import { inForce } from './in-force';
import { noteReduced } from './seen-in-boxes';
import { homeOf, type Scenario, trackOf, unitsOf } from './scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  boxIn,
  freeSleigh,
  holds,
  type Secrets,
  sleighAt,
  sleighOf,
  sleighsOf,
} from './state';
import { quickSupplyTest } from './supply';
import { armBits, inOrder, MOST_UNITS, type Unit, weakenedOf } from './units';

/** What the track brings a side on a turn. Cards change only this turn's. */
export function arrivalsOf(scenario: Scenario, board: Board, side: Side, turn: number): Box {
  const track = trackOf(scenario, turn, side);
  const counts = { infantry: track.infantry, cavalry: track.cavalry, artillery: track.artillery };
  if (turn === board.turn) for (const { arm, by } of inForce(board, side, 'units')) counts[arm] += by;
  const commanders = [];
  for (const each of scenario.commanders)
    if (each.turn === turn && each.side === side && !board.gone.includes(each.id)) commanders.push(each.id);
  return { units: unitsOf(counts, weakenedOf), commanders };
}

export function arrive(game: Game, side: Side): void {
  const { scenario, board } = game;
  const { waiting, returning } = ofSide(game.secrets, side);
  const { units, commanders: newcomers } = arrivalsOf(scenario, board, side, board.turn);
  const back = returning.filter(({ turn }) => turn <= board.turn);
  const commanders = newcomers.slice();
  for (const { commander } of back) commanders.push(commander);
  const secrets = editSecrets(game, side);
  secrets.waiting = {
    units: inOrder(waiting.units.concat(units)),
    commanders: waiting.commanders.concat(commanders),
  };
  secrets.returning = without(returning, back);
  if (units.length + commanders.length > 0) tell(game, { type: 'arrived', side, units, commanders });

  // Nothing reaches an army that has marched out of supply since the check, either.
  const fed = quickSupplyTest(scenario, board, side);
  for (const { id, area, supplied } of sleighsOf(board, side)) {
    if (supplied && !fed(area)) editSleigh(game, id).supplied = false;
  }
}

export function roomIn(board: Board, own: Secrets, army: ArmyId): number {
  return sleighOf(board, army).supplied ? MOST_UNITS - boxIn(own, army).units.length : 0;
}

/** How many waiting units have room in an army, and so may not wait. */
export function unitsToPlace(board: Board, own: Secrets): number {
  if (own.waiting.units.length === 0) return 0;
  let room = 0;
  for (const sleigh of board.sleighs)
    if (sleigh !== null && sleigh.side === board.active) room += roomIn(board, own, sleigh.id);
  return Math.min(own.waiting.units.length, room);
}

/** Each waiting unit goes where an arm is missing, or else where a span is least full. */
export function suggestedPostings(scenario: Scenario, board: Board, own: Secrets): Posting[] {
  const armies = armiesBySpan(scenario, board, own)
    .filter(({ sleigh }) => sleigh.supplied)
    .map(({ sleigh, box: { units }, span }) => ({
      army: sleigh.id,
      size: units.length,
      arms: armBits(units),
      span: span.units,
    }));
  const postings: Posting[] = [];
  for (const unit of own.waiting.units) {
    const arm = armBits([unit]);
    const neediest = best(armies, ({ size, arms, span }) =>
      size < MOST_UNITS ? (arms & arm ? 0 : 3) + span * 1.5 - size : -Infinity,
    );
    if (!neediest || neediest.size >= MOST_UNITS) break;
    neediest.size += 1;
    neediest.arms |= arm;
    postings.push({ army: neediest.army, unit });
  }
  return postings;
}

function stopWaiting(game: Game, { units, commanders }: Box): void {
  const side = game.board.active;
  const { waiting } = ofSide(game.secrets, side);
  editSecrets(game, side).waiting = {
    units: without(waiting.units, units),
    commanders: without(waiting.commanders, commanders),
  };
}

export function reinforce(game: Game, units: readonly Posting[]): void {
  stopWaiting(game, { units: units.map(({ unit }) => unit), commanders: [] });
  for (const { army, unit } of units) setUnits(game, army, [...boxOf(game, army).units, unit]);
  tell(game, { type: 'reinforced', side: game.board.active, units });
}

export function assign(game: Game, { army, commander }: ActionOf<'assign'>): void {
  stopWaiting(game, { units: [], commanders: [commander] });
  tell(game, { type: 'assigned', side: game.board.active, army, commander });
  setCommanders(game, army, [...boxOf(game, army).commanders, commander]);
}

/** Who may lead a new army: a stand-in only if no commander is waiting. */
export function newArmyCommanders({ standIns }: Scenario, { active }: Board, { waiting }: Secrets) {
  return waiting.commanders.length > 0 ? waiting.commanders : [standIns[active]];
}

export function newArmyRefusal(
  scenario: Scenario,
  board: Board,
  area: AreaId,
  network: Links = linksOf(scenario, board, board.active),
): Refusal | null {
  if (freeSleigh(board, board.active) === undefined) return 'no-free-sleigh';
  return scenario.cities.has(area) ? cityRefusal(scenario, board, area, network) : 'not-a-city';
}

function cityRefusal(scenario: Scenario, board: Board, area: AreaId, network: Links): Refusal | null {
  const side = board.active;
  if (homeOf(scenario, board, area) !== side) return 'not-home';
  if (!holds(board, side, area)) return 'not-friendly';
  if (sleighAt(board, area)) return 'has-army';
  return network.reaches(area) ? null : 'not-linked';
}

/** The linked home cities in which a new army could form. */
export function newArmySites(scenario: Scenario, board: Board): AreaId[] {
  const sites: AreaId[] = [];
  if (freeSleigh(board, board.active) === undefined) return sites;
  const network = linksOf(scenario, board, board.active);
  for (const area of scenario.cities.keys())
    if (holds(board, board.active, area) && !cityRefusal(scenario, board, area, network)) sites.push(area);
  return sites;
}

export function raise(game: Game, { area, units, commander }: ActionOf<'raise'>): void {
  const side = game.board.active;
  const army = freeSleigh(game.board, side);
  if (army === undefined) throw new Error('No sleigh is free.');
  stopWaiting(game, { units, commanders: [commander] });
  formArmy(game, army, area, { units, commanders: [commander] });
  tell(game, { type: 'raised', side, army, area });
}

export function garrison(game: Game, army: ArmyId, unit: Unit): void {
  const { board } = game;
  const { side, area } = sleighOf(board, army);
  setUnits(game, army, without(boxOf(game, army).units, [unit]));
  noteReduced(game, army, 'losses');
  board.garrisons = withItem(board.garrisons, area, unit);
  tell(game, { type: 'garrisoned', side, area, recalled: false });
}

export function recall(game: Game, army: ArmyId): void {
  const { board } = game;
  const { side, area } = sleighOf(board, army);
  const unit = at(board.garrisons, area);
  if (unit === null) throw new Error('There is no garrison to take back.');
  setUnits(game, army, [...boxOf(game, army).units, unit]);
  board.garrisons = withItem(board.garrisons, area, null);
  tell(game, { type: 'garrisoned', side, area, recalled: true });
}
