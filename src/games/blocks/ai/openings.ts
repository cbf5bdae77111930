import { at, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import type { Action } from '../rules/actions';
import { isUnderFire } from '../rules/special/pontoons';
import type { Survey } from './survey';

/** The bridges, calls and rushes that are worth a thought, each with a gain by rule of thumb. */
export function openingsOf(survey: Survey): { action: Action; gain: number }[] {
  const { scenario, view, thumb, own, foe, draws, alarm } = survey;
  const gainOf = (action: Action) => {
    if (action.type === 'bridge') {
      const { ends } = at(scenario.crossings, action.crossing);
      const near = sum(
        own.camps,
        ({ area, mobile }) =>
          mobile / (1 + Math.min(...ends.map((end) => at(distancesFrom(scenario.map, end), area)))),
      );
      const drawn = Math.max(...ends.map((end) => draws[end] ?? 0)) / (Math.max(...draws) + 0.1);
      return (
        ((near * drawn) / (own.mobile + 1)) *
          (isUnderFire(scenario, view.stacks, action.crossing) ? 0.5 : 1) -
        thumb.bridge
      );
    }
    const call = action.type === 'call' && scenario.calls.find(({ block }) => block === action.block);
    return call
      ? thumb.call * alarm * (at(scenario.units, call.block).sp / (foe.mobile / 3 + 5)) - call.vp
      : 0.1;
  };
  const offered = view.step === 'orders' ? scenario.hooks.orders.flatMap((hook) => hook(scenario, view)) : [];
  return offered.map((action) => ({ action, gain: gainOf(action) })).sort((a, b) => b.gain - a.gain);
}
