import type { Layer } from './paint/pen';
import { palette, RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';
import type { Scene } from './scene';
import { grown } from './shapes';
import type { ShownMap } from './shown-map';

const LONGER_SIDE = 1200;

function layerOf({ bounds: { x, y, width, height } }: ShownMap): Layer {
  const zoom = LONGER_SIDE / Math.max(width, height);
  const window = grown({ x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom }, 8);
  return { zoom, density: 1, window, rough: true };
}

/** It outlasts the curtain, so that the next player is not shown bare paper. Who controls what is no secret. */
let last: { shown: ShownMap; dark: boolean; tint: string; picture: ImageBitmap } | undefined;

/** A soft picture of the whole sheet, for wherever the ground is not yet painted. The last one serves until the renderer is `free`. */
export function useBackdrop(shown: ShownMap, control: Scene['control'], free: boolean) {
  const { dark, colours } = palette.value;
  const kept = last?.shown === shown && last.dark === dark ? last : undefined;
  const tint = JSON.stringify([control, dark]);
  return useLatest(free ? tint : (kept?.tint ?? null), async (gone) => {
    const layer = layerOf(shown);
    const { picture } =
      kept && (!free || kept.tint === tint)
        ? kept
        : (last = {
            shown,
            dark,
            tint,
            ...(await RENDERERS.ground.run(shown.map, gone, (renderer) =>
              renderer.paint(layer, colours, { control, supply: null }),
            )),
          });
    // Showing a picture uses it up.
    return { layer, picture: await createImageBitmap(picture) };
  });
}
