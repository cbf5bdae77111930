import { at, contains, lastOf, unique } from '../../../engine/lists';
import { linkBetween } from '../../../engine/map';
import type { Move, Refusal } from './actions';
import { isStandIn } from './command';
import { barsRiver, isBarred, isBlockaded, isDefended, marksBesideEnemy } from './ground';
import type { Scenario } from './scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  boxIn,
  freeSleigh,
  isWrecked,
  sideOf,
  sleighAt,
  sleighOf,
  type View,
} from './state';
import { MOST_UNITS } from './units';
import { costOf, longestMarch, MOST_TO_SAIL, wayRefusal } from './travel-costs';

/** The army is known to be the mover's own, and to have a marker. */
export function moveRefusal(scenario: Scenario, view: View, move: Move): Refusal | null {
  const { board } = view;
  const { army, way, path, detach } = move;
  const { side, area } = sleighOf(board, army);
  if (path[0] !== area || path.length < 2 || unique(path).length < path.length) return 'no-route';
  return (
    wayRefusal(board, side, way) ??
    (detach ? splitRefusal(scenario, view, army, detach) : null) ??
    (way === 'foot' || way === 'rail' ? landRefusal : waterRefusal)(scenario, board, move) ??
    (costOf(scenario, board, side, way, path) > board.accounts[side].left ? 'not-enough-rp' : null) ??
    sizeRefusal(view, move)
  );
}

/** Each half needs a unit and a commander. */
export function splitRefusal(
  scenario: Scenario,
  { board, own }: View,
  army: number,
  detach: Box,
): Refusal | null {
  if (!own) return 'needs-boxes';
  if (freeSleigh(board, sideOf(army)) === undefined) return 'no-free-sleigh';
  const { units, commanders } = boxIn(own, army);
  if (!contains(units, detach.units) || !contains(commanders, detach.commanders)) return 'not-yours';
  if (detach.units.length === 0 || detach.units.length === units.length) return 'needs-unit';
  const named = detach.commanders.filter((id) => !isStandIn(scenario, id)).length;
  return named === 0 || named === commanders.length ? 'needs-commander' : null;
}

function landRefusal(scenario: Scenario, board: Board, { army, way, path, detach }: Move): Refusal | null {
  const side = sideOf(army);
  if (way === 'foot' && path.length - 1 > longestMarch(board, side)) return 'too-far';
  const watched = path.length > 2 ? marksBesideEnemy(scenario, board, side) : null;
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [at(path, step - 1), at(path, step)];
    const link = linkBetween(scenario.map, from, to);
    if (!link || (way === 'rail' && !link.rail)) return 'no-route';
    if (isBarred(scenario, board, side, link)) return 'river-barred';
    if (way === 'rail' && board.control[to] !== side) return 'not-friendly';
    if (way === 'rail' && (isWrecked(board, from) || isWrecked(board, to))) return 'track-broken';
    const attack = isDefended(board, side, to);
    if (attack && step < path.length - 1) return 'enemy-in-the-way';
    if (step > 1 && watched?.[from] && !(attack && sleighAt(board, to))) return 'must-stop';
    if (attack && (step > 1 || detach) && sleighAt(board, from)) return 'attack-from-friend';
  }
  return null;
}

function waterRefusal(scenario: Scenario, board: Board, { army, way, path }: Move): Refusal | null {
  const { areas, reaches } = scenario.map;
  if (way === 'sea') return path.length === 2 && path.every((area) => areas[area]?.port) ? null : 'no-route';
  for (let step = 1; step < path.length; step++) {
    const from = at(path, step - 1);
    if (!reaches[from]?.includes(at(path, step))) return 'no-route';
    if ([from, at(path, step)].some((area) => isBlockaded(board, sideOf(army), area))) return 'river-barred';
    if (barsRiver(scenario, board, sideOf(army), from)) return 'enemy-in-the-way';
  }
  return null;
}

/** Sailing and merging turn on what is in the boxes, so the table can allow neither. */
export function sizeRefusal(view: View, { army, way, path, detach }: Move): Refusal | null {
  const met = sleighAt(view.board, lastOf(path));
  return (
    (way === 'sea' ? sailRefusal(view, army, detach) : null) ??
    (met?.side === sideOf(army) ? mergeRefusal(view, army, met.id, detach) : null)
  );
}

export function sailRefusal({ own }: View, army: ArmyId, detach?: Box): Refusal | null {
  if (!own) return 'needs-boxes';
  return (detach ?? boxIn(own, army)).units.length > MOST_TO_SAIL ? 'too-many-to-sail' : null;
}

export function mergeRefusal({ own }: View, army: ArmyId, into: ArmyId, detach?: Box): Refusal | null {
  if (!own) return 'needs-boxes';
  const size = (detach ?? boxIn(own, army)).units.length;
  return size + boxIn(own, into).units.length > MOST_UNITS ? 'too-many-units' : null;
}
