import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../src/campaign/catalogue';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { sleighsOf } from '../../../src/games/field-armies/rules/state';
import { groundOf, stacksOf } from '../../../src/games/field-armies/ui/scene';
import { refereeFor } from '../../../src/games/registry';
import { frame, windowOf } from '../../../src/ui/map/camera';
import { layOut } from '../../../src/ui/map/layout/layout';
import { legiblePart } from '../../../src/ui/map/legible';
import type { Scene } from '../../../src/ui/map/scene';
import { centreOf, encloses, shifted } from '../../../src/ui/map/shapes';
import { areaTapped } from '../../../src/ui/map/tap';
import { engraved } from '../../maps/engraved';
import { begun, playedOn } from '../../storage/played';
import { measure } from './scenes';

const { map } = refereeFor(findCampaign('war-1862')!).scenario;
const projected = engraved(map);
const PHONE = { width: 360, height: 427 };
const [EAST, WEST] = [
  ['washington', 'manassas', 'richmond'],
  ['memphis', 'corinth'],
];

function partOf(ids: string[], { zoom = 1, inSight = '' } = {}) {
  const areas = ids.map((id) => map.areas.findIndex((area) => area.id === id));
  const wishes = { zoom, inSight: (area: number) => map.areas[area].id === inSight };
  return legiblePart(projected, areas, PHONE, wishes).map((area) => map.areas[area].id);
}

test('places that can be read together are all shown', () => {
  expect(partOf(EAST)).toEqual(EAST);
});

test('of two distant fronts, the one with more places is shown', () => {
  expect(partOf([...WEST, ...EAST])).toEqual(EAST);
});

test('the map stays with the front that the player is looking at', () => {
  expect(partOf([...EAST, ...WEST], { inSight: 'memphis' })).toEqual(WEST);
});

test('a player who has drawn back to the whole map keeps both fronts', () => {
  expect(partOf([...EAST, ...WEST], { zoom: 0.11 })).toEqual([...EAST, ...WEST]);
});

describe.each(['war-1861', 'war-1862'])('Virginia at the first move of %s', (campaign) => {
  const game = playedOn(begun<FieldArmyTypes>(campaign), ({ view }) => view.board.step === 'activation', {
    level: 'normal',
  });
  const referee = refereeFor(game.setup);
  const { scenario } = referee;
  const view = referee.view(game.head.position, 'table');
  const PLACES = ['washington', 'manassas', 'fredericksburg', 'richmond', 'winchester'];

  test.each([PHONE, { width: 390, height: 513 }])('can be read and tapped on a map of $width px', (size) => {
    const own = sleighsOf(view.board, view.board.active).flatMap(({ area, markers }) =>
      markers ? area : [],
    );
    const stacks = stacksOf(scenario, view.board, undefined);
    const camera = frame(
      legiblePart(projected, own, size, { others: stacks.map(({ area }) => area) }).map(
        (area) => projected.seats[area],
      ),
      size,
    );
    const window = windowOf(camera, size);
    const scene: Scene = {
      ...groundOf({ scenario, view, finalViews: null }),
      stacks,
      marks: own.map((area) => ({ area, kind: 'move', text: '', label: '' })),
      ...{ arrows: [], hatched: [], named: [], focus: own },
    };
    const layout = layOut(projected, scene, camera.k, window, measure);

    for (const id of PLACES) {
      const area = map.areas.findIndex((each) => each.id === id);
      const { point } = layout.seats[area];
      const name = layout.names.find((each) => each.area === area);
      expect(name?.face.size ?? 0, `the name of ${id}`).toBeGreaterThanOrEqual(13);
      expect(encloses(window, shifted(name!.box, point)), `the name of ${id} is whole`).toBe(true);
      expect(areaTapped(projected, layout, point), id).toBe(area);
      for (const { box, form } of layout.stacks.filter(({ stack }) => stack.area === area)) {
        expect(form.height, `the army at ${id}`).toBeGreaterThanOrEqual(22);
        expect(encloses(window, shifted(box, point)), `the army at ${id} is whole`).toBe(true);
        expect(areaTapped(projected, layout, centreOf(shifted(box, point))), `the army at ${id}`).toBe(area);
      }
    }
  });
});
