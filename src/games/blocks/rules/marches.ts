import { at, ranked, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { pathOf, type Route, routeFrom, routeOn } from '../../../engine/route';
import { enemyOf } from '../../../engine/side';
import type { Move, Order } from './actions';
import { keepsToOwnGround } from './dummies';
import { MoveListing, moveOf, type WaysTo } from './move-listing';
import { isAttackBanned, isLostInFog, moveRefusal } from './move-refusal';
import { afterPaying, allowance, SEA_CAP } from './orders';
import { goesByRail, goesByRoad, railTrunks, roadTrunks } from './routes';
import type { Scenario } from './scenario';
import { type Block, canFight, type Command, idleCommand, isDummy, isInfantry } from './state';
import { today } from './today';
import type { View } from './view';

type Stack = readonly Readonly<Block>[];

export function canMove(block: Readonly<Block>): boolean {
  return block.status === 'afield' && block.kind !== 'garrison' && (!block.ordered || block.onward > 0);
}

const canEntrain = (block: Readonly<Block>) => isInfantry(block) && !block.ordered;

export const longestOrder = (block: Readonly<Block>): Order =>
  isDummy(block) ? 'feint' : block.ordered ? 'onward' : 'march';

const NO_WAY: readonly Move['orders'][] = [];

/** Every move worth offering to blocks that stand together and go together. */
export const movesFor = (printed: Scenario, view: View, stack: Stack): Move[] =>
  listMoves(printed, view, stack).all();

export function listMoves(printed: Scenario, view: View, stack: Stack): MoveListing {
  const scenario = today(printed, view);
  const { map } = scenario;
  const { command } = view;
  const moves = new MoveListing();
  if (!command || stack.length === 0 || !stack.every(canMove)) return moves;
  const from = at(stack, 0).area;

  // With no CAP left there are only shifts, and routes that could not be paid for are dear to find.
  const noCapLeft = command.cap === 0 && !command.pairOpen;
  let reach = Infinity;
  for (const block of stack) {
    reach = Math.min(
      reach,
      noCapLeft && !block.ordered && !isDummy(block) ? 1 : allowance(scenario, block, longestOrder(block)),
    );
  }
  const byRoad = marchOrders(scenario, view, command, stack);
  for (const route of roadTrunks(scenario, view, from, reach)) moves.add(route, at(map.roads, route.end), byRoad);

  const all = (order: Order) => stack.map(({ id }) => ({ block: id, order }));
  if (command.cap > 0 && !command.railed && stack.length === 1 && stack.every(canEntrain)) {
    const ways = [all('rail')];
    const byRail: WaysTo = (before, to) => (goesByRail(view, before, to) ? ways : NO_WAY);
    for (const route of railTrunks(scenario, view, from)) moves.add(route, at(map.rails, route.end), byRail);
  }
  const canSail = view.active === 'union' && command.cap >= (SEA_CAP[command.sailed] ?? Infinity);
  if (canSail && map.ports.includes(from)) {
    const orders = all('sea');
    moves.add(routeFrom(from), map.ports, (before, to) =>
      moveRefusal(scenario, view, moveOf(orders, before, to)) ? NO_WAY : [orders],
    );
  }
  return moves;
}

function marchOrders(scenario: Scenario, view: View, command: Readonly<Command>, stack: Stack): WaysTo {
  const enemies = view.stacks[enemyOf(view.active)];
  const unescorted = stack.every(isDummy);
  const hasMoved = stack.some(({ ordered }) => ordered);
  const isBarred = (before: Route, to: AreaId) =>
    isBanned(scenario, view, stack, to) ||
    (scenario.conditions.fog && isLostInFog(scenario, pathOf(routeOn(before, to)), hasMoved));
  // The orders depend only on a path's length and on whether it ends in an attack.
  const peaceful: Move['orders'][][] = [];
  const attacking: Move['orders'][][] = [];
  return (before, to) => {
    if (!goesByRoad(view, before, to)) return NO_WAY;
    if (unescorted && !keepsToOwnGround(view, pathOf(routeOn(before, to)))) return NO_WAY;
    const { links } = before;
    if (!enemies[to])
      return (peaceful[links] ??= affordable(command, [cheapestOrders(scenario, stack, links + 1)]));
    if (isBarred(before, to)) return NO_WAY;
    return (attacking[links] ??= affordable(command, attackOrders(scenario, command, stack, links + 1)));
  };
}

/** How many links a stack can go in a fresh turn, on its side's usual CAP. */
export function usualLinks(scenario: Scenario, stack: Stack): number {
  const fresh = stack.map((block) => ({ ...block, ordered: false }));
  const command = { ...idleCommand(), cap: scenario.campaign.sides[at(stack, 0).side].cap };
  let links = Math.min(...fresh.map((block) => allowance(scenario, block, longestOrder(block))));
  while (links > 1 && afterPaying(command, cheapestOrders(scenario, fresh, links)).cap < 0) links--;
  return links;
}

const isBanned = (scenario: Scenario, view: View, stack: Stack, area: AreaId) =>
  scenario.hooks.forbidsAttack.length > 0 && stack.some(({ id }) => isAttackBanned(scenario, view, id, area));

function affordable(command: Readonly<Command>, ways: Move['orders'][]): Move['orders'][] {
  return ways.filter((orders) => afterPaying(command, orders).cap >= 0);
}

const canPair = (scenario: Scenario, block: Readonly<Block>, links: number) =>
  !block.ordered && !isDummy(block) && links <= allowance(scenario, block, 'paired');

/** Away from battle a paired march has no drawback, so it is taken whenever it reaches. */
function cheapestOrders(scenario: Scenario, stack: Stack, links: number): Move['orders'] {
  return stack.map((block) => {
    const slow = links === 1 ? 'shift' : 'paired';
    return { block: block.id, order: canPair(scenario, block, links) ? slow : longestOrder(block) };
  });
}

/** Pairing saves CAP and costs dice. So: as few pairs as give the lowest cost, then none, then all. */
function attackOrders(scenario: Scenario, command: Readonly<Command>, stack: Stack, links: number) {
  if (!stack.every(canFight)) return [];
  const weakestFirst = ranked(stack.filter((block) => canPair(scenario, block, links)), ({ sp }) => -sp);
  const all = weakestFirst.length;
  const oddOneOut = (all + Number(command.pairOpen)) % 2;
  return unique([Math.max(0, all - oddOneOut), 0, all]).map((count): Move['orders'] => {
    const paired = weakestFirst.slice(0, count);
    return stack.map((block) => ({
      block: block.id,
      order: paired.includes(block) ? 'paired' : longestOrder(block),
    }));
  });
}
