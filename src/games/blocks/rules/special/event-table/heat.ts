import { at } from '../../../../../engine/lists';
import type { Move } from '../../actions';
import { STRAGGLING_LINKS } from '../../battle';
import { type Game, tell } from '../../game';
import { moversOf } from '../../prospects';
import type { BlockId, Scenario } from '../../scenario';
import type { SpecialProspect } from '../../special-rule';
import type { Block } from '../../state';
import type { View } from '../../view';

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

export function heatAhead(scenario: Scenario, view: View, move: Move): SpecialProspect[] {
  const hot = moversOf(view, move).filter(
    ({ id, order, links }) => order !== 'rail' && feelsHeat(scenario, id, links),
  );
  return hot.length > 0 ? [{ kind: 'heat', blocks: hot.length }] : [];
}
