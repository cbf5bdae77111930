// The places that score, as one list, read from the campaign's file.
import { at, sum } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { type BySide, bySide, type Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { payOn } from '../rules/special/bounties';
import type { Award } from '../rules/state';

/** Further than any army marches in a campaign. */
export const FAR = 40;

export interface Prize {
  /** It pays if held at the end, wins at once, pays every turn, or pays once. */
  kind: 'objective' | 'capital' | 'bounty' | 'spoil';
  side: Side;
  areas: readonly AreaId[];
  /** The links to it from each area, and from each side's sources, with every river open. */
  away: readonly number[];
  fromHome: BySide<number>;
  /** Its VP from each turn on. Only a bounty's dwindle. */
  left: readonly number[];
  /** Whether it is had by control, and not by standing there. */
  isHeld: boolean;
  cavalryToo: boolean;
  hasPort: boolean;
  isPaidBy(award: Award): boolean;
}

export const linksTo = ({ map }: Scenario, areas: readonly AreaId[]) =>
  distances(map, areas).map((links) => Math.min(links, FAR));

/** What winning outright counts for, in VP. */
export const outrightVp = ({ campaign }: Scenario) => 2 * campaign.victory.decisive + 4;

function listPrizes(scenario: Scenario): Prize[] {
  const turns = Array.from({ length: scenario.campaign.turns + 2 }, (_, turn) => turn);
  const once = (vp: number) => turns.map(() => vp);
  const eachTurn = (pay: (turn: number) => number) => turns.map((turn) => sum(turns.slice(turn, -1), pay));
  function prize(
    kind: Prize['kind'],
    side: Side,
    areas: readonly AreaId[],
    left: number[],
    by: Partial<Award>,
  ) {
    const away = linksTo(scenario, areas);
    const fromHome = bySide((each) => Math.min(FAR, ...scenario.sources[each].map((area) => at(away, area))));
    const isHeld = by.source === 'objective';
    const cavalryToo = by.source === 'spoil' && at(scenario.spoils, by.index ?? 0).cavalryToo;
    const isPaidBy = ({ source, index, area }: Award) =>
      source === by.source && index === by.index && (by.area ?? area) === area;
    const hasPort = areas.some((area) => scenario.map.ports.includes(area));
    return { kind, side, areas, away, fromHome, left, isHeld, cavalryToo, hasPort, isPaidBy };
  }
  return [
    ...scenario.objectives.map(({ side, area, vp, suddenDeath, eachTurn: repeats }, index) => {
      const kind = suddenDeath ? 'capital' : repeats ? 'bounty' : 'objective';
      const left = kind === 'bounty' ? eachTurn(() => vp) : once(suddenDeath ? outrightVp(scenario) : vp);
      return prize(kind, side, [area], left, { source: 'objective', index });
    }),
    ...scenario.bounties.map((bounty, index) => {
      const left = bounty.once ? once(bounty.vp) : eachTurn((turn) => payOn(bounty, turn));
      return prize(bounty.once ? 'spoil' : 'bounty', bounty.side, bounty.areas, left, {
        source: 'bounty',
        index,
      });
    }),
    ...scenario.spoils.map(({ side, area, vp }, index) =>
      prize('spoil', side, [area], once(vp), { source: 'spoil', index }),
    ),
    ...scenario.inroads.flatMap(({ side, areas, vp }, index) =>
      [...areas].map((area) => prize('spoil', side, [area], once(vp), { source: 'inroad', index, area })),
    ),
  ].filter(({ left }) => at(left, 1) > 0);
}

/** Works a thing out once for each key. */
function cached<Value>() {
  const known = new WeakMap<object, Value>();
  return (key: object, make: () => Value): Value => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make()));
    return value;
  };
}

const [lists, homes, payments] = [cached<Prize[]>(), cached<number[]>(), cached<number[]>()];

export function prizesOf(today: Scenario): Prize[] {
  const scenario = today.printed ?? today;
  return lists(scenario, () => listPrizes(scenario));
}

/** The links from each area to where a side must end the campaign. */
export function linksHome(today: Scenario): number[] {
  const scenario = today.printed ?? today;
  return homes(scenario, () => linksTo(scenario, scenario.homecoming?.areas ?? []));
}

/** The VP that each prize has paid. */
export const paidOf = (scenario: Scenario, awards: readonly Award[]) =>
  payments(awards, () =>
    prizesOf(scenario).map((prize) => sum(awards, (award) => (prize.isPaidBy(award) ? award.vp : 0))),
  );

/** What each side scores for an SP that its enemy loses. */
export const lossRateOf = ({ lossRates }: Scenario, side: Side) => lossRates[side].vp / lossRates[side].perSp;

/** What a side's VP add to the Union's lead. */
export const signOf = (side: Side) => (side === 'union' ? 1 : -1);
