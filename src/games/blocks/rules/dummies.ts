import type { AreaId } from '../../../engine/map';
import { type Game, tell } from './game';
import { eliminate } from './pieces';
import { type Block, isDummy } from './state';
import { isFriendly } from './supply';
import type { View } from './view';

/** With no real block to take the ground ahead of them, dummies keep to their side's areas. */
export const keepsToOwnGround = (view: View, path: readonly AreaId[]) =>
  path.every((area, step) => step === 0 || isFriendly(view, view.active, area));

/** Any dummies among these blocks are gone for good. */
export function removeDummies(game: Game, blocks: readonly Block[]): void {
  for (const block of blocks.filter(isDummy)) {
    tell(game, { type: 'dummy-found', side: block.side, area: block.area, block: block.id });
    block.faceUp = true;
    eliminate(game, block);
  }
}
