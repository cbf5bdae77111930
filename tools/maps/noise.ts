import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { createNoise2D } from 'simplex-noise';
import type { Point } from '../../src/engine/plane';

const generator = xoroshiro128plus(1861);
const simplex = createNoise2D(() => uniformFloat64(generator));

/** From -1 to 1, varying smoothly over about a wavelength, and the same on every run. */
export const noise = (point: Point, wavelength: number) =>
  simplex(point[0] / wavelength, point[1] / wavelength);
