import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { type Game, tell } from './game';
import { takeControl } from './pieces';
import type { BlockId } from './scenario';
import { type Block, blocksIn } from './state';

/** Where a block that is due may come on this turn, the first choice first. */
function entriesOf(game: Game, id: BlockId): readonly AreaId[] {
  const { units, hooks } = game.scenario;
  const { turn, area, orAt } = at(units, id);
  let areas: readonly AreaId[] = turn <= game.state.turn ? [area, ...orAt] : [];
  for (const hook of hooks.arrivalAreas) areas = hook(game, id, areas);
  return areas;
}

/** An arrival waits while the enemy stands in its area. */
export function bringArrivals(game: Game): void {
  const { state } = game;
  for (const block of state.blocks) {
    if (block.status !== 'due' || block.side !== state.active) continue;
    const area = entriesOf(game, block.id).find(
      (each) => blocksIn(state, each, enemyOf(block.side)).length === 0,
    );
    if (area !== undefined) arrive(game, block, area);
  }
}

/** The order of battle is published, so both players know which block has come. */
export function arrive(game: Game, block: Block, area: AreaId): void {
  const { id, side, sp } = block;
  block.status = 'afield';
  block.area = area;
  block.returns = 0;
  block.entrenched = at(game.scenario.units, id).entrenched;
  tell(game, { type: 'arrived', side, area, block: id });
  tell(game, {
    type: 'sighted',
    side,
    sighting: { block: id, area, sp, turn: game.state.turn, lost: false },
  });
  takeControl(game, block, area, true);
}
