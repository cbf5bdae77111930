// Units as letters: I, C and A are full-strength infantry, cavalry and artillery, and i, c and a weakened.
import type { Unit } from '../../../../../src/games/field-armies/rules/units';

const LETTERS = 'IiCcAa';

export const unitsIn = (letters: string): Unit[] => [...letters].map((letter) => LETTERS.indexOf(letter));
export const unitIn = (letter: string): Unit => LETTERS.indexOf(letter);
export const lettersOf = (units: readonly Unit[]) => units.map((unit) => LETTERS[unit]).join('');
export const isUnits = (word: string) => /^[IiCcAa]+$/.test(word);

export const words = (text = '') => text.split(' ').filter((word) => word !== '');
