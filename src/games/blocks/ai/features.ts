// A position as the networks see it: the prizes, each side's losses, and what a campaign's own rules score.
import type { Features } from '../../../ai/value';
import { at } from '../../../engine/lists';
import { bySide } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';
import { ledger } from '../rules/victory';
import { exposureOf, lossParts } from './loss-parts';
import { placeParts } from './place-parts';
import { positionOf } from './position';
import { outrightVp, signOf } from './prizes';
import { RULE_AWARDS, ruleParts } from './rule-parts';

/** A game dead on par is the Confederacy's. */
const TIE = 0.25;

/** `ordered` says that the active side has given its orders. Otherwise it has yet to begin. */
export function features(printed: Scenario, state: State, ordered = false): Features {
  const position = positionOf(printed, state, ordered);
  const { campaign, units, conditions } = position.scenario;
  const exposure = bySide((side) => exposureOf(position, side));
  const places = placeParts(position, exposure);
  const losses = lossParts(position, exposure);
  const others = ruleParts(position);
  let lead = places.unscored + losses.unscored;
  for (const { stake, amount } of others) lead += stake * amount;
  for (const { side, vp, source } of state.awards)
    if (!RULE_AWARDS.includes(source)) lead += signOf(side) * vp;
  for (const { id, side, status, returns } of state.blocks)
    if (status === 'raiding' && returns <= campaign.turns) lead += (signOf(side) * at(units, id).rating) / 6;
  for (const { side, area, vp } of ordered ? conditions.partisans : [])
    if (side === state.active && !position.sides[side].army.campAt[area]?.cavalry) lead -= signOf(side) * vp;
  if (position.isCounted) {
    const { totals } = ledger(printed, state);
    lead = totals.union - totals.confederate;
  }
  lead -= campaign.victory.par + TIE;
  if (state.result && position.isOutright) lead = 2 * signOf(state.result.winner) * outrightVp(printed);
  const { turnsLeft } = position.sides[position.next];
  const doubt = campaign.victory.substantive * (0.2 + 0.35 * Math.sqrt(turnsLeft));
  return { lead: lead || 0.01, parts: [...places.parts, ...losses.parts, ...others], doubt };
}
