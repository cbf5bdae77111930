import { once } from '../../../engine/once';
import type { Line, Point } from '../../../engine/plane';
import { strokesOf } from '../terrain';
import { letteringOf } from './lettering';
import { reliefOf } from './relief';
import { roadsOf } from './roads';
import { edgesOf, watersOf } from './waters';
import type { HexSheet } from './sheet';

const CELL = 3;
/** Names keep their size as the map recedes, so each of these zooms has its own places for them. */
const LETTERED_AT = [0.4, 0.55, 0.7, 0.95, 1.5];

/** Whether a point is more than about `reach` from all of the lines. */
function clearOf(lines: readonly Line[], reach: number): (point: Point) => boolean {
  const cellOf = (x: number, y: number) => Math.round(x / CELL) * 4096 + Math.round(y / CELL);
  const taken = new Set<number>();
  for (const [x, y] of lines.flat())
    for (let across = -reach; across <= reach; across += CELL)
      for (let down = -reach; down <= reach; down += CELL) taken.add(cellOf(x + across, y + down));
  return ([x, y]) => !taken.has(cellOf(x, y));
}

/** The lines of a hex map, all worked out from its hexes, each when it is first wanted. */
export function countryOf({ hexes, places }: HexSheet) {
  const waters = once(() => watersOf(hexes));
  const roads = once(() => roadsOf(hexes));
  const clear = once(() => {
    const { rivers, shores } = waters();
    const wide = clearOf(
      rivers.flatMap(({ kind, line }) => (kind === 'major' ? [line] : [])),
      2 * CELL,
    );
    const narrow = clearOf([...shores, ...[...rivers, ...roads()].map(({ line }) => line)], CELL);
    return (point: Point) => narrow(point) && wide(point);
  });
  const letterings = LETTERED_AT.map((zoom) => ({
    zoom,
    names: once(() => letteringOf(hexes, waters().rivers, clear(), zoom)),
  }));
  return {
    hexes,
    places,
    waters,
    roads,
    /** Whether a tree or a name could stand at a point, off the roads and out of the water. */
    isClear: (point: Point) => clear()(point),
    woods: once(() => edgesOf(hexes, 'woods')),
    towns: once(() => edgesOf(hexes, 'town')),
    mountains: once(() => edgesOf(hexes, 'mountain')),
    hachures: once(() => reliefOf(hexes, clear()).map(strokesOf)),
    lettering: (zoom: number) => letterings.findLast((each) => each.zoom <= zoom)?.names() ?? [],
  };
}

export type Country = ReturnType<typeof countryOf>;
