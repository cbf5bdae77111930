// What each prize can be expected to pay.
import { type Army, marchesThrough } from './army';
import { type Board, holds } from './board';
import { LESSONS, type Reader } from './lessons';
import { firmness, PACE, passage, prevails, SLOWLY, STEADILY } from './marching';
import { chanceIn, despoils, isHeld, type Prize } from './prizes';
import { raceToStay, raceToTake } from './race';
import { edge, presence, size, time } from './signs';
import { FAR } from './terrain';
import type { Threats } from './threats';

/** What the prizes will pay the mover, less what they will pay his enemy. */
export function prizeValue(board: Board, threats: Threats, read: Reader): number {
  const { mover, waiter, doctrine } = board;
  let value = 0;
  for (const prize of board.prizes) {
    const ours = prize.side === mover.side;
    const [taker, keeper] = ours ? [mover, waiter] : [waiter, mover];
    const vp = ours ? prize.vp : -prize.vp * doctrine.caution;
    if (prize.kind === 'bounty') value += bounty(board, threats, read, prize, vp, taker, keeper);
    else if (!isHeld(prize)) value += visit(board, threats, read, prize, vp, taker, keeper);
    else if (!holds(board, taker, prize.area))
      value += capture(board, threats, read, prize, vp, taker, keeper);
    else
      value +=
        vp + (prize.kind === 'objective' ? capture(board, threats, read, prize, -vp, keeper, taker) : 0);
  }
  return value;
}

/** One kind of prize: the part of `vp` that `army` can expect to win from `enemy`. */
type Prospect = (
  board: Board,
  threats: Threats,
  read: Reader,
  prize: Prize,
  vp: number,
  army: Army,
  enemy: Army,
) => number;

const capture: Prospect = (board, { blow }, read, prize, vp, army, holder) => {
  const { chance, road, leader } = raceToTake(board, prize, army, holder);
  if (!leader) return 0;
  const { area, roads } = prize;
  const lesson = prize.kind === 'sudden-death' ? LESSONS.capital : LESSONS.objective;
  const { signs } = lesson;
  const post = holder.campAt[area] ?? null;
  const held = post ? firmness(post) : 0;
  const next = army === board.waiter;
  signs[0] = chance;
  signs[1] = road;
  signs[2] = Number(next);
  signs[3] = next ? (blow[area] ?? 0) : 0;
  signs[4] = time(army.phases);
  signs[5] = Number(army.phases === 1);
  signs[6] = Number(army.side === board.scenario.campaign.first);
  signs[7] = Number(board.terrain.lastDitch[area]);
  signs[8] = prize.kind === 'sudden-death' ? 0 : time(prize.vp);
  signs[9] = size(held);
  const attack = presence(army, roads.links, null, signs, 10);
  const relief = presence(holder, roads.links, post, signs, 13);
  signs[16] = edge(attack, relief + held);
  signs[17] = edge(army.mobile, holder.mobile);
  signs[18] = Number(army.side === prize.side);
  signs[19] = (army.side === 'union' ? 1 : -1) * (STEADILY[board.terrain.toPort[area] ?? FAR] ?? 0);
  signs[20] = Number(held > 0);
  return read(lesson, vp);
};

const bounty: Prospect = (board, { blow }, read, prize, vp, army, keeper) => {
  const { waiter, mover, terrain, scenario } = board;
  const { links, nearest } = prize.roads;
  const there = chanceIn(prize, army);
  let [sp, camps, dug, ousted, entry] = [0, 0, 0, 1, 0];
  for (const camp of army.camps) {
    if (links[camp.area] !== 0 || camp.foot === 0) continue;
    sp += camp.sp;
    dug += camp.dug;
    camps += camp.foot;
    ousted *= army === mover ? (blow[camp.area] ?? 0) : 0;
  }
  // The turn is scored when both have moved.
  const paid = mover.side === scenario.campaign.first ? 0 : vp * there;
  const { chance, road, leader } = raceToStay(board, prize, army, keeper);
  if (!leader || waiter.phases === 0) return paid;
  if (army === waiter) for (const area of prize.areas) entry = Math.max(entry, blow[area] ?? 0);
  const { signs } = LESSONS.bounty;
  signs[0] = chance;
  signs[1] = road;
  signs[2] = Number(army === waiter);
  signs[3] = entry;
  signs[4] = time(waiter.phases);
  signs[5] = 1 / waiter.phases;
  signs[6] = Number(army.side === scenario.campaign.first);
  signs[7] = there;
  signs[8] = size(sp);
  signs[9] = Math.min(camps, 3) / 3;
  presence(army, links, null, signs, 10);
  const hunters = presence(keeper, terrain.from(nearest[leader.area] ?? leader.area), null, signs, 13);
  signs[16] = edge(firmness(leader), hunters);
  signs[17] = edge(army.mobile, keeper.mobile);
  signs[18] = there * ousted;
  signs[19] = size(dug);
  signs[20] = time(prize.areas.length / 3);
  signs[21] = Number(!leader.fed);
  signs[22] = prevails(hunters / (2 * leader.sp + 1));
  return paid + read(LESSONS.bounty, vp * waiter.phases);
};

/** For a prize that pays once, as soon as infantry gets there. */
const visit: Prospect = (board, { blow }, read, prize, vp, army, keeper) => {
  const { links, nearest } = prize.roads;
  if (prize.kind === 'inroad' && marchesThrough(army, prize.area)) return vp;
  if (prize.kind === 'spoil' && army === board.mover && despoils(board.scenario, prize, army)) return vp;
  let [hope, from, sp] = [0, 0, 0];
  for (const camp of army.camps) {
    const distance = links[camp.area] ?? FAR;
    const near = distance > army.phases * PACE ? 0 : camp.foot * (SLOWLY[distance] ?? 0);
    if (near <= hope) continue;
    const open = near * passage(board, prize, camp, keeper, SLOWLY);
    if (open > hope) [hope, from, sp] = [open, camp.area, camp.mobile];
  }
  if (hope === 0) return 0;
  if (hope === 1 && board.mover.side !== board.scenario.campaign.first) return vp;
  const { signs } = LESSONS.visit;
  const area = nearest[from] ?? from;
  signs[0] = hope;
  signs[1] = Number(army === board.waiter);
  signs[2] = army === board.waiter ? (blow[area] ?? 0) : 0;
  signs[3] = time(army.phases);
  signs[4] = size(sp);
  const guards = presence(keeper, board.terrain.from(area), null, signs, 5);
  signs[8] = Number(links[from] === 0);
  signs[9] = edge(army.mobile, keeper.mobile);
  signs[10] = edge(sp, guards);
  signs[11] = size(keeper.campAt[area]?.sp ?? 0);
  return read(LESSONS.visit, vp);
};
