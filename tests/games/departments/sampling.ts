// Which moments of this game the contract tries. Random play alone rarely fights.
import type { DepartmentTypes } from '../../../src/games/departments/rules';
import { sample } from '../../sample';
import type { Sampling } from '../random-games';
import { boldPlays } from './rules/support/bold';

export const { plays, kindOf }: Sampling<DepartmentTypes> = {
  plays: (referee) => boldPlays(referee, referee.seats.length > 2 ? sample(1, 6) : sample(4, 40)),
  kindOf: ({ position: { state } }) =>
    `${state.board.fighting?.asked} ${state.board.kentucky === null} ${state.forces.some(({ besieged }) => besieged)}`,
};
