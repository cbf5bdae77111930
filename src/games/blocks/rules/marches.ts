import { at } from '../../../engine/lists';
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
  const first = stack[0];
  if (!command || !first || !stack.every(canMove)) return moves;
  const from = first.area;

  // With no CAP left there are only shifts, and routes that could not be paid for are dear to find.
  const noCapLeft = command.cap === 0 && !command.pairOpen;
  const reachOf = (block: Readonly<Block>) =>
    noCapLeft && !block.ordered && !isDummy(block) ? 1 : allowance(scenario, block, longestOrder(block));
  let reach = reachOf(first);
  for (const block of stack) reach = Math.min(reach, reachOf(block));
  const byRoad = marchOrders(scenario, view, command, stack);
  for (const route of roadTrunks(scenario, view, from, reach))
    moves.add(route, map.roads[route.end] ?? [], byRoad);

  const all = (order: Order) => stack.map(({ id }) => ({ block: id, order }));
  if (command.cap > 0 && !command.railed && stack.length === 1 && canEntrain(first)) {
    const ways = [all('rail')];
    const byRail: WaysTo = (before, to) => (goesByRail(view, before, to) ? ways : NO_WAY);
    for (const route of railTrunks(scenario, view, from))
      moves.add(route, map.rails[route.end] ?? [], byRail);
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
  const canPay = (orders: Move['orders']) => afterPaying(command, orders).cap >= 0;
  return ways.every(canPay) ? ways : ways.filter(canPay);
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
  const pairing = (leftOut: Readonly<Block> | undefined): Move['orders'] =>
    stack.map((block) => ({
      block: block.id,
      order: block !== leftOut && canPair(scenario, block, links) ? 'paired' : longestOrder(block),
    }));
  const none: Move['orders'] = stack.map((block) => ({ block: block.id, order: longestOrder(block) }));
  let count = 0;
  let strongest: Readonly<Block> | undefined;
  for (const block of stack) {
    if (!canPair(scenario, block, links)) continue;
    count += 1;
    if (block.sp >= (strongest?.sp ?? 0)) strongest = block;
  }
  if (count === 0) return [none];
  const all = pairing(undefined);
  if ((count + Number(command.pairOpen)) % 2 === 0) return [all, none];
  return count === 1 ? [none, all] : [pairing(strongest), none, all];
}
