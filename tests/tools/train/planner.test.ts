import { expect, it } from 'vitest';
import type { Weights } from '../../../src/ai/value';
import { course as whole } from '../../../tools/train/planner/daily-marches';
import { errorOf, fit, freshNetwork } from '../../../tools/train/planner/fit';
import { playRound, type Round, shareWon } from '../../../tools/train/planner/train';
import shipped from '../../../src/games/daily-marches/ai/weights.json';
import { diceFrom } from '../../games/random-games';

const course = { ...whole, campaigns: { 'monocacy-1864': 4 } };
const untrained: Weights = {};

it('a network learns what no straight line can', () => {
  const dice = diceFrom(1);
  const examples = Array.from({ length: 500 }, () => {
    const inputs = [dice.draw(101) / 50 - 1, dice.draw(101) / 50 - 1];
    return { kind: 'product', inputs, change: inputs[0] * inputs[1] };
  });
  const network = freshNetwork(2, dice);
  fit(network, examples.slice(100), 600, 0.02, dice);
  expect(errorOf(network, examples.slice(0, 100))).toBeLessThan(0.05);
});

it('a round is the same from the same seed and stored weights, and differs with another seed', () => {
  const round: Round = { batches: 1, steps: 20, rate: 0.01 };
  const played = (from: Weights, seed: number) => playRound(course, from, round, seed, () => {});
  const first = played(untrained, 1);
  expect(played(JSON.parse(JSON.stringify(first)), 2)).toEqual(played(first, 2));
  expect(played(untrained, 3)).not.toEqual(first);
});

it('the shipped weights beat untrained ones', () => {
  expect(shareWon(course, { fresh: shipped, old: untrained }, 3, 1)).toBeGreaterThan(0.5);
});

it('leaves two campaigns unseen', () => {
  expect(Object.keys(whole.campaigns)).not.toContain('fort-stevens-1864');
  expect(Object.keys(whole.campaigns)).not.toContain('pontoons-1862');
});
