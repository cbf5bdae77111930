// A hex in words, for someone who cannot see it.
import type { Ground, Hexes, HexSide } from '../../../engine/hexes';
import { at, unique } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { capitalised, listOf } from '../../common/words';
import type { Crossing, Scene } from '../scene';

const COMPASS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];

const GROUND: Record<Ground, string> = {
  open: 'Open ground',
  woods: 'Woods',
  town: 'Town',
  mountain: 'Mountain',
  water: 'Open water',
};

/** "Frederick, hex 4317", or just "Hex 4317". */
export function titleOf({ areas }: GameMap, { places }: Hexes, hex: AreaId): string {
  const { id, name } = at(areas, hex);
  return places.includes(hex) ? `${name}, hex ${id}` : `Hex ${id}`;
}

function crossingOf({ crossing }: HexSide, change: Crossing | undefined): string {
  if (!change) return crossing ? `with a ${crossing}` : 'with no crossing';
  if (change.closed) return `with a ${change.burnt ? 'destroyed' : 'closed'} ${crossing ?? 'crossing'}`;
  return change.planned ? 'with a pontoon bridge planned' : 'with a pontoon bridge';
}

function featuresOf(side: HexSide, change: Crossing | undefined): string[] {
  const { road, rail, river, riverName } = side;
  const kind = river === 'creek' ? river : `${river ?? ''} river`;
  const water = riverName ? `${riverName} (${kind})` : kind;
  return [
    ...(road && road !== 'rail' ? [road] : []),
    ...(rail ? ['railroad'] : []),
    ...(!river ? [] : river === 'creek' ? [water] : [`${water} ${crossingOf(side, change)}`]),
  ];
}

/** Its ground, and then each road and river with the sides where it lies. */
export function groundOfHex(hexes: Hexes, { crossings = [] }: Scene, hex: AreaId): string[] {
  const changes = crossings.filter(({ ends }) => ends.includes(hex));
  const sides = COMPASS.map((_, way) => {
    const change = changes.find(({ ends }) => ends.includes(at(hexes.around, 6 * hex + way)));
    return featuresOf(at(hexes.sides, 6 * hex + way), change);
  });
  return [
    GROUND[at(hexes.ground, hex)],
    ...unique(sides.flat()).map((feature) => {
      const ways = COMPASS.filter((_, way) => at(sides, way).includes(feature));
      return `${capitalised(feature)} to the ${listOf(ways)}`;
    }),
  ];
}

/** The hexes with something in them, in order. */
export function hexesOfNote({ places }: Hexes, scene: Scene): AreaId[] {
  const { stacks, marks, prizes, badges = [], sightings = [], named, control } = scene;
  const held = [...stacks, ...marks, ...prizes, ...badges, ...sightings].map(({ area }) => area);
  const controlled = control.flatMap((side, hex) => (side ? hex : []));
  return unique([...places, ...named, ...held, ...controlled]).sort((a, b) => a - b);
}
