// What a general has found, by trial, that his lessons make too much or too little of in one campaign.
import { type BySide, bySide } from '../../../engine/side';
import { type Board, holds } from './board';
import { LESSONS, type Reader } from './lessons';
import found from './maxims.json' with { type: 'json' };
import { chanceIn } from './prizes';
import { siegeOf } from './race';
import { time } from './signs';
import type { Threats } from './threats';

export const NO_MAXIMS = {
  // Shares added to a lesson's figure: for what he may gain, for what he may lose, and for each side's camps.
  objectiveGained: 0,
  objectiveLost: 0,
  capitalGained: 0,
  capitalLost: 0,
  bountyGained: 0,
  bountyLost: 0,
  ownCamp: 0,
  enemyCamp: 0,
  // The share that he believes of the chance that a siege takes the enemy's capital, and his own.
  siegeLaid: 0,
  siegeFeared: 0,
  // VP for each VP of: what the enemy's attacks would win, objectives held, and bounties being paid to each side.
  toll: 0,
  objectiveHeld: 0,
  ownBounty: 0,
  enemyBounty: 0,
  // VP for each SP: his own, the enemy's, and the enemy's with few roads left open.
  ownSp: 0,
  enemySp: 0,
  pennedSp: 0,
  // VP for a united army, a camp of battle cavalry alone, a raid, any attack, and one that is sure to win.
  unity: 0,
  picket: 0,
  raid: 0,
  attack: 0,
  sureAttack: 0,
  /** VP that he expects each turn to come to add to his lead. */
  confidence: 0,
};

export type Maxims = typeof NO_MAXIMS;

const FOUND = new Map<string, BySide<Maxims>>(
  Object.entries(found).map(([id, sides]) => [id, bySide((side) => ({ ...NO_MAXIMS, ...sides[side] }))]),
);

/** Null for a campaign that he has not rehearsed, where he goes by his lessons alone. */
export const maximsFor = (campaign: string) => FOUND.get(campaign) ?? null;

export const maximsOf = ({ maxims, mover }: Board) => maxims?.[mover.side] ?? NO_MAXIMS;

export const readerHeeding =
  (maxims: Maxims, read: Reader): Reader =>
  (lesson, stake) => {
    const gain = stake > 0;
    let share = 0;
    if (lesson === LESSONS.ownCamp) share = maxims.ownCamp;
    else if (lesson === LESSONS.enemyCamp) share = maxims.enemyCamp;
    else if (lesson === LESSONS.bounty) share = gain ? maxims.bountyGained : maxims.bountyLost;
    else if (lesson === LESSONS.capital) share = gain ? maxims.capitalGained : maxims.capitalLost;
    else if (lesson.chance) share = gain ? maxims.objectiveGained : maxims.objectiveLost;
    return (1 + share) * read(lesson, stake);
  };

/** What the maxims add to a position. It fades as the turns run out, since only the score counts at the end. */
export function maximValue(board: Board, { toll }: Threats, maxims: Maxims): number {
  const { mover, waiter, terrain } = board;
  if (waiter.phases === 0) return 0;
  let tolls = 0;
  let value = maxims.ownSp * mover.mobile + maxims.enemySp * waiter.mobile;
  for (const { area, mobile, sp, stands } of mover.camps) {
    tolls += toll[area] ?? 0;
    value += (maxims.unity * mobile ** 2) / (mover.mobile ** 2 + 1);
    if (stands === 0 && sp > 0) value += maxims.picket;
  }
  for (const { area, mobile, foot } of waiter.camps) {
    if (foot === 0) continue;
    let open = 0;
    for (const to of terrain.neighbours[area] ?? []) if (!mover.campAt[to]) open++;
    value += (maxims.pennedSp * mobile) / (1 + open);
  }
  for (const prize of board.prizes) {
    const { kind, side, area, vp } = prize;
    const ours = side === mover.side;
    if (kind === 'objective' && holds(board, mover, area)) value += maxims.objectiveHeld * vp;
    if (kind === 'sudden-death')
      value += ours
        ? vp * maxims.siegeLaid * siegeOf(prize, mover, waiter)
        : -vp * maxims.siegeFeared * siegeOf(prize, waiter, mover);
    if (kind === 'bounty')
      value += vp * (ours ? maxims.ownBounty : maxims.enemyBounty) * chanceIn(prize, ours ? mover : waiter);
  }
  return maxims.toll * tolls + time(waiter.phases) * value;
}
