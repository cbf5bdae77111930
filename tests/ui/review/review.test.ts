import { describe, expect, test } from 'vitest';
import { turnEnds } from '../../../src/engine/replay';
import { SIDES } from '../../../src/engine/side';
import { GuidedGame } from '../../../src/play/guided-game';
import { guide } from '../../../src/games/blocks/ui/guide';
import { blockReview } from '../../../src/games/blocks/ui/review';
import { marchReview } from '../../../src/games/daily-marches/ui/review';
import { fieldArmyReview } from '../../../src/games/field-armies/ui/review';
import { luckIn } from '../../../src/ui/review/review';
import { sample } from '../../sample';
import { played } from './played';

const sorted = (events) => events.map((event) => JSON.stringify(event)).sort();

describe.each([
  // 81 SP and 53, and the battle cavalry.
  ['overland-1864', blockReview, [84, 56]],
  ['war-1862', fieldArmyReview, null],
  ['staunton-1864', marchReview, null],
])('%s', (campaign, review, forces) => {
  const { referee, scenario, events, frames, last } = played(campaign, 1);

  test('with the fog lifted, a replay tells every event whole', () => {
    expect(sorted(frames.flatMap((frame) => frame.events.both))).toEqual(sorted(events));
  });

  test('from one side, it tells only what that side saw', () => {
    for (const side of SIDES) {
      const seen = events.flatMap((event) => referee.rules.witness(event, side) ?? []);
      expect(frames.flatMap((frame) => frame.events[side])).toEqual(seen);
    }
  });

  test('no scene ends between the opening of a battle and its dice', () => {
    const count = (frame, ...types) => frame.events.both.filter(({ type }) => types.includes(type)).length;
    const fights = frames.filter((frame) => count(frame, 'battle-opened', 'combat') > 0);
    expect(fights.length).toBeGreaterThan(0);
    for (const frame of fights) {
      expect(count(frame, 'fought', 'battle-ended')).toBe(count(frame, 'battle-opened'));
      expect(frame.views.union.attack ?? null).toBeNull();
    }
  });

  test('the chart opens on the starting forces, has a point for each turn, and ends on the last view', () => {
    const ends = turnEnds(frames);
    const strengths = SIDES.map((side) => review.figuresOf(scenario, ends[0].views[side], side).strength);
    expect(strengths).toEqual(forces ?? Object.values(referee.rules.strength(scenario)));
    expect(ends.at(-1)!.views.union).toEqual(referee.view(last, 'union'));
    expect(ends).toHaveLength(ends.at(-1)!.views.union.turn - ends[0].views.union.turn + 2);
  });

  test('over many games each kind of roll comes out as expected', () => {
    const all = Array.from({ length: sample(8, 25) }, (_, seed) => played(campaign, seed).events).flat();
    const rows = luckIn(all.flatMap((event) => review.throwsIn(scenario, event)));
    expect(rows.length).toBeGreaterThan(2);
    for (const row of rows)
      for (const side of SIDES) {
        const { rolls, got, expected } = row[side];
        // Three standard deviations, of a trial, a die or two.
        const spread =
          3 *
          (row.kind.endsWith('dice, added up') ? 1.71 : row.kind === 'RP gained by dice' ? 2.42 : 0.5) *
          Math.sqrt(rolls);
        expect(Math.abs(got - expected), `${side}: ${row.kind}`).toBeLessThanOrEqual(spread);
      }
  });
});

test('a game on the table has a scene for each initiative', () => {
  const { events, frames } = played('monocacy-1864', 2);
  expect(frames.length).toBeGreaterThan(2);
  expect(frames).toHaveLength(events.filter(({ type }) => type === 'initiative').length + 1);
});

test('there is no replay of a game that is still going on', () => {
  expect(new GuidedGame(guide(), 10).match.replay()).toEqual([]);
  expect(new GuidedGame(guide(), 10).match.finalViews()).toBeNull();
  expect(new GuidedGame(guide(), guide().steps.length).match.replay()).not.toEqual([]);
});
