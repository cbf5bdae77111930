import type { Dice } from '../../../src/engine/dice';
import { tactics } from '../../../src/games/departments/ai/tactics';
import type { DepartmentTypes } from '../../../src/games/departments/rules';
import type { Course } from './course';

const SHORTEST_WAR = 14;

const nudged = (dice: Dice, amount: number, spread: number) =>
  Math.max(1, Math.round(amount * (1 + (spread * (dice.draw(21) - 10)) / 10)));

/** The war is cut short at any turn, so it stands for The First Year too. */
export const course: Course<DepartmentTypes> = {
  campaigns: { 'twin-rivers-1862': 6, 'western-war-1861': 1 },
  tactics,
  vary({ campaign }, dice) {
    const { turns, departments, cities } = campaign;
    return {
      ...campaign,
      turns:
        turns > SHORTEST_WAR ? SHORTEST_WAR + dice.draw(turns - SHORTEST_WAR + 1) : turns + dice.draw(3) - 1,
      cities: Object.fromEntries(
        Object.entries(cities).map(([id, value]) => [id, nudged(dice, value, 0.25)]),
      ),
      departments: departments.map((department) => ({
        ...department,
        forces: department.forces.map((force) => ({ ...force, infantry: nudged(dice, force.infantry, 0.4) })),
      })),
    };
  },
};
