// Steps that join a leader on a die. Like replacements, they are hidden from the enemy.
import type { Dice } from '../../../../engine/dice';
import { type Allocation, allocation, type Army, inSupply } from '../allocations';
import { MOST_SP } from '../campaign';
import { type Game, tell } from '../game';
import type { Scenario } from '../scenario';
import { isInfantry } from '../state';
import type { Reinforcement } from './types';

/** There is no die once they are certain. */
export function rollToCome({ needs, certainOn }: Reinforcement, turn: number, dice: Dice) {
  const die = certainOn !== null && turn >= certainOn ? null : dice.roll();
  return { die, came: die === null || die >= needs };
}

export function rollReinforcements(game: Game): void {
  const { scenario, state, dice } = game;
  scenario.reinforcements.forEach((rule, index) => {
    const { side, leader, steps } = rule;
    if (side !== state.active || state.owed[index] !== null || state.leaders[leader] === null) return;
    const { die, came } = rollToCome(rule, state.turn, dice);
    if (came) state.owed = state.owed.with(index, steps);
    tell(game, { type: 'reinforcement-rolled', side, index, die, came });
  });
}

/** The first steps that supplied infantry with their leader has room for. The rest wait for a later turn. */
export function reinforcementDue(scenario: Scenario, army: Army): (Allocation & { index: number }) | null {
  for (const [index, { side, leader }] of scenario.reinforcements.entries()) {
    const owed = army.owed[index];
    if (side !== army.active || !owed) continue;
    const camp = army.own.find(({ id }) => id === army.leaders[leader])?.area;
    const present = army.own.filter(
      (block) => isInfantry(block) && block.area === camp && block.sp < MOST_SP,
    );
    const takers = inSupply(scenario, army, present);
    if (takers.length === 0) continue;
    const strength = new Map(takers.map(({ id, sp }) => [id, sp]));
    const pool = takers.map(({ id, sp }) => ({ id, least: 0, most: MOST_SP - sp }));
    // Suggests each step for the block that is nearest to another die.
    return { index, ...allocation(pool, owed, (id, given) => ((strength.get(id) ?? 0) + given + 2) % 3) };
  }
  return null;
}
