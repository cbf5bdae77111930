import { at, lastOf } from '../../../engine/lists';
import { type AreaId, linkBetween } from '../../../engine/map';
import { enemyOf, ofSide } from '../../../engine/side';
import type { Move, Order, Refusal } from './actions';
import { keepsToOwnGround } from './dummies';
import { afterPaying, allowance, SEA_CAP } from './orders';
import { hasTrains } from './routes';
import type { BlockId, Scenario } from './scenario';
import { type Block, canFight, isDummy, isInfantry } from './state';
import { isFriendly } from './supply';
import { ownBlock, type View } from './view';

export function holdsEnemy(view: View, area: AreaId): boolean {
  return Boolean(ofSide(view.stacks, enemyOf(view.active))[area]);
}

/** In fog, only blocks that began the turn next to the enemy can find him. */
export const isLostInFog = ({ conditions }: Scenario, path: Move['path'], hasMoved: boolean) =>
  conditions.fog && (hasMoved || path.length > 2);

export const isAttackBanned = (scenario: Scenario, view: View, block: BlockId, area: AreaId) =>
  scenario.hooks.forbidsAttack.some((hook) => hook(scenario, view, block, area));

export function moveRefusal(scenario: Scenario, view: View, move: Move): Refusal | null {
  const { orders, path } = move;
  const [first] = orders;
  if (!first || !view.command) return 'not-your-block';
  if (path.length < 2) return 'no-link';
  const isOwnWay = (order: Order) => order === 'rail' || order === 'sea';

  for (const [index, { block: id, order }] of orders.entries()) {
    const block = ownBlock(view, id);
    if (block?.status !== 'afield') return 'not-your-block';
    if (block.area !== path[0]) return 'not-together';
    if (order !== first.order && (isOwnWay(order) || isOwnWay(first.order))) return 'not-together';
    if (index > 0 && orders.findIndex((other) => other.block === id) !== index) return 'already-ordered';
    const refusal = orderRefusal(scenario, view, block, order, path);
    if (refusal) return refusal;
  }

  const refusal =
    first.order === 'sea'
      ? seaRefusal(scenario, view, move)
      : ((first.order === 'rail' ? railRefusal(scenario, view, move) : null) ??
        roadRefusal(scenario, view, path));
  if (refusal) return refusal;
  if (orders.every(({ order }) => order === 'feint') && !keepsToOwnGround(view, path))
    return 'dummy-stays-home';
  return afterPaying(view.command, orders).cap < 0 ? 'too-little-cap' : null;
}

function orderRefusal(
  scenario: Scenario,
  view: View,
  block: Readonly<Block>,
  order: Order,
  path: Move['path'],
): Refusal | null {
  if (block.kind === 'garrison') return 'garrison-stays';
  if (block.ordered && !(order === 'onward' && block.onward > 0)) return 'already-ordered';
  if (order === 'rail' && !isInfantry(block)) return 'infantry-only';
  if ((order === 'feint') !== isDummy(block)) return 'not-offered';
  const to = lastOf(path);
  if (holdsEnemy(view, to)) {
    if (!canFight(block)) return isDummy(block) ? 'dummy-stays-home' : 'cavalry-cannot-attack';
    if (isAttackBanned(scenario, view, block.id, to)) return 'attack-banned';
    if (order === 'shift') return 'shift-cannot-attack';
    if (isLostInFog(scenario, path, block.ordered)) return 'fog';
  }
  return path.length - 1 > allowance(scenario, block, order) ? 'too-far' : null;
}

function roadRefusal({ map, printed }: Scenario, view: View, path: Move['path']): Refusal | null {
  for (let step = 1; step < path.length; step++) {
    const area = at(path, step);
    const from = at(path, step - 1);
    if (!map.roads[from]?.includes(area))
      return printed && linkBetween(printed.map, from, area) ? 'river-closed' : 'no-link';
    if (step === path.length - 1) break;
    if (holdsEnemy(view, area)) return 'enemy-in-the-way';
    if (view.screened.includes(area)) return 'screened';
  }
  return null;
}

function railRefusal(scenario: Scenario, view: View, { orders, path }: Move): Refusal | null {
  if (view.command?.railed || orders.length > 1) return 'one-rail-move';
  if (!hasTrains(scenario, view.active)) return 'no-trains';
  if (!path.slice(1).every((area, step) => scenario.map.rails[at(path, step)]?.includes(area)))
    return 'no-railroad';
  return path.every((area) => isFriendly(view, view.active, area)) ? null : 'railroad-not-friendly';
}

function seaRefusal({ map }: Scenario, view: View, { orders, path }: Move): Refusal | null {
  const [from, to] = [at(path, 0), at(path, 1)];
  if (view.active !== 'union') return 'union-only';
  if (from === to || !map.ports.includes(from) || !map.ports.includes(to)) return 'not-a-port';
  if (!isFriendly(view, view.active, from)) return 'not-a-port';
  return (view.command?.sailed ?? 0) + orders.length > SEA_CAP.length ? 'no-third-by-sea' : null;
}
