// Draws a card's picture with the app's own code, on a canvas that needs no browser.
import './node-canvas';
import { readFileSync } from 'node:fs';
import type { Canvas } from '@napi-rs/canvas';
import type { Geometry } from '../../src/ui/map/geometry';
import { drawnPartOf } from '../../src/ui/map/hex/sheet';
import { measureIn } from '../../src/ui/map/paint/measure';
import { painterOf } from '../../src/ui/map/painter';
import { type Palette, paletteOf } from '../../src/ui/map/palette';
import type { sketchOf } from '../../src/ui/map/sketch-subject';

export type CardSketch = ReturnType<typeof sketchOf>;
export type Theme = 'day' | 'lamplight';

/** About the size of a card on a phone. Every picture is precached, so each must stay near 5 kB. */
const SIZE = { width: 192, height: 120 };
/** A hex map has more lines to a card, and its game less room. */
const FINENESS = { areas: { density: 2, quality: 34 }, hexes: { density: 1.625, quality: 33 } };

/** The stylesheet gives the day's colours, and then those that lamplight changes. */
function paletteFor(theme: Theme): Palette {
  const sheet = readFileSync('src/ui/theme.css', 'utf8');
  const rules = theme === 'day' ? sheet.slice(0, sheet.indexOf('.lamplight')) : sheet;
  const values = new Map(
    [...rules.matchAll(/(--[\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]),
  );
  return paletteOf((property) => {
    const value = values.get(property);
    if (!value) throw new Error(`The theme has no ${property}.`);
    return value;
  });
}

export function drawPicture(
  { map, ...sketch }: CardSketch,
  geometry: Geometry | undefined,
  theme: Theme,
): Promise<Buffer> {
  const palette = paletteFor(theme);
  const { density, quality } = FINENESS[map.hexes ? 'hexes' : 'areas'];
  const { context } = painterOf(drawnPartOf(map), geometry).sketch(
    { ...sketch, size: SIZE, density },
    palette,
    measureIn(palette),
  );
  return (context.canvas as unknown as Canvas).encode('avif', { quality, speed: 6 });
}
