// The special rules that watch where blocks go.
import type { AreaId } from '../../../../engine/map';
import type { Game } from '../game';
import type { Block } from '../state';
import { openRush } from './approach-march';
import { liftBans } from './bans';
import { scoreInroads } from './inroads';
import { raiseAlarms } from './succession';

/** A block passes through an area or stops in it, with no enemy there. */
export function entered(game: Game, block: Block, area: AreaId): void {
  liftBans(game, block, area, false);
  raiseAlarms(game, block, area);
  openRush(game, block, area);
  scoreInroads(game, block, area);
}

/** A block comes into an area that holds the enemy. It scores nothing there unless it is left in possession. */
export function engaged(game: Game, block: Block, area: AreaId): void {
  liftBans(game, block, area, block.side === game.state.active);
  raiseAlarms(game, block, area);
  openRush(game, block, area);
}
