import { at } from '../../../../../engine/lists';
import { STRAGGLING_LINKS } from '../../battle';
import { type Game, tell } from '../../game';
import type { BlockId, Scenario } from '../../scenario';
import type { Block } from '../../state';

/** The lowest die that costs a step. */
export const SUNSTROKE = 5;

export const feelsHeat = ({ conditions, units }: Scenario, block: BlockId, links: number) =>
  conditions.heat && links >= STRAGGLING_LINKS && at(units, block).straggles;

/** For a block that has just marched. It never loses its last step. */
export function marchInHeat(game: Game, block: Block): void {
  if (!feelsHeat(game.scenario, block.id, block.approach?.links ?? 0) || block.sp === 1) return;
  const die = game.dice.roll();
  const lostStep = die >= SUNSTROKE;
  if (lostStep) block.sp -= 1;
  tell(game, { type: 'marched-in-heat', side: block.side, block: block.id, die, lostStep });
}
