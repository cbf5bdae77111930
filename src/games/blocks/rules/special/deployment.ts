// Before the first turn, one side shifts its blocks about unseen.
import type { ActionOf } from '../actions';
import { type Game, tell } from '../game';
import type { Scenario } from '../scenario';
import type { Block } from '../state';

export function deploymentsOf({ deployment }: Scenario, block: Readonly<Block>): ActionOf<'deploy'>[] {
  if (block.status !== 'afield' || block.kind === 'garrison') return [];
  const elsewhere = deployment?.areas.filter((area) => area !== block.area) ?? [];
  return elsewhere.map((area) => ({ type: 'deploy', block: block.id, area }));
}

/** It keeps any trench that the campaign gives it. */
export function deploy(game: Game, block: Block, area: number): void {
  block.area = area;
  tell(game, { type: 'deployed', side: block.side, block: block.id, area });
}
