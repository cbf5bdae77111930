import { describe, expect, it } from 'vitest';
import { type Budget, BUDGETS } from '../../src/ai/budgets';
import { Network } from '../../src/ai/network';
import { plan } from '../../src/ai/planner';
import { chanceOf, expectedLead } from '../../src/ai/value';
import { worldsOf } from '../../src/ai/worlds';
import { rollDice } from '../../src/engine/dice';
import { diceFrom } from '../games/random-games';
import { drafting, type Position, tactics } from './dials';

const SURE: Budget = { candidates: 3, variations: 0, finalists: 4, worlds: 6, replies: 0, slips: 0 };

const planned = (view: Omit<Position, 'bet'>, budget: Partial<Budget>, seed = 1) =>
  plan(
    tactics,
    new Map(),
    null,
    { ...view, bet: null, viewer: 'union' },
    { ...SURE, ...budget },
    diceFrom(seed),
  );

it('ten worlds give a d10 each face once, and the same face whatever was rolled before it', () => {
  const view = { dials: [], par: 1, bet: null, viewer: 'union' as const };
  const worldAt = worldsOf(tactics.rules, null, view, diceFrom(1));
  const faces = Array.from({ length: 10 }, (_, index) => worldAt(index).dice().draw(10, 7));
  expect([...faces].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const later = faces.map((_, index) => {
    const dice = worldAt(index).dice();
    dice.draw(10, 3);
    return dice.draw(10, 7);
  });
  expect(later).toEqual(faces);
});

describe('the planner', () => {
  it('finishes a plan with quick answers', () => {
    expect(planned({ dials: [], par: 1 }, {})).toEqual([
      { dial: 1 },
      { dial: 1 },
      { dial: 1 },
      { bet: false },
    ]);
  });

  it('breeds a plan in which two poor steps are good together', () => {
    expect(planned({ dials: [], par: 6 }, { variations: 400 })).toEqual([
      { dial: 2 },
      { dial: 2 },
      { dial: 1 },
      { bet: false },
    ]);
  });

  it('takes a bad bet only when it would otherwise lose', () => {
    expect(planned({ dials: [1, 1, 1], par: 3 }, {})).toEqual([{ bet: false }]);
    expect(planned({ dials: [1, 1, 1], par: 5 }, {})).toEqual([{ bet: true }]);
  });

  it('leaves a point that the enemy’s reply would punish, if its budget has a reply', () => {
    const view = { dials: [0, 0], par: 0, open: true };
    expect(planned(view, {})[0]).toEqual({ dial: 1 });
    expect(planned(view, { replies: 1 })[0]).not.toEqual({ dial: 1 });
  });

  it('never slips so far as to throw away a won game', () => {
    for (let seed = 0; seed < 20; seed++)
      expect(planned({ dials: [1, 1, 1], par: 3 }, { slips: 100 }, seed)).toEqual([{ bet: false }]);
  });

  it('takes a lesser plan as often as its level says', () => {
    const seeds = Array.from({ length: 400 }, (_, seed) => seed);
    const slips = seeds.filter(
      (seed) => planned({ dials: [1, 1], par: -20 }, { slips: 25 }, seed)[0].dial !== 1,
    );
    expect(slips.length).toBeGreaterThan(75);
    expect(slips.length).toBeLessThan(125);
    expect(BUDGETS.hard.slips).toBe(0);
  });
});

describe('the planner, given drafts', () => {
  const drafted = (view: object, budget: Partial<Budget>) => {
    const start = { dials: [], bet: null, par: 0, viewer: 'union', ...view };
    return plan(drafting, new Map(), null, start, { ...SURE, ...budget }, diceFrom(1)).map(
      ({ dial }) => dial,
    );
  };

  it('varies them until two poor steps are good together', () => {
    expect(drafted({}, {})).toEqual([1, 1, 1, undefined]);
    expect(drafted({}, { variations: 200 })).toEqual([2, 2, 1, undefined]);
  });

  it('leaves a point that the enemy’s answer would punish, if its budget has answers', () => {
    expect(drafted({ open: true }, { variations: 200 })[2]).toBe(1);
    expect(drafted({ open: true }, { variations: 200, answers: { worlds: 1, variations: 0 } })[2]).not.toBe(
      1,
    );
  });
});

describe('imagined worlds', () => {
  const worldAt = worldsOf(tactics.rules, null, { dials: [] }, diceFrom(3));
  const rolls = [0, 1, 2, 3, 4, 5].map((index) => rollDice(worldAt(index).dice(), 5));

  it('roll the same for every plan', () => expect(rollDice(worldAt(4).dice(), 5)).toEqual(rolls[4]));

  it('show each face once in six, and opposite faces in two', () => {
    for (let roll = 0; roll < 5; roll++) {
      expect(rolls.map((faces) => faces[roll]).sort()).toEqual([1, 2, 3, 4, 5, 6]);
      expect(rolls[2][roll] + rolls[3][roll]).toBe(7);
    }
  });
});

describe('the value of a position', () => {
  it('is the lead now and the change foretold for each part, at its stake', () => {
    // One unit that counts: twice the input, plus 1, halved.
    const networks = new Map([['town', new Network(1, [2, 1, 0.5, ...Array(9).fill(0)])]]);
    const parts = [
      { kind: 'town', stake: -4, amount: 0, range: 2, inputs: [0.25] },
      { kind: 'town', stake: 9, amount: 0, range: 1, inputs: [-3] },
      { kind: 'unknown', stake: 9, amount: 1, range: 1, inputs: [1] },
    ];
    expect(expectedLead(networks, { lead: 10, parts, doubt: 1 })).toBe(10 - 4 * 2 * 0.75);
  });

  it('is surer as the doubt shrinks', () => {
    expect(chanceOf(0, 5)).toBe(0.5);
    expect(chanceOf(2, 1)).toBeGreaterThan(chanceOf(2, 5));
    expect(chanceOf(-2, 5)).toBeCloseTo(1 - chanceOf(2, 5));
  });
});
