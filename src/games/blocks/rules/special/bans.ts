// Bans on attacks. Whether one is in force is public, though it turns on which blocks are infantry.
import type { AreaId } from '../../../../engine/map';
import { type Game, tell } from '../game';
import type { BlockId, Scenario } from '../scenario';
import { type Block, isInfantry, type State } from '../state';
import type { Ban } from './types';

type Facts = Pick<State, 'bans'>;

export function bansOn({ bans }: Scenario, facts: Facts, block: BlockId): Ban[] {
  return bans.filter((ban, index) => facts.bans[index] && ban.blocks.includes(block));
}

/** The ban, if any, that keeps a block from attacking an area. */
export function banAgainst({ bans }: Scenario, facts: Facts, block: BlockId, area: AreaId): Ban | undefined {
  return bans.find(
    ({ blocks, targets }, index) =>
      facts.bans[index] && blocks.includes(block) && (targets.length === 0 || targets.includes(area)),
  );
}

/** Whether a block that enters an area, or attacks it, ends the ban for good. */
export function provokes(ban: Ban, block: Readonly<Block>, area: AreaId, attacks: boolean): boolean {
  if (ban.lasts !== 'until' || ban.side === block.side || !isInfantry(block)) return false;
  return ban.watched.has(area) || (attacks && ban.endsOnAttack);
}

export function liftBans(game: Game, block: Block, area: AreaId, attacks: boolean): void {
  game.scenario.bans.forEach((ban, index) => {
    if (provokes(ban, block, area, attacks)) setBan(game, ban, index, false);
  });
}

/** Judged as the banned side's turn begins. No enemy infantry can move from then until its orders end. */
export function reviewBans(game: Game): void {
  const { scenario, state } = game;
  scenario.bans.forEach((ban, index) => {
    if (ban.lasts !== 'while' || ban.side !== state.active) return;
    const invades = (block: Block) =>
      block.side !== ban.side && isInfantry(block) && ban.watched.has(block.area);
    setBan(game, ban, index, state.blocks.some(invades));
  });
}

function setBan(game: Game, { side }: Ban, index: number, inForce: boolean): void {
  const { state } = game;
  if (state.bans[index] === inForce) return;
  state.bans = state.bans.with(index, inForce);
  tell(game, { type: 'ban-changed', side, index, inForce });
}
