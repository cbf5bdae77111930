import * as v from 'valibot';
import { buildHexMap } from '../../../src/engine/hex-map';
import { HexMapFile } from '../../../src/engine/hex-map-file';
import { hexNumbered } from '../../../src/engine/hexes';
import type { Side } from '../../../src/engine/side';
import { countryOf } from '../../../src/ui/map/hex/country';
import { drawnPartOf, type HexSheet } from '../../../src/ui/map/hex/sheet';
import type { Scene, Stack } from '../../../src/ui/map/scene';
import { hexSheet } from '../../maps/hex-sheet';

export const HEX_MAPS = ['monocacy', 'staunton', 'washington', 'fredericksburg', 'rapidan', 'culpeper'];

export function hexMapOf(file: unknown) {
  const map = buildHexMap(v.parse(HexMapFile, file));
  const hexes = map.hexes!;
  const country = countryOf(drawnPartOf(map) as HexSheet);
  return { map, hexes, country, hex: (number: string) => hexNumbered(hexes, number) };
}

export const shippedHexMap = (id: string) => hexMapOf(hexSheet(id).file);

export const sceneOf = (parts: Partial<Scene> = {}): Scene => ({
  control: [],
  stacks: [],
  marks: [],
  prizes: [],
  arrows: [],
  hatched: [],
  named: [],
  focus: [],
  ...parts,
});

export const counter = (area: number, side: Side = 'union'): Stack => ({
  area,
  side,
  label: 'a brigade',
  forms: [44, 28, 14].map((size) => ({ width: size, height: size, drawing: null })),
});
