// The attack that the viewer's blocks in an area have most to fear on the enemy's next turn.
import { SeededDice, seedFrom } from '../../../engine/dice';
import { at, best, lastOf, timesIn } from '../../../engine/lists';
import { type AreaId, linkBetween } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Move } from './actions';
import { apply } from './apply';
import { imagineAsRemembered } from './estimates';
import { strengthOf } from './fire';
import { oddsOfBattle } from './odds';
import { type Log, movesOf, nextOrdersOf, stacksReaching } from './reach';
import type { Scenario } from './scenario';
import { blocksIn, canFight, type State, stands } from './state';
import { facesIn, type View, view as viewOf } from './view';

/** The odds are those of the middling one of so many imagined enemies. */
const WORLDS = 5;

export interface Threat {
  /** The stack most to be feared, and how many others could come. */
  from: AreaId;
  others: number;
  /** Missing if there would be no battle, or if the blocks that could make one are unlikely to be there. */
  battle?: { holds: number; by: AreaId; attackers: number; defenders: number };
}

/** As many of a stack as can attack and be paid for, the strongest first, by the way that costs them fewest dice. */
function attackFrom(scenario: Scenario, orders: View, world: State, from: AreaId, goal: AreaId) {
  const waysFor = (blocks: readonly { id: number }[]) =>
    movesOf(
      scenario,
      orders,
      blocks.map(({ id }) => at(scenario.units, id)),
      from,
    ).filter(({ path }) => lastOf(path) === goal);
  const ease = ({ path, orders: given }: Move) => {
    const link = linkBetween(scenario.map, at(path, path.length - 2), goal);
    const paired = timesIn(
      given.map(({ order }) => order),
      'paired',
    );
    return -(link && !link.river && !link.mountain ? 0 : given.length) - paired - path.length / 10;
  };
  const blocks = blocksIn(world, from, orders.active)
    .filter((block) => canFight(block) && waysFor([block]).length > 0)
    .sort((a, b) => b.sp - a.sp);
  for (; blocks.length > 0; blocks.pop()) {
    const move = best(waysFor(blocks), ease);
    if (move) return { world, from, move, sp: strengthOf(blocks) };
  }
  return [];
}

/** Null if nobody on the map could get there. */
export function threatTo(scenario: Scenario, view: View, log: Log, side: Side, area: AreaId): Threat | null {
  const enemy = enemyOf(side);
  const stacks = stacksReaching(scenario, view, log, enemy, area, canFight);
  if (stacks.length === 0) return null;
  const others = stacks.length - 1;

  const dice = new SeededDice(seedFrom(1));
  const orders = nextOrdersOf(scenario, view, enemy, true);
  const attacks = Array.from({ length: WORLDS }, () => imagineAsRemembered(scenario, view, log, dice))
    .flatMap((world) => {
      const each = stacks.flatMap((from) => attackFrom(scenario, orders, world, from, area));
      return best(each, ({ sp }) => sp) ?? [];
    })
    .sort((a, b) => a.sp - b.sp);
  const attack = attacks[Math.floor(attacks.length / 2)];
  const defenders = facesIn(view, area, side);
  if (!attack || !defenders.some(stands)) return { from: attack?.from ?? at(stacks, 0), others };

  const { world, from, move, sp } = attack;
  const blocks = world.blocks.map((block) => ({ ...block, ordered: false, onward: 0, approach: null }));
  const { almanac } = orders;
  const his: State = { ...world, blocks, active: enemy, step: 'orders', screened: [], origins: [], almanac };
  const { state } = apply(scenario, his, move, dice);
  // Face up, they stay as they were imagined.
  for (const block of blocksIn(state, area, enemy)) block.faceUp = true;
  const holds = 1 - oddsOfBattle(scenario, viewOf(scenario, state, side), area).attackerWins;
  const by = at(move.path, move.path.length - 2);
  return { from, others, battle: { holds, by, attackers: sp, defenders: strengthOf(defenders) } };
}
