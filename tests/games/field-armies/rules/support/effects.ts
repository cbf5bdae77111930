import { describe } from 'vitest';
import type { Sketch } from './sketch';

/** The effects on movement and battle, which have a test file of their own. */
export const IN_THE_FIELD = ['no-movement', 'way-cost', 'short-marches', 'river-barred', 'battle'];

/** The effects that the running file has tests for. */
export const tested: string[] = [];

/** Opens the tests of one effect, and gives them a deck with that card on top. */
export function effect(name: string, tests: (card: (side: string, more?: object) => Sketch) => void) {
  tested.push(name);
  describe(name, () => tests((side, more) => ({ cards: [[{ effect: name, side, ...more }]] })));
}
