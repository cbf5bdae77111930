import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { buildHexMap } from '../../src/engine/hex-map';
import { HexMapFile } from '../../src/engine/hex-map-file';
import { type HexSide, hexNumbered, NOWHERE, numberOf, sideBetween } from '../../src/engine/hexes';

export type Way = (side: HexSide) => boolean;

export const isRiver: Way = ({ river }) => river === 'major' || river === 'minor';
export const dryShod: Way = (side) => !isRiver(side);
export const byRoad: Way = ({ road }) => road !== undefined;

/** A shipped hex map, to be asked about by hex number. */
export function hexSheet(id: string) {
  const file = v.parse(HexMapFile, JSON.parse(readFileSync(`campaigns/maps/${id}.json`, 'utf8')));
  const map = buildHexMap(file);
  const hexes = map.hexes!;
  const number = (hex: number) => numberOf(hexes, hex);
  function hex(text: string) {
    const found = hexNumbered(hexes, text);
    if (found === NOWHERE) throw new Error(`${text} is not on ${id}`);
    return found;
  }
  const around = (text: string) =>
    hexes.around
      .slice(hex(text) * 6, hex(text) * 6 + 6)
      .filter((each) => each !== NOWHERE)
      .map(number);
  const side = (a: string, b: string) => sideBetween(hexes, hex(a), hex(b))!;
  const ground = (text: string) => hexes.ground[hex(text)];

  /** Every hex that can be walked to over such sides, in order of distance. */
  function reach(from: string, way: Way, barred: string[] = []) {
    const reached = new Set([from]);
    for (const here of reached)
      for (const to of around(here))
        if (way(side(here, to)) && ground(to) !== 'water' && !barred.includes(to)) reached.add(to);
    return [...reached];
  }

  return {
    file,
    hexes,
    all: map.areas.map((area) => area.id),
    around,
    side,
    ground,
    reach,
    name: (text: string) => map.areas[hex(text)].name,
    region: (name: string) => map.regions.get(name)!.map(number),
    onRoad: (text: string) => around(text).some((to) => byRoad(side(text, to))),
  };
}
