import { expect, it } from 'vitest';
import { Network } from '../../../src/ai/network';
import { networksOf, type Weights } from '../../../src/ai/value';
import { course as blocks } from '../../../tools/train/planner/blocks';
import { batch, type Round } from '../../../tools/train/planner/course';
import { course as whole } from '../../../tools/train/planner/daily-marches';
import { type Example, examplesFrom, selfPlay } from '../../../tools/train/planner/examples';
import { errorOf, fit, freshNetwork } from '../../../tools/train/planner/fit';
import { playRound, shareWon } from '../../../tools/train/planner/train';
import { tune } from '../../../tools/train/planner/tune';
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

it('the shipped networks foretell the end of fresh games far better than no change does', () => {
  const [dice, networks] = [diceFrom(7), networksOf(shipped)];
  const examples: Example[] = [];
  // With no networks to look ahead by, each example has what really came of it.
  batch({ ...whole, campaigns: { 'monocacy-1864': 40, 'staunton-1864': 15 } }, null, (referee) =>
    examples.push(...examplesFrom(selfPlay(referee, whole, new Map(), undefined, dice), new Map(), dice)),
  );
  for (const [kind, network] of networks) {
    const own = examples.filter((example) => example.kind === kind);
    expect(errorOf(network, own), kind).toBeLessThan(0.9 * errorOf(new Network(network.inputs, []), own));
  }
});

it('weights that play themselves win exactly half, and so replace nothing', () => {
  expect(
    shareWon({ ...whole, campaigns: { 'monocacy-1864': 2 } }, { fresh: shipped, old: shipped }, 1, 1),
  ).toBe(0.5);
});

it('leaves two campaigns unseen', () => {
  expect(Object.keys(whole.campaigns)).not.toContain('fort-stevens-1864');
  expect(Object.keys(whole.campaigns)).not.toContain('pontoons-1862');
});

it('leaves Maryland unseen', () => expect(Object.keys(blocks.campaigns)).not.toContain('maryland-1862'));

it('tuning mends a rule of thumb that has been spoilt', () => {
  const { weights, tacticsOf } = blocks.thumb!;
  // So timid that it never attacks.
  const timid = { weights: { caution: 6 }, tacticsOf: (changed) => tacticsOf({ ...weights, ...changed }) };
  expect(tune({ ...blocks, campaigns: { 'piedmont-1864': 1 } }, timid, 60, 1).caution).toBeLessThan(6);
});
