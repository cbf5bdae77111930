import type { Line } from '../../src/engine/plane';
import { intersections, type Station } from './lines';
import type { Landmark } from './sheet';

/** Minor streams and local ridges are scenery: they hinder nobody. */
export const isBarrier = (landmark: Landmark) => landmark.rank <= 2;

export interface Crossing extends Station {
  name: string;
}

/** Every place where a course passes over one of the barriers among these rivers or ridges. */
export function crossings(course: Line, landmarks: Landmark[]): Crossing[] {
  return landmarks
    .filter(isBarrier)
    .flatMap(({ name, line }) => intersections(course, line).map((station) => ({ name, ...station })));
}
