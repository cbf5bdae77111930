import { sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { type Scenario, SP_PER_VP } from '../rules/scenario';
import type { View } from '../rules/view';
import { rateOf } from './rates';

/** What a raider who is away can be expected to bring home. */
const RAID_VP = 0.4;

/** The lead that a side has in hand: all but what the board still shows, which is objectives and turns not yet scored. */
export function banked(scenario: Scenario, { losses, awards, raiders }: View, side: Side): number {
  const lead =
    (losses.confederate * rateOf(scenario, 'union') - losses.union * rateOf(scenario, 'confederate')) /
      SP_PER_VP +
    RAID_VP * (raiders.union - raiders.confederate) +
    sum(awards, (award) => (award.side === 'union' ? award.vp : -award.vp));
  return side === 'union' ? lead : -lead;
}

/**
 * How surely a side loses if it ends with the `lead` that it expects: from 1, certainly, to -1, certainly not.
 * The same gap counts for more as the turns run out.
 */
export function arrears({ campaign }: Scenario, turn: number, side: Side, lead: number): number {
  const { turns, victory } = campaign;
  // A game dead on par is the Confederacy's, so the line lies just above it.
  const line = victory.par + 0.25;
  const gap = (side === 'union' ? line : -line) - lead;
  const doubts = gap / (victory.decisive * (0.15 + (turns - turn) / turns));
  return doubts / Math.sqrt(1 + doubts * doubts);
}
