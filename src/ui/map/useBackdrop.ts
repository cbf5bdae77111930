import type { Atlas } from './atlas';
import type { Plate } from './paint/pen';
import { palette, PRESSES } from './press/presses';
import { useLatest } from './press/useLatest';
import type { Scene } from './scene';
import { grown } from './shapes';

const LONGER_SIDE = 1200;

function plateOf({ bounds: { x, y, width, height } }: Atlas): Plate {
  const zoom = LONGER_SIDE / Math.max(width, height);
  const window = grown({ x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom }, 8);
  return { zoom, density: 1, window, rough: true };
}

/** It outlasts the curtain, so that the next player is not shown bare paper. Who controls what is no secret. */
let last: { atlas: Atlas; dark: boolean; tint: string; picture: ImageBitmap } | undefined;

/** A soft picture of the whole sheet, for wherever the ground is not yet painted. The last one serves until the press is `free`. */
export function useBackdrop(atlas: Atlas, control: Scene['control'], free: boolean) {
  const { dark, colours } = palette.value;
  const kept = last?.atlas === atlas && last.dark === dark ? last : undefined;
  const tint = JSON.stringify([control, dark]);
  return useLatest(free ? tint : (kept?.tint ?? null), async (gone) => {
    const plate = plateOf(atlas);
    const { picture } =
      kept && (!free || kept.tint === tint)
        ? kept
        : (last = {
            atlas,
            dark,
            tint,
            ...(await PRESSES.ground.run(atlas.map, gone, (press) =>
              press.paint(plate, colours, { control, supply: null }),
            )),
          });
    // Showing a picture uses it up.
    return { plate, picture: await createImageBitmap(picture) };
  });
}
