import { type Dice, drawFrom } from '../../../src/engine/dice';
import { bySide, enemyOf, SIDES } from '../../../src/engine/side';
import { tactics } from '../../../src/games/daily-marches/ai/tactics';
import type { MarchTypes } from '../../../src/games/daily-marches/rules';
import type { ScoringEntry } from '../../../src/games/daily-marches/rules/campaign';
import type { Course } from './course';

const scaled = (dice: Dice, amount: number, spread: number) =>
  Math.sign(amount) * Math.max(1, Math.round(Math.abs(amount) * (1 + (spread * (dice.draw(21) - 10)) / 10)));

export const course: Course<MarchTypes> = {
  campaigns: { 'monocacy-1864': 7, 'staunton-1864': 3, 'rappahannock-1862': 1, 'lincoln-plan-1862': 1 },
  tactics,
  vary({ campaign, map }, dice) {
    if (dice.draw(3) === 0 || !('hexes' in map)) return campaign;
    const share = bySide(() => scaled(dice, 100, 0.3) / 100);
    const side = drawFrom(dice, SIDES);
    const { hex } = drawFrom(dice, map.places);
    const vp = (side === campaign.victory.side ? 1 : -1) * (2 + dice.draw(8));
    const prize: ScoringEntry =
      enemyOf(side) === campaign.control && dice.draw(2)
        ? { for: 'control', side, hexes: hex, vp }
        : { for: 'occupying', side, hex, vp };
    return {
      ...campaign,
      turns: Math.max(1, campaign.turns + drawFrom(dice, [0, 0, 0, campaign.turns > 2 ? -1 : 0, 1])),
      units: campaign.units.map((unit) => ({
        ...unit,
        manpower: scaled(dice, unit.manpower * share[unit.side], 0.2),
      })),
      scoring: [...campaign.scoring.map((line) => ({ ...line, vp: scaled(dice, line.vp, 0.3) })), prize],
    };
  },
};
