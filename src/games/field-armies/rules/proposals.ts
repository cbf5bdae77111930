// What is put to a player where his wish can be met in several ways, or takes several actions.
import { at, best, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Move } from './actions';
import { seniorOf } from './command';
import { bestCommitment } from './commitment';
import { previewMove } from './move-preview';
import { refusal } from './refusal';
import { newArmyCommanders } from './reinforcements';
import { retreatsOf } from './retreats';
import { homeOf, type Scenario } from './scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  freeSleigh,
  type Secrets,
  sleighAt,
  sleighOf,
  sleighsOf,
  type View,
  type Way,
} from './state';
import { fullOf, weakenedOf } from './units';
import { valueOf } from './battlefield-value';

/** The way that the player asked for, if he did; then the cheapest; then the approach that gives the defender least. */
export function preferredRoute(scenario: Scenario, board: Board, routes: readonly Move[], way?: Way): Move {
  const scoreOf = (route: Move) => {
    const { rp, terms } = previewMove(scenario, board, route);
    return (route.way === way ? 1000 : 0) - rp * 20 - valueOf(terms?.[enemyOf(board.active)] ?? []);
  };
  return best(routes, scoreOf) ?? at(routes, 0);
}

/** The battle that a move would bring on, with the mover's best battlefield. Null in a view without his box. */
export function likelyAttack(scenario: Scenario, { board, own }: View, { army, way, path, detach }: Move) {
  const box = detach ?? own?.boxes[army];
  if (!box) return null;
  const { side, commander: senior } = sleighOf(board, army);
  const commander = detach ? seniorOf(scenario, board, detach.commanders) : senior;
  const [from, area] = [at(path, path.length - 2), lastOf(path)];
  const commitment = bestCommitment(scenario, board, { box, commander, garrison: null });
  return { area, from, way, attacker: side, side, commitment, foe: sleighAt(board, area)?.id ?? null };
}

/** For each area that a beaten army can reach, the way that costs it fewest hits. */
export function safestRetreats(scenario: Scenario, board: Board) {
  const retreats = retreatsOf(scenario, board).map((retreat) => ({ ...retreat, area: lastOf(retreat.path) }));
  return unique(retreats.map(({ area }) => area)).flatMap(
    (area) =>
      best(
        retreats.filter((retreat) => retreat.area === area),
        ({ hits }) => -hits,
      ) ?? [],
  );
}

/** What putting waiting pieces in an area comes to: joining its army, or forming a new one. */
export function placing(scenario: Scenario, board: Board, own: Secrets, pieces: Box, area: AreaId): Action[] {
  const { units, commanders } = pieces;
  const there = sleighAt(board, area);
  const joining = (army: number, ids: readonly number[]) =>
    ids.map((commander): Action => ({ type: 'assign', army, commander }));
  if (there?.side === board.active) {
    const postings = units.map((unit) => ({ army: there.id, unit }));
    return [
      ...(units.length > 0 ? [{ type: 'reinforce', units: postings } as const] : []),
      ...joining(there.id, commanders),
    ];
  }
  const commander = seniorOf(
    scenario,
    board,
    commanders.length > 0 ? commanders : newArmyCommanders(scenario, board, own),
  );
  const others = commanders.filter((id) => id !== commander);
  return [
    { type: 'raise', area, units, commander },
    ...joining(freeSleigh(board, board.active) ?? -1, others),
  ];
}

/** The asked side's armies that stand in cities, those in captured cities first. */
export function garrisonPosts(scenario: Scenario, board: Board) {
  return sleighsOf(board, board.active)
    .filter(({ area }) => scenario.cities.has(area))
    .map(({ id, area }) => ({ army: id, area, captured: homeOf(scenario, board, area) !== board.active }))
    .sort((a, b) => Number(b.captured) - Number(a.captured));
}

/** What an army may do about the garrison of its city. */
export function garrisonOrders(scenario: Scenario, view: View, army: ArmyId): Action[] {
  const orders: Action[] = [
    { type: 'garrison', army, unit: weakenedOf('infantry') },
    { type: 'garrison', army, unit: fullOf('infantry') },
    { type: 'recall', army },
  ];
  return orders.filter((order) => !refusal(scenario, view, order));
}
