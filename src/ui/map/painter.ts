// The three kinds of map, as a renderer draws them. `shown-map.ts` is the page's side.
import type { GameMap } from '../../engine/map';
import { once } from '../../engine/once';
import { landOf } from './field/land';
import { type FieldLayout, layOutField } from './field/layout';
import { linesOf } from './field/lines';
import { drawFieldOverlay } from './field/overlay';
import { paintField } from './field/paint';
import { planOf } from './field/plan';
import { drawFieldSketch } from './field/sketch';
import type { Geometry } from './geometry';
import { countryOf } from './hex/country';
import { type HexPlacement, layOutHexes } from './hex/layout';
import { drawHexOverlay } from './hex/overlay';
import { paintCountry } from './hex/paint/paint';
import type { HexSheet } from './hex/sheet';
import { drawHexSketch } from './hex/sketch';
import type { Measure } from './layout/fonts';
import { type Cover, type Layout, layOut, type Placement } from './layout/layout';
import { drawOverlay } from './overlay/overlay';
import { drawSketch, type Sketch } from './overlay/sketch';
import { type Colouring, paint } from './paint/paint';
import type { Pen } from './paint/pen';
import type { Palette } from './palette';
import { projectMap } from './projected-map';
import type { Scene } from './scene';
import type { Box } from './shapes';

export interface Painter {
  /** Works out what every picture will need. */
  prepare: () => unknown;
  ground: (pen: Pen, colouring: Colouring) => void;
  /** Returns where the page is to put the pieces. */
  overlay: (pen: Pen, scene: Scene, screen: Box, measure: Measure, cover: Cover) => Placement;
  sketch: (sketch: Sketch, palette: Palette, measure: Measure) => Pen;
}

function areaPainter(map: GameMap, geometry: Geometry | undefined): Painter {
  const projected = projectMap(map, geometry);
  return {
    prepare: () => [projected.grounds, projected.courses, projected.lettering],
    ground: (pen, colouring) => paint(pen, projected, colouring),
    overlay(pen, scene, screen, measure, cover): Layout {
      const layout = layOut(projected, scene, pen.zoom, screen, measure, cover);
      drawOverlay(pen, projected, scene, layout, measure);
      return { ...layout, lettering: [] };
    },
    sketch: (...rest) => drawSketch(projected, ...rest),
  };
}

function hexPainter(sheet: HexSheet): Painter {
  const country = countryOf(sheet);
  return {
    prepare: () => [country.waters(), country.roads()],
    ground: (pen, colouring) => paintCountry(pen, country, colouring),
    overlay(pen, scene, screen, measure, { buttons }): HexPlacement {
      const layout = layOutHexes(country, scene, pen.zoom, screen, measure, buttons);
      drawHexOverlay(pen, country, scene, layout, measure);
      const { zoom, stacks, tags, thrusts, ties } = layout;
      return { zoom, stacks, tags, thrusts, ties };
    },
    sketch: (...rest) => drawHexSketch(country, ...rest),
  };
}

function fieldPainter(map: GameMap): Painter {
  const plan = planOf(map);
  const lines = once(() => linesOf(plan));
  const land = once(() => landOf(plan, lines()));
  return {
    // The land is slow, and only one of the renderers paints it.
    prepare: lines,
    ground: (pen) => paintField(pen, plan, land(), true),
    overlay(pen, scene, screen, measure, { buttons }): FieldLayout {
      const layout = layOutField(plan, lines(), scene, pen.zoom, screen, measure, buttons);
      drawFieldOverlay(pen, plan, scene, layout, measure);
      return { ...layout, lettering: [] };
    },
    sketch: (...rest) => drawFieldSketch(plan, land(), ...rest),
  };
}

export const painterOf = (map: GameMap | HexSheet, geometry?: Geometry): Painter =>
  'places' in map ? hexPainter(map) : map.field ? fieldPainter(map) : areaPainter(map, geometry);
