// Lays out and paints the map away from the page, which then has only to show it.
import { expose, transfer } from 'comlink';
import type { GameMap } from '../../../engine/map';
import { type ProjectedMap, projectMap, terrainOf } from '../projected-map';
import { fetchThrough, type FileFetcher } from '../app-files';
import { geometryFor } from '../geometry';
import { type Cover, type Layout, layOut } from '../layout/layout';
import { measureIn } from '../paint/measure';
import { type Colouring, paint } from '../paint/paint';
import { Pen, type Layer } from '../paint/pen';
import type { Palette } from '../palette';
import { drawOverlay } from '../overlay/overlay';
import { drawSketch, type Sketch } from '../overlay/sketch';
import type { Scene } from '../scene';
import type { Box } from '../shapes';
import { loadFonts } from './fonts';

const open = async (map: GameMap) => projectMap(map, await geometryFor(map.id));

let inUse: Promise<ProjectedMap>;

function withPicture<Rest>(pen: Pen, rest: Rest) {
  const picture = pen.takePicture();
  return transfer({ picture, ...rest }, [picture]);
}

const renderer = {
  /** Called once, and first. */
  start(page: FileFetcher): void {
    fetchThrough(page);
    void loadFonts();
  },

  async expect(mapId: string): Promise<void> {
    const geometry = await geometryFor(mapId);
    if (!geometry) return;
    const terrain = terrainOf(geometry);
    terrain.courses();
    terrain.lines();
  },

  use(map: GameMap): void {
    inUse = open(map);
    // These are worked out while the page is still drawing its board.
    inUse.then(({ grounds, courses, lettering }) => [grounds, courses, lettering]).catch(() => undefined);
  },

  async paint(layer: Layer, palette: Palette, colouring: Colouring) {
    const pen = new Pen(layer, palette);
    paint(pen, await inUse, colouring);
    return withPicture(pen, {});
  },

  async drawOverlay(layer: Layer, palette: Palette, scene: Scene, screen: Box, cover: Cover) {
    const [projected] = await Promise.all([inUse, loadFonts()]);
    const [pen, measure] = [new Pen(layer, palette), measureIn(palette)];
    const layout = layOut(projected, scene, layer.zoom, screen, measure, cover);
    drawOverlay(pen, projected, scene, layout, measure);
    return withPicture<{ layout: Layout }>(pen, { layout: { ...layout, lettering: [] } });
  },

  async sketch(map: GameMap, sketch: Sketch, palette: Palette) {
    const [projected] = await Promise.all([open(map), loadFonts()]);
    return withPicture(drawSketch(projected, sketch, palette, measureIn(palette)), {});
  },
};

export type Renderer = typeof renderer;

expose(renderer);
