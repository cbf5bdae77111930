import { SIDES } from '../../../engine/side';
import { SIDE } from '../../../engine/words';
import type { Scenario } from '../rules/scenario';

/** A few words for each thing that is in force. */
export function conditionsInBrief({ conditions }: Scenario): string[] {
  const { rain, fog, heat, slow, partisans } = conditions;
  const slowed = SIDES.flatMap((side) => {
    const { infantry, cavalry } = slow[side];
    const who = infantry && cavalry ? 'army' : infantry ? 'infantry' : 'cavalry';
    return infantry || cavalry ? `${SIDE[side]} ${who} slowed` : [];
  });
  const weather = [rain && 'Rain', fog && 'Fog', heat && 'Heat', partisans.length > 0 && 'Partisans'];
  return [...weather.filter((words) => typeof words === 'string'), ...slowed];
}
