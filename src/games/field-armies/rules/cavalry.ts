// An army's cavalry, which counts by its steps when it raids or scouts.
import type { Box } from './state';
import { armOf, stepsIn } from './units';

export const cavalryUnits = ({ units }: Box) => units.filter((unit) => armOf(unit) === 'cavalry');
export const cavalryIn = (box: Box) => stepsIn(cavalryUnits(box));

export const rollWords = (die: number, steps: number) =>
  `a die of ${die} plus strength ${steps} makes ${die + steps}`;
