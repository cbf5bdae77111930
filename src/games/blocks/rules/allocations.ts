import { fillPick, type PickBounds } from '../../../engine/decision';
import { at, best, sum, timesIn } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { MOST_SP } from './campaign';
import type { BlockId, Scenario } from './scenario';
import { type Block, isInfantry } from './state';
import { type Ground, quickSupplyTest } from './supply';
import type { View } from './view';

/** What the active side knows of itself in its upkeep. Its view has all of this. */
export interface Army extends Ground, Pick<View, 'leaders' | 'owed'> {
  turn: number;
  active: Side;
  own: readonly Readonly<Block>[];
}

export type Allocation = PickBounds & { suggested: readonly BlockId[] };

export const infantryOf = (army: Army) =>
  army.own.filter((block) => isInfantry(block) && block.status === 'afield');
export const spOf = (blocks: Army['own'], id: BlockId) => blocks.find((block) => block.id === id)?.sp ?? 0;

/** Shares out up to `steps`, suggesting each in turn to the block that `need` rates highest. */
export function allocation(
  pool: PickBounds['pool'],
  steps: number,
  need: (id: BlockId, given: number) => number,
): Allocation {
  const count = Math.min(
    steps,
    sum(pool, (entry) => entry.most),
  );
  const takers = pool.filter((entry) => entry.most > 0);
  const suggested = fillPick(
    { pool: takers },
    count,
    (open, picked) => best(open, (id) => need(id, timesIn(picked, id))) ?? at(open, 0),
  );
  return { pool: takers, least: count, most: count, suggested };
}

export function leavesNoChoice({ pool, most }: Allocation): boolean {
  return pool.length <= 1 || most === 0 || most === sum(pool, (entry) => entry.most);
}

/** Suggests the step that wins back a die, and otherwise the block that has suffered most. */
export function replacementAllocation(
  scenario: Scenario,
  army: Army,
  supplied = quickSupplyTest(scenario, army, army.active),
): Allocation {
  const full = (id: BlockId) => at(scenario.units, id).sp;
  const worn = infantryOf(army).filter(({ id, sp, area }) => sp < full(id) && supplied(area));
  const pool = worn.map(({ id, sp }) => ({ id, least: 0, most: full(id) - sp }));
  return allocation(pool, scenario.campaign.sides[army.active].replacements, (id, given) => {
    const sp = spOf(worn, id) + given;
    return (sp % 3 === 0 ? MOST_SP : 0) + full(id) - sp;
  });
}

export function inSupply(scenario: Scenario, army: Army, blocks: Army['own']): Army['own'] {
  if (blocks.length === 0) return blocks;
  const supplied = quickSupplyTest(scenario, army, army.active);
  return blocks.filter((block) => supplied(block.area));
}
