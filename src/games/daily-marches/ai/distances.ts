// How many movement points each hex is from a goal, for one side's infantry. The enemy counts only where he
// holds a crossing or has dug in. That seldom changes, so the distances can be kept.
import { type Ends, NOWHERE, sideIndex } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { bridgeAt, hasPontoonFor } from '../rules/bridges';
import { FULL, groundOf, isRiver } from '../rules/ground';
import type { Scenario } from '../rules/scenario';
import type { Board } from '../rules/state';
import { hasWeather } from '../rules/units';
import { has, HELD, presenceOf, zoneOf } from '../rules/zones';

export const FAR = 255;

/** What each is taken to cost. */
const DELAY = { heldCrossing: 5, works: 7, theirZone: 2, fort: 6, bridgeByDay: 6, bridgeByNight: 12 };
const MOST_KEPT = 300;

export interface Distances {
  /** `goal` is its own key, so it must be the same list each time. */
  to(goal: AreaId | readonly AreaId[]): Uint8Array;
  /** The next hex on the way, or `NOWHERE` at the end. */
  next(away: Uint8Array, hex: AreaId): AreaId;
}

const hasDayBridge = ({ hooks }: Scenario, { bridges }: Board) =>
  hooks.some(({ orders }) => orders?.kind === 'work') && !bridges.some((each) => 'spare' in each);

function costsOf(
  scenario: Scenario,
  board: Board,
  side: Side,
  held: readonly Ends[],
  dug: readonly AreaId[],
): Uint8Array {
  const { hexes, forts, campaign } = scenario;
  const costs = groundOf(scenario, board).foot.slice();
  const delay = (index: number, by: number) => void (costs[index] &&= (costs[index] ?? 0) + by);
  const bothWays = ([a, b]: Ends) => [sideIndex(hexes, a, b), sideIndex(hexes, b, a)];
  for (const ends of hexes.rivers.flatMap(({ sides }) => sides)) {
    for (const index of bothWays(ends)) {
      const river = hexes.sides[index];
      if (costs[index] || !isRiver(river) || ends.some((hex) => hexes.ground[hex] === 'water')) continue;
      const byNight = bridgeAt(board, ends) ?? hasPontoonFor(scenario, board, side, ends);
      if (river?.crossing === 'ford' && hasDayBridge(scenario, board)) costs[index] = DELAY.bridgeByDay;
      else if (byNight && board.turn < campaign.turns) costs[index] = DELAY.bridgeByNight;
    }
  }
  for (const ends of held) for (const index of bothWays(ends)) delay(index, DELAY.heldCrossing);
  const around = (hex: AreaId) => hexes.around.slice(hex * 6, hex * 6 + 6).filter((each) => each !== NOWHERE);
  const delayInto = (hex: AreaId, by: number) =>
    around(hex).forEach((from) => delay(sideIndex(hexes, from, hex), by));
  for (const fort of forts?.side === enemyOf(side) ? forts.hexes : [])
    if (!board.razed.includes(fort)) delayInto(fort, DELAY.fort);
  for (const hex of dug) delayInto(hex, DELAY.works);
  const zone = dug.flatMap((hex) =>
    around(hex).filter((each) => zoneOf(scenario, board, hex, each) === FULL),
  );
  for (const hex of new Set(zone)) delayInto(hex, DELAY.theirZone);
  return costs;
}

function distancesOver({ hexes: { around } }: Scenario, costs: Uint8Array): Distances {
  const known = new Map<AreaId | readonly AreaId[], Uint8Array>();
  function search(goal: readonly AreaId[]): Uint8Array {
    const away = new Uint8Array(around.length / 6).fill(FAR);
    const queue = [...goal];
    for (const hex of goal) away[hex] = 0;
    for (const hex of queue) {
      for (let way = 0; way < 6; way++) {
        const from = around[hex * 6 + way] ?? NOWHERE;
        const cost = from === NOWHERE ? 0 : (costs[from * 6 + ((way + 3) % 6)] ?? 0);
        const total = (away[hex] ?? FAR) + cost;
        if (cost === 0 || total >= (away[from] ?? 0)) continue;
        away[from] = total;
        queue.push(from);
      }
    }
    return away;
  }
  return {
    to(goal) {
      let away = known.get(goal);
      if (!away) known.set(goal, (away = search(typeof goal === 'number' ? [goal] : goal)));
      return away;
    },
    next(away, hex) {
      for (let index = hex * 6; index < hex * 6 + 6; index++) {
        const [to, cost] = [at(around, index), costs[index] ?? 0];
        if (cost > 0 && (away[to] ?? FAR) + cost === away[hex]) return to;
      }
      return NOWHERE;
    },
  };
}

let kept: { scenario: Scenario; byKey: Map<string, Distances> } | undefined;

export function distancesFor(scenario: Scenario, board: Board, side: Side): Distances {
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const held: Ends[] = [];
  let key = `${side} ${board.turn} ${hasWeather(board, 'rain') ? 'wet' : ''} ${board.razed.join()}`;
  for (const bridge of board.bridges)
    key += ` ${bridge.kind}${bridge.ends[0]},${bridge.ends[1]}${'side' in bridge ? bridge.side : ''}${'spare' in bridge ? 's' : ''}`;
  for (const list of [scenario.hexes.crossings, board.bridges]) {
    for (const { ends } of list) {
      if (!has(enemy, ends[0], HELD) && !has(enemy, ends[1], HELD)) continue;
      held.push(ends);
      key += ` ${ends[0]},${ends[1]}`;
    }
  }
  const dug: AreaId[] = [];
  for (const id of scenario.unitsOf[enemyOf(side)]) {
    const { hex, works } = at(board.units, id);
    if (works > 0 && hex !== NOWHERE && !dug.includes(hex)) dug.push(hex);
  }
  key += ` ${dug.join()}`;
  if (kept?.scenario !== scenario || kept.byKey.size > MOST_KEPT) kept = { scenario, byKey: new Map() };
  let distances = kept.byKey.get(key);
  if (!distances)
    kept.byKey.set(key, (distances = distancesOver(scenario, costsOf(scenario, board, side, held, dug))));
  return distances;
}
