// What a player may order, gathered as he would be offered it.
import { at, best, lastOf, sum, unique } from '../../../engine/lists';
import { type AreaId, neighbours } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { ActionOf, Move } from './actions';
import { canMove, movesFor } from './marches';
import { holdsEnemy } from './move-refusal';
import { afterPaying } from './orders';
import { capOf, whyNot } from './prospects';
import { latestRaidDie } from './raids';
import { refusal } from './refusal';
import type { Scenario } from './scenario';
import { banAgainst } from './special/bans';
import { pontoonRefusal } from './special/pontoons';
import { type Block, canFight, isCavalry } from './state';
import type { View } from './view';

export interface Offer {
  move: Move;
  to: AreaId;
  cap: number;
  attack: boolean;
  by: 'road' | 'rail' | 'sea';
}

export const attackersOf = (
  scenario: Scenario,
  view: View,
  stack: readonly Readonly<Block>[],
  area: AreaId,
) => stack.filter((block) => canFight(block) && !banAgainst(scenario, view, block.id, area));

/** Where a stack can go, the cheapest and shortest way first. An attack leaves behind those that may not make it. */
export function offersFor(scenario: Scenario, view: View, stack: readonly Readonly<Block>[]): Offer[] {
  const offerOf = (move: Move): Offer => {
    const to = lastOf(move.path);
    const { order } = at(move.orders, 0);
    const by = order === 'rail' || order === 'sea' ? order : 'road';
    return { move, to, by, cap: capOf(view, move), attack: holdsEnemy(view, to) };
  };
  const together = movesFor(scenario, view, stack).map(offerOf);
  const targets = view.stacks[enemyOf(view.active)].flatMap((blocks, area) => (blocks > 0 ? area : []));
  const attacks = targets.flatMap((area) => {
    const able = attackersOf(scenario, view, stack, area);
    const moves = able.length < stack.length ? movesFor(scenario, view, able) : [];
    return moves.map(offerOf).filter(({ to }) => to === area);
  });
  return [...together, ...attacks].sort(
    (a, b) =>
      a.cap - b.cap ||
      Number(b.by === 'road') - Number(a.by === 'road') ||
      a.move.path.length - b.move.path.length,
  );
}

/**
 * The move that takes those who cannot join an attack along its road, as far as the area that it is made from.
 * They are the `picked` blocks that it leaves, and the stack's plain cavalry. None if that is where they stand.
 */
export function followingMove(scenario: Scenario, view: View, attack: Move, picked: readonly number[]) {
  const road = attack.path.slice(0, -1);
  const left = moversAt(view, at(road, 0)).filter(
    (block) =>
      (picked.includes(block.id) || block.kind === 'cavalry') &&
      !attack.orders.some((order) => order.block === block.id),
  );
  const after = { ...view, command: view.command && afterPaying(view.command, attack.orders) };
  const ways = offersFor(scenario, after, left).filter(({ to, by }) => to === lastOf(road) && by === 'road');
  const [cheapest] = ways;
  return ways.find(({ move, cap }) => cap === cheapest?.cap && move.path.join() === road.join()) ?? cheapest;
}

export const samePath = (a: Offer, b: Offer) => a.by === b.by && a.move.path.join() === b.move.path.join();

/** The best of the offers by each road, by rail and by sea. */
export const distinctRoutes = (offers: readonly Offer[]) =>
  offers.filter(
    (each) =>
      each === offers.find((other) => (each.by === 'road' ? samePath(each, other) : other.by === each.by)),
  );

export const ownBlocksAt = (view: View, area: AreaId) => view.own.filter((block) => block.area === area);

export const moversAt = (view: View, area: AreaId) => ownBlocksAt(view, area).filter(canMove);

/** The stacks that can still move, the strongest first. */
export function waitingIn(view: View): AreaId[] {
  const strength = (area: AreaId) => sum(moversAt(view, area), ({ sp }) => sp);
  return unique(view.own.filter(canMove).map(({ area }) => area)).sort((a, b) => strength(b) - strength(a));
}

/** For each area that can be probed, the probe by the best-rated block. */
function bestProbes({ units }: Scenario, probes: readonly ActionOf<'probe'>[]) {
  return unique(probes.map(({ area }) => area)).flatMap(
    (area) =>
      best(
        probes.filter((probe) => probe.area === area),
        ({ block }) => at(units, block).rating,
      ) ?? [],
  );
}

/** The best probe of each area, by any of these blocks. */
export function probesBy(scenario: Scenario, view: View, blocks: readonly Readonly<Block>[]) {
  const probes = blocks
    .filter((block) => isCavalry(block) && block.status === 'afield')
    .flatMap(({ id, area }) =>
      neighbours(scenario.map, area).map((near) => ({ type: 'probe', block: id, area: near }) as const),
    );
  return bestProbes(
    scenario,
    probes.filter((probe) => !refusal(scenario, view, probe)),
  );
}

/** Whether the CAP that is left could move or entrench fighting men, or buy a pontoon or a raid that may score. */
export function isCapOfUse(scenario: Scenario, view: View): boolean {
  if (!view.command?.cap) return false;
  const allows = (type: 'raid' | 'entrench', { id }: Readonly<Block>) =>
    !refusal(scenario, view, { type, block: id });
  const couldSpend = (block: Readonly<Block>) => {
    if (block.kind === 'garrison')
      return allows('entrench', block) && !scenario.map.areas[block.area]?.fortress;
    if (block.kind === 'cavalry') return allows('raid', block) && latestRaidDie(scenario, view.turn) > 0;
    return canFight(block) && canMove(block) && !block.ordered;
  };
  return view.own.some(couldSpend) || !pontoonRefusal(scenario, view);
}

/** Why those of a stack that could attack an area cannot go there, and the ban if that is why. */
export function obstacleTo(scenario: Scenario, view: View, stack: readonly Readonly<Block>[], area: AreaId) {
  const fighters = stack.filter(canFight);
  const why = whyNot(scenario, view, fighters.length > 0 ? fighters : stack, area);
  const [ban] = fighters.flatMap(({ id }) => banAgainst(scenario, view, id, area) ?? []);
  return { refusal: why, ban: why === 'attack-banned' ? ban : undefined };
}
