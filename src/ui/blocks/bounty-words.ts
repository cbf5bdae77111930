// What infantry earns by standing in a place.
import type { AreaId } from '../../engine/map';
import type { Scenario } from '../../rules/blocks/scenario';
import type { Bounty } from '../../rules/blocks/special/types';
import { halves, NATION } from '../common/words';
import { namesOf } from './names';
import { anyOf } from './special-words';

/** More areas than this are not worth listing or marking: a whole state would be clutter. */
const MOST_IN_A_DISTRICT = 8;

/** Whether it pays every turn, and is small enough to be shown area by area. */
export const isDistrict = ({ once, areas }: Bounty) =>
  !once && areas.length > 0 && areas.length <= MOST_IN_A_DISTRICT;

export const payOf = ({ vp, once }: Bounty) => `${halves(vp)} VP${once ? '' : ' a turn'}`;

const placesOf = (scenario: Scenario, { areas }: Bounty) => anyOf(areas.map(namesOf(scenario).area));

export const districtWords = (scenario: Scenario, bounty: Bounty) =>
  `For infantry in ${placesOf(scenario, bounty)}${bounty.areas.length > 1 ? ', however many are held' : ''}.`;

export const bountiesAt = ({ bounties }: Scenario, area: AreaId) =>
  bounties.filter(({ areas }) => areas.includes(area));

/** For the sheet of one of its areas. */
export function bountyWords(scenario: Scenario, bounty: Bounty): string {
  const where = isDistrict(bounty) ? `in ${placesOf(scenario, bounty)}` : 'here';
  return `${bounty.title}: ${payOf(bounty)} to the ${NATION[bounty.side]} for infantry ${where}.`;
}
