import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { isUnentered } from '../rules/special/inroads';
import { spoilsLeft } from '../rules/special/spoils';
import type { View } from '../rules/view';
import { type Bounty, payOn } from '../rules/special/bounties';
import { type Approaches, approachesTo } from './approaches';
import type { Army } from './army';
import { roadsToCome } from './rivers';

/** A place that pays `side`: if it is held at the end, at once, every turn, or the first time only. */
export interface Prize {
  kind: 'objective' | 'sudden-death' | 'bounty' | 'once' | 'inroad' | 'spoil';
  /** Its place among the scenario's objectives, bounties, inroads or spoils. */
  index: number;
  side: Side;
  vp: number;
  areas: readonly AreaId[];
  /** The first of them: all but a bounty have only one. */
  area: AreaId;
  roads: Approaches;
}

/** What winning or losing outright counts for in VP, in an even game. */
const SUDDEN_DEATH = 18;

/** Everything that the campaign has still to pay. */
export function prizesOf(scenario: Scenario, view: View): Prize[] {
  const roads = roadsToCome(scenario, view);
  const turnsLeft = scenario.campaign.turns - view.turn + 1;
  const prize = (
    kind: Prize['kind'],
    index: number,
    side: Side,
    vp: number,
    areas: readonly AreaId[],
  ): Prize => ({
    kind,
    index,
    side,
    vp,
    areas,
    area: at(areas, 0),
    roads: approachesTo(roads, areas),
  });
  const paid = (index: number) =>
    view.awards.some((each) => each.source === 'bounty' && each.index === index);
  return [
    ...scenario.objectives.map(({ side, area, vp, eachTurn, suddenDeath }, index) =>
      suddenDeath
        ? prize('sudden-death', index, side, SUDDEN_DEATH, [area])
        : prize('objective', index, side, eachTurn ? vp * turnsLeft : vp, [area]),
    ),
    ...scenario.bounties.flatMap((bounty, index) => {
      const { side, areas, once } = bounty;
      if (areas.length === 0 || (once && paid(index))) return [];
      return prize(once ? 'once' : 'bounty', index, side, meanPay(bounty, view.turn, turnsLeft), areas);
    }),
    ...spoilsLeft(scenario, view).map(({ index, side, vp, area }) => prize('spoil', index, side, vp, [area])),
    ...scenario.inroads.flatMap(({ side, vp, areas }, index) =>
      [...areas]
        .filter((area) => isUnentered(scenario, view, index, area))
        .map((area) => prize('inroad', index, side, vp, [area])),
    ),
  ];
}

function meanPay(bounty: Bounty, turn: number, turnsLeft: number): number {
  const pays = Array.from({ length: turnsLeft }, (_, later) => payOn(bounty, turn + later));
  return sum(pays, (vp) => vp) / turnsLeft;
}

/** Whether an army that has just moved takes a spoil. */
export function despoils({ spoils }: Scenario, { index, area }: Prize, army: Army): boolean {
  const camp = army.campAt[area];
  if (!camp) return false;
  return camp.foot >= 0.5 || (at(spoils, index).cavalryToo && camp.pieces.some(({ rating }) => rating > 0));
}

export const isHeld = ({ kind }: Prize) => kind === 'objective' || kind === 'sudden-death';

/** The chance that an army has infantry in a prize's areas. */
export function chanceIn({ roads }: Prize, army: Army): number {
  let away = 1;
  for (const camp of army.camps) if (roads.links[camp.area] === 0) away *= 1 - camp.foot;
  return 1 - away;
}
