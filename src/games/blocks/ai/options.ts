// What each block may do this turn.
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Order } from '../rules/actions';
import { movesFor } from '../rules/marches';
import { afterPaying, ENTRENCH_CAP } from '../rules/orders';
import { RAID_CAP } from '../rules/raids';
import { refusal } from '../rules/refusal';
import { deploymentsOf } from '../rules/special/deployment';
import { type Block, idleCommand, isCavalry, OFF_MAP } from '../rules/state';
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
