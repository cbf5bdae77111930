import type { Side } from '../../../engine/side';
import { type Scenario, SP_PER_VP } from '../rules/scenario';

/** What an enemy SP is worth to a side, against the usual rate. */
export function rateOf({ lossRates }: Scenario, side: Side): number {
  const { vp, perSp } = side === 'union' ? lossRates.union : lossRates.confederate;
  return (SP_PER_VP * vp) / perSp;
}
