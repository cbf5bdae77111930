// Which moments of this game the contract tries. Random play alone rarely fights.
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { sample } from '../../sample';
import { playsOf, type Sampling } from '../random-games';
import { boldPlays } from './rules/support/bold';

export const { plays, kindOf }: Sampling<FieldArmyTypes> = {
  plays: (referee) => [...boldPlays(referee, sample(2, 12)), ...playsOf(referee, sample(1, 3))],
  kindOf: ({ view: { board } }) =>
    `${board.active} ${board.step} ${board.consulting} ${board.sleighs.some((sleigh) => sleigh?.passing)}`,
};
