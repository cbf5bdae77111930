// What infantry earns by standing in a place: on a railroad, beside a town or in a region.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { type AreaId, neighbours } from '../../../../engine/map';
import { Id, Name } from '../../../../engine/map-file';
import { Ids, Side, Turn, Vp } from '../../../../engine/schema';
import { anyOf, halves, listOf, NATION } from '../../../../engine/words';
import type { Game } from '../game';
import type { Scenario } from '../scenario';
import { type EntryLookup, type EntryOf, type Placed, specialRule } from '../special-rule';
import { isInfantry } from '../state';
import { award } from '../victory';
import { namesOf } from '../words';

const CutRailroad = v.strictObject({
  rule: v.literal('cut-railroad'),
  title: Name,
  side: Side,
  vp: Vp,
  railroad: Name,
  except: Ids,
});
const Beside = v.strictObject({
  rule: v.literal('infantry-beside'),
  title: Name,
  side: Side,
  vp: Vp,
  area: Id,
});
const InRegion = v.strictObject({
  rule: v.literal('infantry-in-region'),
  title: Name,
  side: Side,
  vp: Vp,
  region: Id,
  /** What it pays instead, from each of these turns on. */
  rises: v.optional(v.array(v.strictObject({ turn: Turn, vp: Vp }))),
});

/** VP for ending a turn with infantry in any of these areas. */
export interface Bounty extends Placed {
  title: string;
  side: Side;
  areas: readonly AreaId[];
  vp: number;
  rises: readonly { turn: number; vp: number }[];
  once: boolean;
}

declare module '../special-parts' {
  interface SpecialFields {
    bounties: Bounty[];
  }
  interface SpecialAwards {
    bounty: true;
  }
}

export const bountiesRule = specialRule({
  entries: [CutRailroad, Beside, InRegion],
  blank: () => ({ bounties: [] }),
  prepare(entry, fields, find) {
    const { place, title, side, vp } = entry;
    const rises = ('rises' in entry && entry.rises) || [];
    const once = entry.rule === 'cut-railroad';
    fields.bounties.push({ place, title, side, vp, rises, once, areas: areasOf(entry, find) });
  },
  check({ campaign, bounties }, report) {
    for (const { place, areas, rises } of bounties) {
      if (areas.length === 0) report(place, 'there is no area in play where it could score');
      if (rises.some(({ turn }, index) => turn <= (rises[index - 1]?.turn ?? 1) || turn > campaign.turns))
        report(`${place}.rises`, `its turns must be in order, from 2 to ${campaign.turns}`);
    }
  },
  hooks: { turnEnds: scoreBounties },
  awards: { bounty: { name: ({ bounties }, index) => at(bounties, index).title } },
});

function areasOf(entry: EntryOf<typeof CutRailroad | typeof Beside | typeof InRegion>, find: EntryLookup) {
  switch (entry.rule) {
    case 'cut-railroad': {
      const except = new Set(entry.except.map((id) => find.area(id, 'except')));
      return find.railroad(entry.railroad, 'railroad').filter((id) => !except.has(id));
    }
    case 'infantry-beside': {
      const area = find.area(entry.area, 'area');
      return area < 0 ? [] : neighbours(find.map, area);
    }
    case 'infantry-in-region':
      return find.region(entry.region, 'region');
  }
}

export const payOn = ({ vp, rises }: Bounty, turn: number) =>
  rises.findLast((rise) => rise.turn <= turn)?.vp ?? vp;

function scoreBounties(game: Game): void {
  const { scenario, state } = game;
  scenario.bounties.forEach((bounty, index) => {
    const { side, areas, once } = bounty;
    if (once && state.awards.some((each) => each.source === 'bounty' && each.index === index)) return;
    if (
      state.blocks.some((block) => block.side === side && isInfantry(block) && areas.includes(block.area))
    ) {
      award(game, { side, vp: payOn(bounty, state.turn), source: 'bounty', index });
    }
  });
}

export const bountiesAt = ({ bounties }: Scenario, area: AreaId) =>
  bounties.filter(({ areas }) => areas.includes(area));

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

const placesOf = (scenario: Scenario, { areas }: Bounty) => anyOf(areas.map(namesOf(scenario).area));

export const districtWords = (scenario: Scenario, bounty: Bounty) =>
  `For infantry in ${placesOf(scenario, bounty)}${bounty.areas.length > 1 ? ', however many are held' : ''}.`;

/** For the sheet of one of its areas. */
export function bountyWords(scenario: Scenario, bounty: Bounty, turn: number): string {
  const where = isDistrict(bounty) ? `in ${placesOf(scenario, bounty)}` : 'here';
  return `${bounty.title}: ${payOf(bounty, turn)} to the ${NATION[bounty.side]} for infantry ${where}.${risesWords(bounty, turn)}`;
}
