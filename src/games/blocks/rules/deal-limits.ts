// What the public bans tell of where a side's infantry is, for `deal` to respect.
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { askedOf } from './question';
import type { Scenario } from './scenario';
import type { View } from './view';

export interface Clue {
  areas: ReadonlySet<AreaId>;
  holdsInfantry: boolean;
}

export function cluesTo({ bans }: Scenario, view: View, side: Side): Clue[] {
  const asked = askedOf(view);
  const unmoved = view.active !== side && asked?.secret === true && asked.side === view.active;
  return bans.flatMap((ban, index) => {
    const inForce = view.bans[index] === true;
    if (ban.side === side) return [];
    if (ban.lasts === 'until') return inForce ? { areas: ban.watched, holdsInfantry: false } : [];
    // This kind is judged once a turn, and is stale as soon as the infantry can move again.
    return unmoved ? { areas: ban.watched, holdsInfantry: inForce } : [];
  });
}
