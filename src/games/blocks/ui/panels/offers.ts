import { at, lastOf } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import type { Move } from '../../rules/actions';
import { movesFor } from '../../rules/marches';
import { holdsEnemy } from '../../rules/move-refusal';
import { capOf } from '../../rules/prospects';
import { banAgainst } from '../../rules/special/bans';
import { type Block, canFight } from '../../rules/state';
import type { PanelProps } from '../panel-props';

export interface Offer {
  move: Move;
  to: AreaId;
  cap: number;
  attack: boolean;
  by: 'road' | 'rail' | 'sea';
}

/** Where the picked blocks can go, the cheapest and shortest way first. An attack leaves behind those that may not make it. */
export function offersFor({ scenario, view }: PanelProps, stack: readonly Readonly<Block>[]): Offer[] {
  const offerOf = (move: Move): Offer => {
    const to = lastOf(move.path);
    const { order } = at(move.orders, 0);
    const by = order === 'rail' || order === 'sea' ? order : 'road';
    return { move, to, by, cap: capOf(view, move), attack: holdsEnemy(view, to) };
  };
  const together = movesFor(scenario, view, stack).map(offerOf);
  const targets = view.stacks[enemyOf(view.active)].flatMap((blocks, area) => (blocks > 0 ? area : []));
  const attacks = targets.flatMap((area) => {
    const able = stack.filter((block) => canFight(block) && !banAgainst(scenario, view, block.id, area));
    const moves = able.length < stack.length ? movesFor(scenario, view, able) : [];
    return moves.map(offerOf).filter(({ to }) => to === area);
  });
  return [...together, ...attacks].sort(
    (a, b) =>
      a.cap - b.cap ||
      Number(b.by === 'road') - Number(a.by === 'road') ||
      a.move.path.length - b.move.path.length,
  );
}

export const samePath = (a: Offer, b: Offer) => a.by === b.by && a.move.path.join() === b.move.path.join();
