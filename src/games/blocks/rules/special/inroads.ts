// VP for the first infantry into each area of a region.
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Game } from '../game';
import type { Scenario } from '../scenario';
import { type Block, isInfantry, type State } from '../state';
import { award } from '../victory';

/** Whether an area has still to pay under one of the scenario's inroads. */
export function isUnentered(
  scenario: Scenario,
  { awards }: Pick<State, 'awards'>,
  index: number,
  area: AreaId,
) {
  return (
    at(scenario.inroads, index).areas.has(area) &&
    !awards.some((each) => each.source === 'inroad' && each.index === index && each.area === area)
  );
}

export function scoreInroads(game: Game, block: Block, area: AreaId): void {
  const { scenario, state } = game;
  scenario.inroads.forEach(({ side, vp }, index) => {
    if (side === block.side && isInfantry(block) && isUnentered(scenario, state, index, area)) {
      award(game, { side, vp, source: 'inroad', index, area });
    }
  });
}
