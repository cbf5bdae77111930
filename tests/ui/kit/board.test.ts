import { describe, expect, test } from 'vitest';
import { interludeScene } from '../../../src/ui/kit/move-playback';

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
