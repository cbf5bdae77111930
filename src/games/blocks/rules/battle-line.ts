import { at, best, timesIn } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { lineOf } from './fire';
import type { Game } from './game';
import { takeHit } from './pieces';
import type { BlockId, Leader } from './scenario';
import { type Battle, type Block, canFight } from './state';

/** A side's blocks in the fight: every defender that can fight, and the attackers that have joined. */
export function fightersOf({ state }: Game, battle: Battle, side: Side): Block[] {
  const fighters = [];
  for (const block of state.blocks) {
    if (block.area !== battle.area || block.side !== side) continue;
    if (side === state.active ? battle.joined.includes(block.id) : canFight(block)) fighters.push(block);
  }
  return fighters;
}

export function leadersWith({ scenario, state }: Game, blocks: readonly Block[]): Leader[] {
  return scenario.leaders.filter((leader) => blocks.some((block) => block.id === state.leaders[leader.id]));
}

/** Each six falls on the block in line that is then the strongest. */
export function struckBy(faces: readonly number[], targets: readonly Block[]): BlockId[] {
  const struck: BlockId[] = [];
  if (!faces.includes(6)) return struck;
  const line = lineOf(targets);
  const left = (block: Block) => block.sp - timesIn(struck, block.id);
  for (let hits = timesIn(faces, 6); hits > 0; hits--) {
    const strongest = best(line, left);
    if (strongest && left(strongest) > 0) struck.push(strongest.id);
  }
  return struck;
}

export function takeHits(game: Game, struck: readonly BlockId[]): void {
  for (const id of struck) takeHit(game, at(game.state.blocks, id));
}
