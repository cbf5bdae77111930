import { at, timesIn, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { once } from '../../../engine/once';
import type { Crossing } from '../rules/events';
import type { BlockId, LeaderId, Scenario } from '../rules/scenario';
import { listOf, signed } from '../../../ui/common/words';

const DAY = 24 * 60 * 60 * 1000;
const calendar = once(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }));

export function dateOf({ campaign: { start, daysPerTurn } }: Scenario, turn: number): string {
  return calendar().format(Date.parse(start) + (turn - 1) * daysPerTurn * DAY);
}

export function namesOf({ map, units, leaders }: Scenario) {
  // A name may be plural, as “VMI cadets” is, so a verb that follows one must suit either number.
  const block = (id: BlockId) => at(units, id).name;
  return {
    block,
    blocks: (ids: readonly BlockId[]) => listOf(ids.map(block)),
    area: (id: AreaId) => at(map.areas, id).name,
    leader: (id: LeaderId) => at(leaders, id).name,
    /** "II Corps −2 and V Corps −1". */
    steps: (ids: readonly BlockId[], each: number) =>
      listOf(unique(ids).map((id) => `${block(id)} ${signed(each * timesIn(ids, id))}`)),
  };
}

export type Names = ReturnType<typeof namesOf>;

export function crossingName(over: Crossing): string {
  if (over.kind === 'landing') return 'landing from the sea';
  return `crossing ${/ (Mountain|Creek|Run|Hill)$/.test(over.name) ? '' : 'the '}${over.name}`;
}

/** For the top bar, where a phone has no room for September. */
export const shortDateOf = (scenario: Scenario, turn: number) =>
  dateOf(scenario, turn).replace(/\b(Sept|[A-Z][a-z]{2})[a-z]{3,}/, '$1.');
