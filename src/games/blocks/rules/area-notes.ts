import type { AreaId } from '../../../engine/map';
import { halves, NATION } from '../../../engine/words';
import type { Scenario } from './scenario';
import { bountiesAt, bountyWords } from './special/bounties';
import { capitulationWords } from './special/capitulation';
import { isUnentered } from './special/inroads';
import { spoilsLeft, spoilWords } from './special/spoils';
import type { View } from './view';

/** What the campaign's special rules have to say of an area, a sentence each. */
export function specialNotesOn(scenario: Scenario, view: View, area: AreaId): string[] {
  const isHere = (thing: { area: AreaId }) => thing.area === area;
  const inroads = scenario.inroads.filter((_, index) => isUnentered(scenario, view, index, area));
  const sieges = scenario.capitulations.filter((rule) => [rule, ...rule.heights].some(isHere));
  return [
    ...inroads.map(
      ({ side, vp }) => `${halves(vp)} VP to the ${NATION[side]} when its infantry first enters.`,
    ),
    ...spoilsLeft(scenario, view).filter(isHere).map(spoilWords),
    ...sieges.map((rule) => capitulationWords(scenario, rule)),
    ...bountiesAt(scenario, area).map((bounty) => bountyWords(scenario, bounty, view.turn)),
  ];
}
