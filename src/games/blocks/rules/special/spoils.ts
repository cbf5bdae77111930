// Levies, depots and stations: each pays once, to a block that ends its side's turn there.
import type { AreaId } from '../../../../engine/map';
import type { Kind } from '../campaign';
import type { Game } from '../game';
import type { Scenario } from '../scenario';
import { isCavalry, isInfantry, type State } from '../state';
import { award } from '../victory';
import { almanacOf, note } from './today';
import type { Spoil } from './types';

export function spoilsLeft({ spoils }: Scenario, { awards }: Pick<State, 'awards'>) {
  return spoils.flatMap((spoil, index) =>
    awards.some((each) => each.source === 'spoil' && each.index === index) ? [] : { ...spoil, index },
  );
}

export const takesSpoil = ({ cavalryToo }: Spoil, block: { kind: Kind }) =>
  isInfantry(block) || (cavalryToo && isCavalry(block));

/** Returns the areas where stores were taken. */
export function takeSpoils(game: Game): AreaId[] {
  const { scenario, state } = game;
  const taken = spoilsLeft(scenario, state).filter(
    (spoil) =>
      spoil.side === state.active &&
      state.blocks.some(
        (block) => block.side === spoil.side && block.area === spoil.area && takesSpoil(spoil, block),
      ),
  );
  for (const { side, vp, index, area, wrecks } of taken) {
    award(game, { side, vp, source: 'spoil', index, area });
    if (wrecks) note(game, { wrecked: [...almanacOf(state).wrecked, area] });
  }
  return taken.flatMap(({ feeds, area }) => (feeds ? area : []));
}
