// What an order would expose the asked side to, as far as the viewer can know.
import { SeededDice, seedFrom } from '../../../engine/dice';
import { at, best, lastOf, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { once } from '../../../engine/once';
import { FORLORN } from '../../../engine/reach';
import type { Side } from '../../../engine/side';
import type { Move } from './actions';
import { apply } from './apply';
import { reliefsOf } from './depot-effects';
import { sourcesOf } from './depots';
import type { Event } from './events';
import { isDefended } from './ground';
import { imagine } from './imagine';
import { supplyWarningOf } from './move-preview';
import { oddsOf } from './odds';
import { likelyAttack } from './proposals';
import { nextMoveOf } from './reach';
import { retreatsOf } from './retreats';
import { routesFor } from './routes';
import type { Scenario } from './scenario';
import { markersOf } from './spending';
import { type ArmyId, type Board, sleighAt, sleighOf, sleighsOf, type View } from './state';
import { type Approach, approachesTo, threatTo } from './threats';
import { isUnguarded } from './victory';

export type Danger =
  | { kind: 'forlorn' | 'no-way-back' }
  | { kind: 'no-retreat'; area: AreaId }
  | { kind: 'capital'; area: AreaId; army: ArmyId }
  | { kind: 'hunger'; army: ArmyId; when: 'now' | 'next' }
  // A march, or a new depot, could still feed these.
  | { kind: 'left-hungry'; armies: readonly ArmyId[] }
  | { kind: 'no-depot'; armies: readonly ArmyId[]; site: AreaId };

/** The Confederacy loses with the last of its sources, so the best that it still holds stands for its capital. */
export function bareCapital(scenario: Scenario, board: Board, side: Side): AreaId | null {
  const area =
    side === 'union'
      ? scenario.capital
      : (best(sourcesOf(scenario, board, side), (source) => scenario.cities.get(source) ?? 0) ?? null);
  return area !== null && board.control[area] === side && isUnguarded(board, area) ? area : null;
}

function openCapital(scenario: Scenario, board: Board, side: Side): Danger[] {
  const area = bareCapital(scenario, board, side);
  const [nearest] = area === null ? [] : approachesTo(scenario, board, side, area);
  return nearest ? [{ kind: 'capital', area: nearest.area, army: nearest.army }] : [];
}

const isCornered = (scenario: Scenario, board: Board, army: ArmyId) =>
  retreatsOf(scenario, board, { army, areas: 1, behind: [] }).length === 0;

/** An army that attacks on foot stands across the way that it came by. */
function onArrival(board: Board, { army, way, from }: Approach): Board {
  if (way !== 'foot') return board;
  const sleigh = { ...sleighOf(board, army), area: from };
  return {
    ...board,
    sleighs: board.sleighs.with(army, sleigh),
    control: board.control.with(from, sleigh.side),
  };
}

/** Neither part is reckoned until it is asked for. */
export function dangersOfMove(scenario: Scenario, view: View, move: Move, log?: readonly Event[]) {
  const side = view.board.active;
  const area = lastOf(move.path);
  const attacks = isDefended(view.board, side, area);
  // An attack stops short of its first die.
  const after = once((): View => {
    const dice = new SeededDice(seedFrom(1));
    const { board, secrets } = apply(scenario, imagine(scenario, view, dice), move, dice).state;
    return { ...view, board, own: view.own && secrets[side] };
  });
  const threat = once(() =>
    attacks || after().board.result ? null : threatTo(scenario, after(), side, area, log),
  );

  function dangers(): Danger[] {
    const { board } = after();
    const army = (attacks ? board.battle?.attacker : sleighAt(board, area)?.id) ?? move.army;
    const found: Danger[] = [];
    const emptied = bareCapital(scenario, board, side) === move.path[0];
    if (!board.result && (emptied || markersOf(board, side) === 0))
      found.push(...openCapital(scenario, board, side));

    const attack = attacks && likelyAttack(scenario, view, move);
    const odds = attack ? oddsOf(scenario, view, attack, log) : [];
    if (sum(odds, ({ attackerWins }) => attackerWins) < FORLORN * odds.length)
      found.push({ kind: 'forlorn' });
    if (attacks && move.way === 'foot' && board.sleighs[army] && isCornered(scenario, board, army))
      found.push({ kind: 'no-way-back' });

    const feared = threat();
    if (feared && isCornered(scenario, onArrival(board, feared), army))
      found.push({ kind: 'no-retreat', area });
    const when = supplyWarningOf(scenario, view.board, side)(area);
    return when ? [...found, { kind: 'hunger', army, when }] : found;
  }
  return { threat, dangers };
}

/** Of opening no more depots. */
export function dangersOfPassing(scenario: Scenario, board: Board): Danger[] {
  const reliefs = reliefsOf(scenario, board);
  if (reliefs.length === 0) return [];
  return [{ kind: 'no-depot', armies: reliefs.map(({ army }) => army), site: at(reliefs, 0).site }];
}

/** Of placing no more markers, or of discarding them all. */
export function dangersOfEnding(scenario: Scenario, board: Board): Danger[] {
  const side = board.active;
  const hunger = supplyWarningOf(scenario, board, side);
  const placing = board.step === 'markers';
  const armies = sleighsOf(board, side).flatMap((sleigh) => {
    // An army that has been given a marker may yet be moved, and one that has none left cannot be.
    const givenUp = placing === (sleigh.markers === 0) && hunger(sleigh.area) === 'now';
    const next = givenUp && nextMoveOf(scenario, board, sleigh);
    const routes = next && !next.later ? routesFor(scenario, next.board, sleigh.id) : [];
    const goals = routes.map(({ path }) => lastOf(path));
    return goals.some((area) => hunger(area) !== 'now' && !isDefended(board, side, area)) ? sleigh.id : [];
  });
  const ends = !placing || markersOf(board, side) === 0;
  return [
    ...(ends ? openCapital(scenario, board, side) : []),
    ...(armies.length > 0 ? [{ kind: 'left-hungry', armies } as const] : []),
  ];
}
