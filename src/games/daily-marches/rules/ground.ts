// What the terrain, the weather and the bridges make of each hexside today.
import { type HexSide, NOWHERE, sideIndex } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { Scenario } from './scenario';
import type { Board, Bridge } from './state';
import { hasWeather } from './units';

export const WEAK = 1;
export const FULL = 2;

/** Each is indexed like the grid's `sides`. A cost of 0 bars the way, and a zone of 0 does not reach. */
export interface Ground {
  foot: Uint8Array;
  horse: Uint8Array;
  zone: Uint8Array;
}

export const isRiver = (side?: HexSide) => side?.river === 'major' || side?.river === 'minor';

function setSide({ hexes, special }: Scenario, ground: Ground, index: number, side: HexSide, rain: boolean) {
  const to = at(hexes.around, index);
  const [left, entered] = [hexes.ground[Math.floor(index / 6)], to === NOWHERE ? 'water' : hexes.ground[to]];
  const ford = side.crossing === 'ford';
  const closed = ford && side.river === 'major' && special.closesFords;
  const barred =
    entered === 'water' ||
    left === 'water' ||
    (isRiver(side) && (!side.crossing || (ford && rain) || closed === 'to-all')) ||
    (!side.road && (entered === 'mountain' || left === 'mountain'));
  const byRoad = rain && side.road !== 'pike' ? 2 : 1;
  const offRoad = entered === 'woods' ? 5 : rain ? 4 : 3;
  const cost = barred ? 0 : entered === 'town' ? 1 : side.road ? byRoad : offRoad;
  ground.foot[index] = closed ? 0 : cost;
  ground.horse[index] = closed && cost ? cost + 1 : cost;
  ground.zone[index] = barred || closed ? 0 : entered === 'woods' && !side.road ? WEAK : FULL;
}

function bareGround(scenario: Scenario, rain: boolean): Ground {
  const { sides } = scenario.hexes;
  const blank = () => new Uint8Array(sides.length);
  const ground = { foot: blank(), horse: blank(), zone: blank() };
  sides.forEach((side, index) => setSide(scenario, ground, index, side, rain));
  return ground;
}

/** A pontoon's approaches count as a road. */
function withBridges(scenario: Scenario, bare: Ground, bridges: readonly Bridge[], rain: boolean): Ground {
  const { hexes } = scenario;
  const ground = { foot: bare.foot.slice(), horse: bare.horse.slice(), zone: bare.zone.slice() };
  for (const { kind, ends } of bridges) {
    for (const index of [sideIndex(hexes, ends[0], ends[1]), sideIndex(hexes, ends[1], ends[0])]) {
      const side = at(hexes.sides, index);
      const now: HexSide =
        kind === 'burnt'
          ? { ...side, crossing: undefined }
          : { ...side, crossing: 'bridge', road: side.road ?? 'road' };
      setSide(scenario, ground, index, now, rain);
    }
  }
  return ground;
}

/** Dry and wet: the ground without bridges, and with each list of them that is in use. */
type Known = { bare: Ground; bridged: WeakMap<readonly Bridge[], Ground> }[];
const KNOWN = new WeakMap<Scenario, Known>();

function findGround(scenario: Scenario, board: Board): Ground {
  const rain = hasWeather(board, 'rain');
  let known = KNOWN.get(scenario);
  if (!known) KNOWN.set(scenario, (known = []));
  const { bare, bridged } = (known[Number(rain)] ??= {
    bare: bareGround(scenario, rain),
    bridged: new WeakMap(),
  });
  if (board.bridges.length === 0) return bare;
  let ground = bridged.get(board.bridges);
  if (!ground) bridged.set(board.bridges, (ground = withBridges(scenario, bare, board.bridges, rain)));
  return ground;
}

let last: (Pick<Board, 'turn' | 'weather' | 'bridges'> & { scenario: Scenario; ground: Ground }) | undefined;

export function groundOf(scenario: Scenario, board: Board): Ground {
  const { turn, weather, bridges } = board;
  if (
    last?.scenario !== scenario ||
    last.turn !== turn ||
    last.weather !== weather ||
    last.bridges !== bridges
  )
    last = { scenario, turn, weather, bridges, ground: findGround(scenario, board) };
  return last.ground;
}
