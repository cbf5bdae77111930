import { expect, it } from 'vitest';
import { drawFrom, drawSeed, rollDice, SeededDice, shuffled } from '../../src/engine/dice';
import { diceFrom } from '../games/random-games';

it('repeats its rolls for a seed, and for no neighbouring seed', () => {
  expect(rollDice(diceFrom(7), 50)).toEqual(rollDice(diceFrom(7), 50));
  const openings = Array.from({ length: 100 }, (_, seed) => rollDice(diceFrom(seed), 12).join(''));
  expect(new Set(openings).size).toBe(100);
});

it('carries on from a saved seed as if it had never stopped, and leaves that seed alone', () => {
  const dice = new SeededDice(drawSeed(diceFrom(7)));
  rollDice(dice, 5);
  const { seed } = dice;
  const saved = JSON.stringify(seed);
  const rest = rollDice(dice, 50);
  expect(rollDice(new SeededDice(JSON.parse(saved)), 50)).toEqual(rest);
  expect(rollDice(new SeededDice(seed), 50)).toEqual(rest);
  expect(JSON.stringify(seed)).toBe(saved);
});

it('shows each of six faces about equally, even as the first roll of neighbouring seeds', () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => diceFrom(seed).roll());
  for (const rolls of [rollDice(diceFrom(1), 6000), firsts]) {
    expect([...new Set(rolls)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
    // Four standard deviations.
    for (let face = 1; face <= 6; face++)
      expect(Math.abs(rolls.filter((roll) => roll === face).length - 1000)).toBeLessThan(116);
  }
});

it('knows whether it was used, and a draw from one thing is no use', () => {
  const dice = diceFrom(1);
  expect([drawFrom(dice, ['only']), dice.used]).toEqual(['only', false]);
  drawFrom(dice, ['one', 'other']);
  expect(dice.used).toBe(true);
});

it('shuffles into every order', () => {
  const dice = diceFrom(1);
  const orders = new Set(Array.from({ length: 100 }, () => shuffled(dice, ['a', 'b', 'c']).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
