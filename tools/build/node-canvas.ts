// Gives Node the canvas and the fonts that the map's worker has.
import { createRequire } from 'node:module';
import { Canvas, GlobalFonts, Path2D } from '@napi-rs/canvas';

Object.assign(globalThis, { OffscreenCanvas: Canvas, Path2D });

for (const weight of [500, 700]) {
  const font = `@fontsource/eb-garamond/files/eb-garamond-latin-${weight}-normal.woff2`;
  if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(font), 'EB Garamond'))
    throw new Error(`${font} could not be read.`);
}
