import { describe, expect, test } from 'vitest';
import type { Result } from '../../../src/engine/result';
import { bySide } from '../../../src/engine/side';
import { interludeScene } from '../../../src/ui/kit/move-playback';
import { reasonFor, type Score } from '../../../src/ui/kit/ScoreSheet';

describe('the reason for a result', () => {
  const won: Result = { winner: 'union', level: 'marginal' };
  const score: Score = {
    title: 'Score',
    ledgers: bySide(() => ({ total: '', rows: [] })),
    lead: 3,
    scale: { par: 2, substantive: 4, decisive: 8 },
  };
  const onPar = 'The Union needed to lead by more than 2, and led by 3.';

  test('on points, it gives the remarks, any totals and what par asked for', () => {
    expect(reasonFor(won, score)).toBe(onPar);
    expect(reasonFor(won, { ...score, remarks: ['It rained.'], totals: { union: 5, confederate: 2 } })).toBe(
      `It rained. Union 5 VP, Confederacy 2. ${onPar}`,
    );
  });

  test('any other ending says nothing of the points', () => {
    expect(reasonFor(won, { ...score, endedBy: 'The capital has fallen.' })).toBe('The capital has fallen.');
    expect(reasonFor({ ...won, resigned: true }, score)).toBe('The Confederacy resigned.');
  });
});

describe('the map while the computer moves', () => {
  const scenes = {
    arrowsOf: (events) => events.flatMap(({ path }) => (path ? { path, tone: 'union', faint: true } : [])),
    placeOf: (_, { to }) => to,
  };
  const sceneOf = (...events) => interludeScene(scenes as never, {} as never, events);

  test('a move is a solid arrow, named at its ends and all in view', () => {
    expect(sceneOf({ path: [1, 2, 3] }, { area: 9 })).toEqual({
      arrows: [{ path: [1, 2, 3], tone: 'union', faint: false }],
      named: [1, 3],
      focus: [1, 2, 3],
    });
  });

  test('anything else is marked once where it happened', () => {
    expect(sceneOf({ area: 0 }, { area: 0 }, { to: 4 })).toMatchObject({
      marks: [{ area: 0 }, { area: 4 }],
      focus: [0, 4],
    });
  });

  test('the map stays where it is for what has no place', () => {
    expect(sceneOf({})?.focus).toBeUndefined();
  });
});
