import { at } from '../../../engine/lists';
import { type AreaId, neighbours } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Army } from './allocations';
import { type Game, tell } from './game';
import { eliminate, leaveArea, takeControl } from './pieces';
import type { Scenario } from './scenario';
import { type Block, canFight, OFF_MAP, stands } from './state';
import { award } from './victory';

export const RAID_CAP = 1;

/** The highest die on which a raid begun now is back before the game ends. Under 1, none is. */
export const latestRaidDie = ({ campaign }: Scenario, turn: number) => campaign.turns - turn - 1;

export function raid(game: Game, block: Block): void {
  const { state, dice } = game;
  const { id, side, area } = block;
  const die = dice.roll();
  state.command.cap -= RAID_CAP;
  leaveArea(game, block);
  block.status = 'raiding';
  block.area = OFF_MAP;
  block.returns = state.turn + die + 1;
  tell(game, { type: 'raid-began', side, area, own: { block: id, die, returns: block.returns } });
}

export function dueRaiders({ own, turn }: Army): Army['own'] {
  return own.filter((block) => block.status === 'raiding' && block.returns <= turn);
}

export function returnAreas({ map }: Scenario, { own, stacks, active }: Army): AreaId[] {
  const camps = own.filter((block) => block.status === 'afield' && stands(block));
  const enemies = stacks[enemyOf(active)];
  const beside = new Set<AreaId>();
  for (const { area } of camps)
    for (const near of neighbours(map, area)) if (!enemies[near]) beside.add(near);
  return [...beside];
}

export function comeBack(game: Game, block: Block, area: AreaId): void {
  const { id, side } = block;
  const die = game.dice.roll();
  const scored = die <= at(game.scenario.units, id).rating;
  const mauled = die >= 5;
  block.status = 'afield';
  block.area = area;
  block.returns = 0;
  if (mauled && canFight(block)) block.sp -= 1;
  const lost = mauled && block.sp === 0;

  tell(game, { type: 'raider-returned', side, area, scored, lost, own: { block: id, die, mauled } });
  if (scored) award(game, { side, vp: 1, source: 'raid', index: 0 });
  if (lost) eliminate(game, block);
  else takeControl(game, block, area, true);
}
