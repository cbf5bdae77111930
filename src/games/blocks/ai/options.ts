// What each block may do this turn, and a choice for each turned into orders.
import { at, lastOf, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Action, Move, Order } from '../rules/actions';
import { movesFor } from '../rules/marches';
import { afterPaying, ENTRENCH_CAP } from '../rules/orders';
import { RAID_CAP } from '../rules/raids';
import { refusal } from '../rules/refusal';
import { deploymentsOf } from '../rules/special/deployment';
import { mayJoinExpedition } from '../rules/special/expedition';
import { type Block, idleCommand, isCavalry, isInfantry, OFF_MAP } from '../rules/state';
import { diceLostBy } from './armies';
import type { Survey } from './survey';

export interface Option {
  order: Order | 'stay' | 'entrench' | 'raid' | 'deploy';
  to: AreaId;
  /** The far end of its last link. */
  from: AreaId;
  path: readonly AreaId[];
  /** In CAP. Half of a pair costs a half. */
  cost: number;
  attacks: boolean;
  lessDice: number;
}

/** An option for each of the side's blocks on the map. */
export type Scheme = readonly Option[];

const plain = (order: Option['order'], to: AreaId, cost = 0): Option => ({
  order,
  to,
  from: to,
  path: [],
  cost,
  attacks: false,
  lessDice: 0,
});

const FULL = { ...idleCommand(), cap: 9 };

/** The cheapest way to each area, and for an attack by each last link. */
function marchesOf({ scenario, view, side }: Survey, block: Readonly<Block>): Option[] {
  const [options, places]: [Option[], number[]] = [[], []];
  const sailed = view.command?.sailed ?? 0;
  for (const { orders, path } of movesFor(scenario, view, [block])) {
    const [{ order }, to, from] = [at(orders, 0), lastOf(path), at(path, path.length - 2)];
    const cost =
      order === 'paired'
        ? 0.5
        : order === 'shift'
          ? 0
          : FULL.cap - afterPaying({ ...FULL, sailed }, orders).cap;
    const attacks = !!view.stacks[enemyOf(side)][to];
    const old = options[places[to] ?? -1];
    const isRepeat = old && (!attacks || old.path === path);
    if (isRepeat && old.cost <= cost) continue;
    if (!isRepeat) places[to] = options.length;
    const lessDice = attacks
      ? diceLostBy(scenario, from, to, order === 'sea', false) + (path.length > 3 ? 0.5 : 0)
      : 0;
    options[places[to] ?? 0] = { order, to, from, path, cost, attacks, lessDice };
  }
  return options;
}

/** The first of each block's options is to stay. */
export function optionsOf(survey: Survey, blocks: readonly Readonly<Block>[]): Option[][] {
  const { scenario, view } = survey;
  const marches: Option[][] = [];
  return blocks.map((block, index) => {
    const { id, area } = block;
    const stay = plain('stay', area);
    if (view.step === 'deployment')
      return [stay, ...deploymentsOf(scenario, block).map((each) => plain('deploy', each.area))];
    const isAlike = (other: Readonly<Block>) =>
      other.area === area &&
      other.kind === block.kind &&
      !other.ordered &&
      !block.ordered &&
      at(scenario.units, other.id).moves === at(scenario.units, id).moves &&
      scenario.bans.every((ban) => ban.blocks.includes(id) === ban.blocks.includes(other.id));
    marches[index] = marches[blocks.findIndex(isAlike)] ?? marchesOf(survey, block);
    const other = isCavalry(block) ? plain('raid', OFF_MAP, RAID_CAP) : plain('entrench', area, ENTRENCH_CAP);
    const isRefused = refusal(scenario, view, { type: isCavalry(block) ? 'raid' : 'entrench', block: id });
    return isRefused ? [stay, ...at(marches, index)] : [stay, other, ...at(marches, index)];
  });
}

/** A leader goes with the block of his camp that will be with most of the army. */
function leaderChanges(
  { scenario, view, side }: Survey,
  blocks: readonly Readonly<Block>[],
  scheme: Scheme,
): Action[] {
  const company = (index: number) =>
    sum(blocks, (block) =>
      at(scheme, blocks.indexOf(block)).to === at(scheme, index).to && isInfantry(block) ? block.sp : 0,
    );
  return scenario.leaders.flatMap(({ id: leader, side: whose }): Action | [] => {
    const mount = blocks.findIndex(({ id }) => whose === side && id === view.leaders[leader]);
    if (mount < 0 || view.step !== 'orders') return [];
    let chosen = mount;
    blocks.forEach((block, index) => {
      if (!isInfantry(block) || block.area !== at(blocks, mount).area) return;
      if (at(scheme, index).to !== at(scheme, chosen).to && company(index) > company(chosen)) chosen = index;
    });
    return chosen === mount ? [] : { type: 'lead', leader, block: at(blocks, chosen).id };
  });
}

const isByRoad = (order: Order) => order !== 'rail' && order !== 'sea';
const isSame = (a: Move['path'], b: Move['path']) =>
  a.length === b.length && a.every((area, step) => area === b[step]);

/** Attacks come last, since they may meet a screen. CAP that is left over buys the attackers a full march. */
export function ordersOf(
  survey: Survey,
  blocks: readonly Readonly<Block>[],
  scheme: Scheme,
  spare: number,
): Action[] {
  const actions = leaderChanges(survey, blocks, scheme);
  const moves: (Move & { orders: Move['orders'][number][]; attacks: boolean })[] = [];
  const last: Action[] = [];
  for (const [index, { order, to, path, attacks }] of scheme.entries()) {
    const { id: block } = at(blocks, index);
    if (
      survey.scenario.expedition &&
      mayJoinExpedition(survey.scenario, survey.view.turn, { ...at(blocks, index), area: to }) &&
      !attacks
    )
      last.push({ type: 'expedition', block });
    if (order === 'deploy') actions.push({ type: order, block, area: to });
    else if (order === 'entrench' || order === 'raid') actions.push({ type: order, block });
    else if (order !== 'stay') {
      const given = order === 'paired' && attacks && (spare -= 0.5) >= 0 ? 'march' : order;
      const mates =
        isByRoad(order) &&
        moves.find((move) => isByRoad(at(move.orders, 0).order) && isSame(move.path, path));
      if (mates) mates.orders.push({ block, order: given });
      else moves.push({ type: 'move', orders: [{ block, order: given }], path, attacks });
    }
  }
  for (const late of [false, true])
    for (const { type, orders, path, attacks } of moves)
      if (attacks === late) actions.push({ type, orders, path });
  return [...actions, ...last];
}
