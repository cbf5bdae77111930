// Which armies get markers.
import { best, sum, timesIn } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { hasEffect } from '../rules/in-force';
import { markerCost, markersOf } from '../rules/spending';
import { type ArmyId, sleighOf } from '../rules/state';
import { canAffordAnything } from '../rules/travel-costs';
import { programme } from './programme';
import type { Staff } from './staff';

/** How many markers more than the enemy a patient general would like: each is a move that cannot be answered. */
const LEAD = 3;

const marker = (army: ArmyId): Action => ({ type: 'marker', army });

export function markers(staff: Staff): Action[] {
  const { board, side, temper, lure } = staff.survey;
  const { left, markers: placed } = board.accounts[side];
  const costOf = (nth: number) => markerCost(board, side, nth);
  const wasted = hasEffect(board, side, 'lose-marker') && placed === 0 ? 1 : 0;
  // Markers already down are paid for, and are counted towards the programme.
  const down = markersOf(board, side);
  const next = (nth: number) => (nth < down ? 0 : costOf(placed + wasted + nth - down));
  const { orders, rp } = programme(staff, left - wasted * costOf(0), next);
  const armies = orders.map(({ force }) => force.id);

  // RP to spare buy the means to answer the enemy's moves.
  const idle = staff
    .own()
    .filter(({ id }) => !armies.includes(id))
    .map(({ id, area, might }) => ({ id, use: might.value * (lure[area] ?? 1) }))
    .sort((a, b) => b.use - a.use)
    .map(({ id }) => id);
  let spare = rp;
  for (const id of temper.caution < 0.5 ? [] : idle) {
    const cost = next(armies.length);
    if (spare - cost < (cost > 0 && !temper.patient ? 2 : 0)) break;
    spare -= cost;
    armies.push(id);
  }
  const wanted = armies.filter(
    (id, index) => timesIn(armies.slice(0, index), id) >= sleighOf(board, id).markers,
  );
  const placings = [...wanted.slice(0, wasted), ...wanted].map(marker);
  if (!temper.patient) return [...placings, { type: 'pass' }];

  // He does not pass until he has counted the enemy's markers.
  if (down === 0) return placings.length > 0 ? placings : [{ type: 'pass' }];
  const army =
    idle.find((id) => sleighOf(board, id).markers === 0) ?? best(staff.own(), ({ might }) => might.value)?.id;
  return [army !== undefined && outbids(staff, rp) ? marker(army) : { type: 'pass' }];
}

/** Whether to lay one more marker for the sake of the last move, with so many RP that the programme leaves. */
function outbids({ survey: { scenario, board, side, temper } }: Staff, spare: number): boolean {
  const { left, markers: placed } = board.accounts[side];
  const lead = markersOf(board, side) - markersOf(board, enemyOf(side));
  const billFor = (count: number) =>
    sum([...Array(count).keys()], (nth) => markerCost(board, side, placed + nth));
  const wanted = Math.max(1 - lead, 1);
  if (lead >= LEAD || markersOf(board, side) + wanted > temper.topBid) return false;
  const bill = billFor(wanted);
  // A marker that is bought only to be discarded pays when no later turn can undo the last move.
  if (![scenario.lastTurn, scenario.campaign.election?.turn].includes(board.turn))
    return markerCost(board, side) === 0;
  // An enemy who can pay for no move must discard all his markers.
  return bill === 0 || (canAffordAnything(board, enemyOf(side)) && bill <= spare && left - bill >= 2);
}
