// A card's picture is drawn again only when something that it is made from has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Geometry } from '../../src/ui/map/geometry';
import type { CardSketch, Theme } from './draw-picture';

const CACHE = 'node_modules/.cache/card-pictures';

const hashOf = (parts: readonly string[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => join(folder, name));

/** The drawing code, the colours, and the versions of the canvas and the fonts. */
const DRAWING = hashOf(
  [
    ...sourcesIn('src/ui/map'),
    ...['clamp', 'hexes', 'lists', 'plane'].map((name) => `src/engine/${name}.ts`),
    'src/ui/theme.css',
    'tools/build/draw-picture.ts',
    'tools/build/node-canvas.ts',
    'node_modules/@napi-rs/canvas/package.json',
    'node_modules/@fontsource/eb-garamond/package.json',
  ].map((file) => readFileSync(file, 'utf8')),
);

/** The path of a campaign's picture. */
export async function pictureFile(id: string, sketch: CardSketch, theme: Theme): Promise<string> {
  const geometryFile = `campaigns/maps/${sketch.map.id}.geometry.json`;
  const geometry = existsSync(geometryFile) ? readFileSync(geometryFile, 'utf8') : '';
  const hash = hashOf([DRAWING, geometry, JSON.stringify(sketch)]);
  const file = resolve(CACHE, hash.slice(0, 16), `${id}.${theme}.avif`);
  if (existsSync(file)) return file;

  const { drawPicture } = await import('./draw-picture');
  const picture = await drawPicture(sketch, geometry ? (JSON.parse(geometry) as Geometry) : undefined, theme);
  mkdirSync(dirname(file), { recursive: true });
  // Another build must never find half a file.
  writeFileSync(`${file}.${process.pid}`, picture);
  renameSync(`${file}.${process.pid}`, file);
  return file;
}
