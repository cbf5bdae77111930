import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../engine/lists';
import { type Aim, OVERSCAN, windowOf } from './camera';
import type { Placement } from './layout/layout';
import type { Layer } from './paint/pen';
import { palette, RENDERERS } from './renderer/renderers';
import { useLatest } from './renderer/useLatest';
import type { Scene } from './scene';
import { type Box, encloses, grown, type Size } from './shapes';
import type { ShownMap } from './shown-map';
import { useBackdrop } from './useBackdrop';

const MOST_PIXELS = 6e6;

/** What is out of sight is painted only after this long, which a map between two curtains may never see. */
const SETTLING_MS = 600;

function layerOf(zoom: number, screen: Box, margin = OVERSCAN): Layer {
  const { x, y, width, height } = grown(screen, margin);
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  return { zoom, density, window: { x: Math.round(x), y: Math.round(y), width, height } };
}

/** A drawing cannot be sent to a worker, which needs only its size. */
const outlineOf = (scene: Scene): Scene => ({
  ...scene,
  stacks: scene.stacks.map((stack) => ({
    ...stack,
    forms: stack.forms.map((form) => ({ ...form, drawing: null })),
  })),
  marches: [],
  supply: null,
  centred: false,
});

function withDrawings(layout: Placement, scene: Scene): Placement {
  const stacks = layout.stacks.flatMap(({ stack: { area, side, forms }, form, box }) => {
    const stack = scene.stacks.find((each) => each.area === area && each.side === side);
    return stack ? { stack, form: at(stack.forms, forms.indexOf(form)), box } : [];
  });
  return { ...layout, stacks };
}

/** The map's three pictures, from the bottom up: a soft one of the whole sheet, the ground in sight, and the overlay on it. */
export function useLayers(shown: ShownMap, scene: Scene, camera: Aim, size: Size, buttons: readonly Box[]) {
  const { map } = shown;
  const { dark, colours } = palette.value;
  const screen = windowOf(camera, size);
  const colouring = { control: scene.control, supply: scene.supply };
  const tint = JSON.stringify([colouring, dark]);

  const outline = useMemo(() => outlineOf(scene), [scene]);
  const wanted = JSON.stringify([outline, camera, size, buttons, dark]);
  const overlay = useLatest(wanted, async (gone) => {
    const layer = layerOf(camera.k, screen);
    const { picture, layout } = await RENDERERS.overlay.run(map, gone, (renderer) =>
      renderer.drawOverlay(layer, colours, outline, screen, {
        buttons,
        undragged: windowOf(camera.undragged, size),
      }),
    );
    return { wanted, picture, layer, scene, layout: withDrawings(layout, scene) };
  });

  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const kept = useRef<Layer>(null);
  if (!kept.current) kept.current = layerOf(camera.k, screen, 2);
  else if (
    kept.current.zoom !== camera.k ||
    !encloses(kept.current.window, grown(screen, settled ? OVERSCAN / 4 : 0))
  )
    kept.current = layerOf(camera.k, screen);
  const sharp = kept.current;
  const ground = useLatest(JSON.stringify([sharp, tint]), async (gone) => ({
    tint,
    layer: sharp,
    ...(await RENDERERS.ground.run(map, gone, (renderer) => renderer.paint(sharp, colours, colouring))),
  }));
  const backdrop = useBackdrop(shown, scene.control, settled && ground?.tint === tint);
  return { backdrop, ground, overlay, behind: overlay?.wanted !== wanted };
}
