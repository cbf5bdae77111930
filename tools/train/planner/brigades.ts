import type { Dice } from '../../../src/engine/dice';
import { bySide } from '../../../src/engine/side';
import { tactics } from '../../../src/games/brigades/ai/tactics';
import type { BrigadeTypes } from '../../../src/games/brigades/rules';
import type { Course } from './course';

/** From three quarters to five quarters. */
const share = (dice: Dice) => (15 + dice.draw(11)) / 20;

/** The whole battle is never played, so it shows how the weights serve a battle that they have not seen. */
export const course: Course<BrigadeTypes> = {
  campaigns: { 'meade-1862': 6, 'maryes-heights-1862': 3, 'prospect-hill-1862': 3 },
  tactics,
  vary: ({ campaign }, dice) => ({
    ...campaign,
    footholds: 1 + dice.draw(4),
    turns: campaign.turns + dice.draw(3),
    sides: bySide((side) => {
      const army = campaign.sides[side];
      const size = share(dice);
      const divisions = army.divisions.map((division) => ({
        ...division,
        brigades: division.brigades.map((brigade) => ({
          ...brigade,
          stands: Math.round(brigade.stands * size),
        })),
      }));
      return { ...army, divisions };
    }),
  }),
};
