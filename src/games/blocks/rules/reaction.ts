import { at } from '../../../engine/lists';
import { neighbours } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { ActionOf } from './actions';
import { type Game, tell } from './game';
import { engage, leaveArea } from './pieces';
import type { Leader, Scenario } from './scenario';
import { isContested, isInfantry } from './state';
import type { View } from './view';

/** Whether a leader is in play is public, so asking him gives nothing away. */
export function reactingLeader(scenario: Scenario, mounts: View['leaders'], side: Side): Leader | undefined {
  return scenario.leaders.find(
    (leader) => leader.side === side && leader.reaction > 0 && mounts[leader.id] !== null,
  );
}

/** Infantry with the leader or beside him, not itself under attack, may go one link into an attack. */
export function reactions(scenario: Scenario, view: View): ActionOf<'react'>[] {
  const leader = reactingLeader(scenario, view.leaders, enemyOf(view.active));
  const mount = leader && view.own.find((block) => block.id === view.leaders[leader.id]);
  if (!mount) return [];
  const inReach = [mount.area, ...neighbours(scenario.map, mount.area)];
  const actions: ActionOf<'react'>[] = [];
  for (const block of view.own) {
    if (!isInfantry(block) || !inReach.includes(block.area) || isContested(view.stacks, block.area)) continue;
    for (const area of neighbours(scenario.map, block.area))
      if (isContested(view.stacks, area)) actions.push({ type: 'react', block: block.id, area });
  }
  return actions;
}

/** Returns whether the block went. */
export function react(game: Game, action: ActionOf<'react'>): boolean {
  const { scenario, state, dice } = game;
  const block = at(state.blocks, action.block);
  const { id, side, area: from } = block;
  const leader = reactingLeader(scenario, state.leaders, side);
  if (!leader) return false;
  if (leader.reaction < 6) {
    const die = dice.roll();
    const succeeded = die <= leader.reaction;
    tell(game, { type: 'reaction-rolled', side, leader: leader.id, die, succeeded });
    if (!succeeded) return false;
  }
  leaveArea(game, block);
  block.area = action.area;
  block.approach = { from, links: 1, paired: false, bySea: false };
  tell(game, { type: 'reacted', side, leader: leader.id, from, to: action.area, own: { block: id } });
  engage(game, block, action.area);
  return true;
}
