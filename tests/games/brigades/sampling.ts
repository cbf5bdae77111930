// Which moments of this game the contract tries. Random play alone rarely fights.
import type { BrigadeTypes } from '../../../src/games/brigades/rules';
import { sample } from '../../sample';
import type { Sampling } from '../random-games';
import { boldPlays } from './rules/support/bold';

export const { plays, kindOf }: Sampling<BrigadeTypes> = {
  plays: (referee) => boldPlays(referee, sample(2, 20)),
  kindOf: ({ view: { side, keys } }) => `${side} ${keys.map(({ lostBy }) => lostBy).join()}`,
};
