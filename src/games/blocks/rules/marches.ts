import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { pathOf, type Route, routeFrom, routeOn } from '../../../engine/route';
import type { Move, Order } from './actions';
import { keepsToOwnGround } from './dummies';
import { type LastLink, MoveListing, NO_WAY, type Ways } from './move-listing';
import { isAttackBanned, isLostInFog, moveRefusal } from './move-refusal';
import { afterPaying, allowance, SEA_CAP } from './orders';
import { railTrunks, roadTrunks } from './routes';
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

const noAttack = () => NO_WAY;

/** Every move worth offering to blocks that stand together and go together. */
export const movesFor = (printed: Scenario, view: View, stack: Stack): Move[] =>
  listMoves(printed, view, stack).all();

export function listMoves(printed: Scenario, view: View, stack: Stack): MoveListing {
  const { command } = view;
  const moves = new MoveListing(view);
  const first = stack[0];
  if (!command || !first || !stack.every(canMove)) return moves;
  const scenario = today(printed, view);
  const from = first.area;
  addMarches(moves, scenario, view, command, stack, from);
  if (command.cap > 0 && !command.railed && stack.length === 1 && canEntrain(first))
    addTrains(moves, scenario, view, first);
  const canSail = view.active === 'union' && command.cap >= (SEA_CAP[command.sailed] ?? Infinity);
  if (canSail && scenario.map.ports.includes(from)) addSailings(moves, scenario, view, stack, from);
  return moves;
}

function addMarches(
  moves: MoveListing,
  scenario: Scenario,
  view: View,
  command: Readonly<Command>,
  stack: Stack,
  from: AreaId,
): void {
  // With no CAP left there are only shifts, and routes that could not be paid for are dear to find.
  const noCapLeft = command.cap === 0 && !command.pairOpen;
  let reach = scenario.map.areas.length;
  for (const block of stack) {
    const shifts = noCapLeft && !block.ordered && !isDummy(block);
    reach = Math.min(reach, shifts ? 1 : allowance(scenario, block, longestOrder(block)));
  }
  let last: LastLink | undefined;
  let links = 0;
  for (const route of roadTrunks(scenario, view, from, reach)) {
    if (!last || route.links === links) last = lastLinkOf(scenario, view, command, stack, ++links);
    if (last.ownGround && !keepsToOwnGround(view, pathOf(route))) continue;
    moves.add(route, scenario.map.roads[route.end] ?? [], last);
  }
}

/** The orders for a march depend only on its length and on whether it ends in an attack. */
function lastLinkOf(
  scenario: Scenario,
  view: View,
  command: Readonly<Command>,
  stack: Stack,
  links: number,
): LastLink {
  const cheapest = cheapestOrders(scenario, stack, links);
  const peaceful = canPay(command, cheapest) ? [cheapest] : NO_WAY;
  if (stack.every(isDummy)) return { peaceful, attack: noAttack, ownGround: true };
  let attacking: Ways | undefined;
  const attack = (before: Route, to: AreaId) =>
    isBanned(scenario, view, stack, to) ||
    (scenario.conditions.fog && isLostInFog(scenario, pathOf(routeOn(before, to)), stack.some(hasMoved)))
      ? NO_WAY
      : (attacking ??= affordable(command, attackOrders(scenario, command, stack, links)));
  return { peaceful, attack, ownGround: false };
}

const hasMoved = ({ ordered }: Readonly<Block>) => ordered;

function addTrains(moves: MoveListing, scenario: Scenario, view: View, { id, area }: Readonly<Block>): void {
  const last: LastLink = { peaceful: [[{ block: id, order: 'rail' }]], attack: noAttack, ownGround: true };
  for (const route of railTrunks(scenario, view, area))
    moves.add(route, scenario.map.rails[route.end] ?? [], last);
}

function addSailings(moves: MoveListing, scenario: Scenario, view: View, stack: Stack, from: AreaId): void {
  const orders: Move['orders'] = stack.map(({ id }) => ({ block: id, order: 'sea' }));
  const ports = scenario.map.ports.filter(
    (to) => !moveRefusal(scenario, view, { type: 'move', orders, path: [from, to] }),
  );
  const ways = [orders];
  moves.add(routeFrom(from), ports, { peaceful: ways, attack: () => ways, ownGround: false });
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

const canPay = (command: Readonly<Command>, orders: Move['orders']) => afterPaying(command, orders).cap >= 0;

function affordable(command: Readonly<Command>, ways: Ways): Ways {
  const isAffordable = (orders: Move['orders']) => canPay(command, orders);
  return ways.every(isAffordable) ? ways : ways.filter(isAffordable);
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
