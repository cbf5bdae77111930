// The players who go by rules of thumb alone: the beginner, and the strategies of one idea, which have one urge made
// strong and the others dropped. Each still reckons the odds and guards its capital.
import type { Idea } from '../../../ai/general';
import type { Dice } from '../../../engine/dice';
import { best } from '../../../engine/lists';
import type { View } from '../rules/view';
import type { Prize } from './prizes';
import type { Manner } from './survey';
import { THUMB } from './thumb';

const NEVER = 99;

const isOwnCapital = ({ kind, side }: Prize, { active }: View) => kind === 'capital' && side !== active;
const isInHand = ({ isHeld, areas }: Prize, view: View) =>
  isHeld && view.control[areas[0] ?? NaN] === view.active;
const isWanted = (prize: Prize, view: View) => prize.side === view.active && !isInHand(prize, view);
const ALONE = { towardsEnemy: 0, towardsFriends: 0 };

export const IDEA_MANNERS: Record<Idea, Manner> = {
  'sit-still': { thumb: { ...THUMB, restless: NEVER } },
  rush: {
    thumb: { ...THUMB, towardsEnemy: 0, towardsObjective: 3, towardsCapital: 1 },
    heeds(prize, all, view) {
      const goals = all.filter((each) => each.isHeld && isWanted(each, view));
      const richest = best(goals, ({ left }) => left[view.turn] ?? 0);
      return prize === richest || isInHand(prize, view);
    },
  },
  'great-stack': { thumb: { ...THUMB, mass: 30, towardsFriends: 30 } },
  raid: {
    thumb: { ...THUMB, ...ALONE, mass: -2, raid: 5 },
    heeds: (prize, _, view) => prize.side === view.active || isOwnCapital(prize, view),
  },
  'hold-objectives': {
    thumb: { ...THUMB, ...ALONE, guardObjective: 1, guardAhead: 1, caution: NEVER },
    heeds: (prize, _, view) => isInHand(prize, view),
  },
  'take-empty': { thumb: { ...THUMB, ...ALONE, mass: 0, smallBlocks: 12, caution: NEVER } },
  'split-up': { thumb: { ...THUMB, ...ALONE, mass: -20 } },
};

const CORDON = { mass: -5, risk: 0, towardsFriends: 0 };

/**
 * He sets out his line too thin, is eager to attack, never digs or breaks off, is slow to look to his rear, and wants
 * other things from turn to turn.
 */
export function beginner({ step }: View, dice: Dice): Manner {
  const whim = (weight: number) => (weight * (2 + dice.draw(9))) / 8;
  const { suffer, risk, towardsObjective, towardsBounty, towardsEnemy, towardsFriends } = THUMB;
  return {
    thumb: {
      ...THUMB,
      ...{ suffer: 0.7 * suffer, risk: risk / 2, trench: -NEVER, pressOn: NEVER, stand: NEVER },
      ...{ guardObjective: 0.02, guardBounty: 0, towardsGuardBounty: 0, towardsGuardCapital: 0.1 },
      towardsObjective: whim(towardsObjective),
      towardsBounty: whim(towardsBounty),
      towardsEnemy: whim(towardsEnemy),
      towardsFriends: whim(towardsFriends),
      towardsGuard: (THUMB.towardsGuard * dice.draw(5)) / 4,
      victory: 1 + 2 * dice.draw(5),
      ...(step === 'deployment' && CORDON),
    },
  };
}
