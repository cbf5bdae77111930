import { expect, test } from 'vitest';
import { grown, overlap } from '../../../src/ui/map/shapes';
import { CROWD, layoutOf } from './scenes';

const slips = CROWD.filter(({ side }) => side === 'confederate').map(({ area, side }) => ({
  area,
  side,
  what: '8 units or more',
  when: 'seen in spring 1862',
  label: '',
  brief: { what: '8+ units', when: 'spring ’62' },
}));

test.each([0.6, 1, 1.4])('at zoom %d a slip stands beside its own counter, and is tied to it', (zoom) => {
  const { stacks, sightings } = layoutOf({ stacks: CROWD, sightings: slips }, zoom);
  expect(sightings.length).toBeGreaterThan(slips.length / 2);
  for (const { sighting, box, counter } of sightings) {
    const own = stacks.find(({ stack }) => stack.area === sighting.area && stack.side === sighting.side)!;
    expect(counter).toEqual(own.box);
    expect(overlap(grown(box, 23), own.box)).toBeGreaterThan(0);
  }
});
