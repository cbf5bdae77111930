import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Move, Order } from './actions';
import { keepsToOwnGround } from './dummies';
import { isAttackBanned, isLostInFog, moveRefusal } from './move-refusal';
import { afterPaying, allowance, SEA_CAP } from './orders';
import { railRoutes, roadRoutes, seaRoutes } from './routes';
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

/** Every move worth offering to blocks that stand together and go together. */
export function movesFor(printed: Scenario, view: View, stack: Stack): Move[] {
  const scenario = today(printed, view);
  const { command } = view;
  if (!command || stack.length === 0 || !stack.every(canMove)) return [];
  const from = at(stack, 0).area;
  const enemies = view.stacks[enemyOf(view.active)];
  const moves: Move[] = [];

  // The orders depend only on a path's length and on whether it ends in an attack.
  const peaceful: Move['orders'][][] = [];
  const attacking: Move['orders'][][] = [];
  // With no CAP left there are only shifts, and routes that could not be paid for are dear to find.
  const noCapLeft = command.cap === 0 && !command.pairOpen;
  let reach = Infinity;
  for (const block of stack) {
    reach = Math.min(
      reach,
      noCapLeft && !block.ordered && !isDummy(block) ? 1 : allowance(scenario, block, longestOrder(block)),
    );
  }
  const unescorted = stack.every(isDummy);
  const hasMoved = stack.some(({ ordered }) => ordered);
  for (const path of roadRoutes(scenario, view, from, reach)) {
    const links = path.length - 1;
    const to = path[links] ?? from;
    if (enemies[to] && (isBanned(scenario, view, stack, to) || isLostInFog(scenario, path, hasMoved)))
      continue;
    if (unescorted && !keepsToOwnGround(view, path)) continue;
    const ways = enemies[to]
      ? (attacking[links] ??= affordable(command, attackOrders(scenario, command, stack, links)))
      : (peaceful[links] ??= affordable(command, [cheapestOrders(scenario, stack, links)]));
    for (const orders of ways) moves.push({ type: 'move', orders, path });
  }

  const all = (order: Order) => stack.map(({ id }) => ({ block: id, order }));
  if (command.cap > 0 && !command.railed && stack.length === 1 && stack.every(canEntrain)) {
    const orders = all('rail');
    for (const path of railRoutes(scenario, view, from)) moves.push({ type: 'move', orders, path });
  }
  const canSail = view.active === 'union' && command.cap >= (SEA_CAP[command.sailed] ?? Infinity);
  for (const path of canSail ? seaRoutes(scenario, from) : []) {
    const move: Move = { type: 'move', orders: all('sea'), path };
    if (!moveRefusal(scenario, view, move)) moves.push(move);
  }
  return moves;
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
  const weakestFirst = stack.filter((block) => canPair(scenario, block, links)).sort((a, b) => a.sp - b.sp);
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
