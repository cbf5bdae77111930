import type { Dice } from '../../../src/engine/dice';
import { tacticsOf } from '../../../src/games/blocks/ai/tactics';
import { THUMB } from '../../../src/games/blocks/ai/thumb';
import type { BlockTypes } from '../../../src/games/blocks/rules';
import { MOST_SP } from '../../../src/games/blocks/rules/campaign';
import type { Course } from './course';

const nudged = (dice: Dice, amount: number, spread: number) =>
  amount * (1 + (spread * (dice.draw(21) - 10)) / 10);

const budget = (variations: number) => ({
  candidates: 3,
  variations,
  finalists: 1,
  worlds: 2,
  replies: 0,
  slips: 0,
});

/** Maryland stays unseen. */
export const course: Course<BlockTypes> = {
  campaigns: {
    'piedmont-1864': 5,
    'valley-1864': 2,
    'early-1864': 1,
    'burnside-1862': 1,
    'petersburg-1864': 1,
    'overland-1864': 2,
    'gettysburg-1863': 1,
  },
  // The networks have more say than in play, so that they meet their own mistakes.
  tactics: tacticsOf({ thumb: THUMB, trust: 0.15 }),
  thumb: { weights: THUMB, tacticsOf: (weights) => tacticsOf({ thumb: { ...THUMB, ...weights } }) },
  rounds: [
    { batches: 35, terms: 2, steps: 3000, rate: 0.006, foresight: 8 },
    { batches: 16, terms: 6, steps: 3000, rate: 0.004, foresight: 4, budget: budget(15) },
    { batches: 34, terms: 7, steps: 7000, rate: 0.0025, foresight: 4, budget: budget(35) },
  ],
  vary({ campaign }, dice) {
    if (dice.draw(2)) return campaign;
    const strength = { union: nudged(dice, 1, 0.2), confederate: nudged(dice, 1, 0.2) };
    return {
      ...campaign,
      trenches: campaign.trenches && dice.draw(6) > 0,
      rules: campaign.rules.map((rule) =>
        rule.rule.startsWith('infantry-') && 'vp' in rule
          ? { ...rule, vp: (Number(rule.vp) * (1 + dice.draw(4))) / 2 }
          : rule,
      ),
      setup: campaign.setup.map((block) =>
        'sp' in block
          ? {
              ...block,
              sp: Math.min(
                MOST_SP,
                Math.max(1, Math.round(nudged(dice, block.sp * strength[block.side], 0.25))),
              ),
            }
          : block,
      ),
      objectives: campaign.objectives.map((each) => ({
        ...each,
        vp: each.vp && Math.ceil(nudged(dice, each.vp, 0.5)),
      })),
    };
  },
};
