import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centre, fillWith, frame, PLAYING_ZOOM, reveal, windowOf } from '../../../src/ui/map/camera';
import { holds, scaled } from '../../../src/ui/map/shapes';

const phone = { width: 390, height: 540 };
const camera = { x: 0, y: 0, k: 1 };

test('a single seat is framed at playing zoom', () => {
  expect(frame([[500, 500]], phone).k).toBe(PLAYING_ZOOM);
});

test('a focus already in view moves nothing', () => {
  expect(reveal(camera, [[200, 300]], phone)).toEqual(camera);
});

test('a focus off to one side pans that way only, and no further than it must', () => {
  const moved = reveal(camera, [[600, 300]], phone);
  expect(moved).toMatchObject({ y: 0, k: 1 });
  expect(600 + moved.x).toBeGreaterThan(0.8 * phone.width);
});

test('any focus ends up on any screen, without zooming in', () => {
  const place = fc.integer({ min: -3000, max: 3000 });
  const side = fc.integer({ min: 40, max: 1400 });
  const points = fc.array(fc.tuple(place, place), { minLength: 1 });
  fc.assert(
    fc.property(points, side, side, (focus, width, height) => {
      const moved = reveal(camera, focus, { width, height });
      const window = windowOf(moved, { width, height });
      return moved.k <= camera.k && focus.every((point) => holds(window, scaled(point, moved.k)));
    }),
  );
});

test('a centred focus is brought from the foot of the screen to its middle', () => {
  const moved = centre(camera, [[340, 460]], phone);
  expect(340 + moved.x).toBe(phone.width / 2);
  expect(Math.abs(460 + moved.y - phone.height / 2)).toBeLessThan(10);
});

test('a centred focus near the middle already moves nothing', () => {
  expect(centre(camera, [[150, 330]], phone)).toEqual(camera);
});

test('centring keeps a distant zoom', () => {
  expect(centre({ ...camera, k: 0.5 }, [[2000, 2000]], phone).k).toBe(0.5);
});

test('a map that fits across the screen is centred, and one that does not leaves no empty paper above it', () => {
  const tablet = { width: 836, height: 768 };
  const { x, y } = fillWith(
    { x: 300, y: 400, k: 0.5 },
    [
      [0, 0],
      [1000, 3000],
    ],
    tablet,
  );
  expect(x + 250).toBe(tablet.width / 2);
  expect(y).toBeLessThan(130);
});
