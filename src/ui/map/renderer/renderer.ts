// Lays out and paints the map away from the page, which then has only to show it.
import { expose, transfer } from 'comlink';
import type { GameMap } from '../../../engine/map';
import { terrainOf } from '../projected-map';
import { fetchThrough, type FileFetcher } from '../app-files';
import { geometryFor } from '../geometry';
import type { HexSheet } from '../hex/sheet';
import type { Cover } from '../layout/layout';
import { measureIn } from '../paint/measure';
import type { Colouring } from '../paint/paint';
import { Pen, type Layer } from '../paint/pen';
import type { Palette } from '../palette';
import { type Painter, painterOf } from '../painter';
import type { Sketch } from '../overlay/sketch';
import type { Scene } from '../scene';
import type { Box } from '../shapes';
import { loadFonts } from './fonts';

const open = async (map: GameMap | HexSheet) =>
  painterOf(map, 'id' in map ? await geometryFor(map.id) : undefined);

let inUse: Promise<Painter>;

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

  use(map: GameMap | HexSheet): void {
    inUse = open(map);
    // This is done while the page is still drawing its board.
    inUse.then((painter) => painter.prepare()).catch(() => undefined);
  },

  async paint(layer: Layer, palette: Palette, colouring: Colouring) {
    const pen = new Pen(layer, palette);
    (await inUse).ground(pen, colouring);
    return withPicture(pen, {});
  },

  async drawOverlay(layer: Layer, palette: Palette, scene: Scene, screen: Box, cover: Cover) {
    const [painter] = await Promise.all([inUse, loadFonts()]);
    const pen = new Pen(layer, palette);
    return withPicture(pen, { layout: painter.overlay(pen, scene, screen, measureIn(palette), cover) });
  },

  async sketch(map: GameMap | HexSheet, sketch: Sketch, palette: Palette) {
    const [painter] = await Promise.all([open(map), loadFonts()]);
    return withPicture(painter.sketch(sketch, palette, measureIn(palette)), {});
  },
};

export type Renderer = typeof renderer;

expose(renderer);
