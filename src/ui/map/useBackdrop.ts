import type { Atlas } from './atlas';
import type { Layer } from './paint/pen';
import { palette, RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';
import type { Scene } from './scene';
import { grown } from './shapes';

const LONGER_SIDE = 1200;

function plateOf({ bounds: { x, y, width, height } }: Atlas): Layer {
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
    const layer = plateOf(atlas);
    const { picture } =
      kept && (!free || kept.tint === tint)
        ? kept
        : (last = {
            atlas,
            dark,
            tint,
            ...(await RENDERERS.ground.run(atlas.map, gone, (renderer) =>
              renderer.paint(layer, colours, { control, supply: null }),
            )),
          });
    // Showing a picture uses it up.
    return { layer, picture: await createImageBitmap(picture) };
  });
}
