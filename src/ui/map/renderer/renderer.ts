// Lays out and paints the map away from the page, which then has only to show it.
import { expose, transfer } from 'comlink';
import type { GameMap } from '../../../engine/map';
import { type Atlas, atlasOf, terrainOf } from '../atlas';
import { geometryFor } from '../geometry';
import { type Cover, type Layout, layOut } from '../layout/layout';
import { measureIn } from '../paint/measure';
import { type Colouring, paint } from '../paint/paint';
import { Pen, type Layer } from '../paint/pen';
import type { Palette } from '../palette';
import { print } from '../overlay/overlay';
import { drawSketch, type Sketch } from '../overlay/sketch';
import type { Scene } from '../scene';
import type { Box } from '../shapes';
import { loadFonts } from './fonts';

const open = async (map: GameMap) => atlasOf(map, await geometryFor(map.id));

let inUse: Promise<Atlas>;

function lifted<Rest>(pen: Pen, rest: Rest) {
  const picture = pen.lift();
  return transfer({ picture, ...rest }, [picture]);
}

const renderer = {
  async expect(mapId: string): Promise<void> {
    const geometry = await geometryFor(mapId);
    if (!geometry) return;
    const terrain = terrainOf(geometry);
    terrain.courses();
    terrain.engraving();
  },

  use(map: GameMap): void {
    inUse = open(map);
    // These are worked out while the page is still drawing its board.
    inUse.then(({ grounds, courses, lettering }) => [grounds, courses, lettering]).catch(() => undefined);
  },

  async paint(layer: Layer, palette: Palette, colouring: Colouring) {
    const pen = new Pen(layer, palette);
    paint(pen, await inUse, colouring);
    return lifted(pen, {});
  },

  async print(layer: Layer, palette: Palette, scene: Scene, screen: Box, cover: Cover) {
    const [atlas] = await Promise.all([inUse, loadFonts()]);
    const [pen, measure] = [new Pen(layer, palette), measureIn(palette)];
    const layout = layOut(atlas, scene, layer.zoom, screen, measure, cover);
    print(pen, atlas, scene, layout, measure);
    return lifted<{ layout: Layout }>(pen, { layout: { ...layout, lettering: [] } });
  },

  async sketch(map: GameMap, sketch: Sketch, palette: Palette) {
    const [atlas] = await Promise.all([open(map), loadFonts()]);
    return lifted(drawSketch(atlas, sketch, palette, measureIn(palette)), {});
  },
};

export type Renderer = typeof renderer;

expose(renderer);
void loadFonts();
