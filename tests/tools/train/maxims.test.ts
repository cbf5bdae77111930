import { describe, expect, it } from 'vitest';
import { NO_MAXIMS } from '../../../src/games/blocks/ai/maxims';
import stored from '../../../src/games/blocks/ai/maxims.json';
import { playOut } from '../../../src/ai/play-out';
import { findCampaign } from '../../../src/campaign/catalogue';
import { bySide, SIDES } from '../../../src/engine/side';
import { tuneOnPair, unionLuckIn } from '../../../tools/train/paired-trials';
import { VALLEY } from '../../games/blocks/rules/support/campaigns';
import { sample } from '../../sample';

describe('tuning the maxims', () => {
  const blank = bySide(() => NO_MAXIMS);

  it.each(Object.entries(stored))('has stored only known maxims for %s', (id, maxims) => {
    expect(findCampaign(id)?.ruleset).toBe('blocks');
    for (const side of SIDES)
      expect(Object.keys(NO_MAXIMS)).toEqual(expect.arrayContaining(Object.keys(maxims[side])));
  });

  it('moves the maxims in proportion to its rate, and the same way for the same seed', () => {
    const [slow, fast] = [0.01, 0.02].map((rate) => tuneOnPair(VALLEY.referee, blank, 1, rate));
    for (const side of SIDES) {
      expect(slow[side].unity).not.toBe(0);
      expect(fast[side].unity).toBeCloseTo(2 * slow[side].unity);
    }
  });

  it.each(['round', 'morale'])('counts the luck of a %s so that it cancels out over many games', (type) => {
    const lucks: number[] = [];
    for (let seed = 1; seed <= sample(60, 300); seed++)
      playOut(VALLEY.referee, seed, (_before, _action, { reports }) => {
        lucks.push(...reports.table.filter((event) => event.type === type).map(unionLuckIn));
      });
    const total = lucks.reduce((all, luck) => all + luck, 0);
    const spread = Math.hypot(...lucks);
    expect(spread).toBeGreaterThan(3);
    expect(Math.abs(total)).toBeLessThan(3 * spread);
  });
});
