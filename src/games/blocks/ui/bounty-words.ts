// What infantry earns by standing in a place.
import type { AreaId } from '../../../engine/map';
import type { Scenario } from '../rules/scenario';
import type { Bounty, Spoil } from '../rules/special/types';
import { payOn } from '../rules/victory';
import { anyOf, halves, listOf, NATION, SIDE } from '../../../ui/common/words';
import { namesOf } from './names';

/** More areas than this are not worth listing or marking: a whole state would be clutter. */
const MOST_IN_A_DISTRICT = 8;

/** Whether it pays every turn, and is small enough to be shown area by area. */
export const isDistrict = ({ once, areas }: Bounty) =>
  !once && areas.length > 0 && areas.length <= MOST_IN_A_DISTRICT;

export const payOf = (bounty: Bounty, turn = 1) =>
  `${halves(payOn(bounty, turn))} VP${bounty.once ? '' : ' a turn'}`;

export function risesWords({ rises }: Bounty, now = 1): string {
  const later = rises
    .filter(({ turn }) => turn > now)
    .map(({ turn, vp }) => `${halves(vp)} from turn ${turn}`);
  return later.length > 0 ? ` It pays ${listOf(later)}.` : '';
}

export const spoilWords = ({ title, vp, side, cavalryToo }: Spoil) =>
  `${title}: ${halves(vp)} VP, once, when ${SIDE[side]} infantry${cavalryToo ? ' or cavalry' : ''} ends its turn here.`;

const placesOf = (scenario: Scenario, { areas }: Bounty) => anyOf(areas.map(namesOf(scenario).area));

export const districtWords = (scenario: Scenario, bounty: Bounty) =>
  `For infantry in ${placesOf(scenario, bounty)}${bounty.areas.length > 1 ? ', however many are held' : ''}.`;

export const bountiesAt = ({ bounties }: Scenario, area: AreaId) =>
  bounties.filter(({ areas }) => areas.includes(area));

/** For the sheet of one of its areas. */
export function bountyWords(scenario: Scenario, bounty: Bounty, turn: number): string {
  const where = isDistrict(bounty) ? `in ${placesOf(scenario, bounty)}` : 'here';
  return `${bounty.title}: ${payOf(bounty, turn)} to the ${NATION[bounty.side]} for infantry ${where}.${risesWords(bounty, turn)}`;
}
