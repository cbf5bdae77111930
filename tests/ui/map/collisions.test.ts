import { describe, expect, test } from 'vitest';
import { shippedCampaigns } from '../../../src/campaign/catalogue';
import { blockReview } from '../../../src/games/blocks/ui/review';
import { departmentReview } from '../../../src/games/departments/ui/review';
import { fieldArmyReview } from '../../../src/games/field-armies/ui/review';
import { frame, windowOf } from '../../../src/ui/map/camera';
import { layOut } from '../../../src/ui/map/layout/layout';
import { seatBoxes } from '../../../src/ui/map/layout/towns';
import { centreOf, encloses, overlap, shifted } from '../../../src/ui/map/shapes';
import { engraved } from '../../maps/engraved';
import { played } from '../review/played';
import { sample } from '../../sample';
import { EVERYWHERE, measure } from './scenes';

const REVIEWS = { blocks: blockReview, departments: departmentReview, 'field-armies': fieldArmyReview };

// Hex maps and battlefields have no stacks to find room for: see `hex-layout.test.ts` and `field.test.ts`.
const ON_AREAS = shippedCampaigns().filter(({ map }) => !('hexes' in map) && !map.field);

describe.each(ON_AREAS)('$campaign.id, on the $map.id map', ({ ruleset, campaign }) => {
  const { scenario, frames } = played(campaign.id, 3);
  const projected = engraved(scenario.map);
  const scenes = sample([0.6], [0, 0.3, 0.6, 1]).map((part) =>
    REVIEWS[ruleset].sceneOf(scenario, frames[Math.floor(part * (frames.length - 1))], 'union'),
  );

  test('on a small phone each scene of the replay has its stacks whole, and clear of the buttons', () => {
    const size = { width: 360, height: 330 };
    const buttons = [
      { x: 6, y: 6, width: 52, height: 52 },
      { x: 302, y: 6, width: 52, height: 52 },
      { x: 198, y: 272, width: 156, height: 52 },
    ];
    const faults = frames.slice(0, sample(4, 25)).flatMap((each, nth) => {
      const scene = REVIEWS[ruleset].sceneOf(scenario, each, 'both');
      const camera = frame(
        scene.focus.map((area) => projected.seats[area]),
        size,
      );
      const window = windowOf(camera, size);
      const { seats, stacks } = layOut(projected, scene, camera.k, window, measure, {
        buttons,
        undragged: window,
      });
      return stacks.flatMap(({ stack: { area }, box }) => {
        const spot = shifted(box, seats[area].point);
        const cutOff = scene.focus.includes(area) && !encloses(window, spot);
        const hidden = buttons.some(
          (button) => overlap(spot, shifted(button, [window.x, window.y])) > 0.1 * box.width * box.height,
        );
        return cutOff || hidden
          ? `${cutOff ? 'cut off' : 'hidden'}: ${scenario.map.areas[area].id} in scene ${nth}`
          : [];
      });
    });
    expect(faults).toEqual([]);
  });

  test('wherever the camera stops, no button hides a stack, a garrison or a depot', () => {
    const size = { width: 360, height: 427 };
    const buttons = [
      { x: 6, y: 6, width: 52, height: 52 },
      { x: 76, y: 6, width: 208, height: 36 },
      { x: 302, y: 6, width: 52, height: 52 },
      { x: 6, y: 379, width: 80, height: 52 },
      { x: 146, y: 369, width: 208, height: 52 },
    ];
    const scene = scenes[0];
    // Each stack's seat is put under a button, at the near zooms and the far.
    const faults = scene.stacks.slice(0, sample(5, 40)).flatMap(({ area }, nth) => {
      const zoom = [1, 0.75, 0.3, 0.12][nth % 4];
      const [[x, y], [underX, underY]] = [projected.seats[area], centreOf(buttons[(nth + 4) % 5])];
      const window = { x: x * zoom - underX, y: y * zoom - underY, ...size };
      const { seats, stacks } = layOut(projected, scene, zoom, window, measure, {
        buttons,
        undragged: window,
      });
      const pieces = [
        ...stacks.map(({ stack, box }) => ({ what: 'stack', box, seat: seats[stack.area] })),
        ...seats.flatMap((seat) => seat.badges.map(({ kind, box }) => ({ what: kind, box, seat }))),
      ];
      return pieces
        .filter(({ box, seat }) =>
          buttons.some(
            (button) => overlap(shifted(box, seat.point), shifted(button, [window.x, window.y])) > 0,
          ),
        )
        .map(({ what, seat }) => `${what} of ${scenario.map.areas[seat.area].id} at zoom ${zoom}`);
    });
    expect(faults).toEqual([]);
  });

  test.each([0.2, 0.6, 1.4])('at zoom %d no label touches a seat, a piece or another label', (zoom) => {
    for (const scene of scenes) {
      const { seats, stacks, names, sightings, lettering } = layOut(
        projected,
        scene,
        zoom,
        EVERYWHERE,
        measure,
      );
      const about = (area, what, box) => ({
        what: `${what} of ${scenario.map.areas[area].id}`,
        boxes: [shifted(box, seats[area].point)],
      });
      const labels = [
        ...names.map(({ area, box }) => about(area, 'name', box)),
        ...sightings.map(({ sighting, box }) => about(sighting.area, 'sighting', box)),
        ...lettering.map(({ text, boxes }) => ({ what: text, boxes })),
      ];
      const all = [
        ...labels,
        ...stacks.map(({ stack, box }) => about(stack.area, 'stack', box)),
        ...seats.map((seat) => ({ what: scenario.map.areas[seat.area].id, boxes: seatBoxes(seat) })),
      ];
      const collisions = labels.flatMap((a) =>
        all
          .filter(
            (b) => a !== b && a.boxes.some((one) => b.boxes.some((other) => overlap(one, other) > 0.01)),
          )
          .map((b) => `${a.what} on ${b.what}`),
      );
      expect(collisions).toEqual([]);
      expect(stacks).toHaveLength(scene.stacks.length);
      expect(names.length / seats.length).toBeGreaterThan(zoom > 1 ? 0.95 : zoom > 0.5 ? 0.6 : 0.04);
      if (zoom > 1) expect(sightings).toHaveLength(scene.sightings.length);
    }
  });
});
