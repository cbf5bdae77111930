import { at, best, sum, unique } from '../../../engine/lists';
import { type AreaId, distancesFrom, type GameMap, linkBetween, neighbours } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { BlockTypes } from '../rules';
import type { Event } from '../rules/events';
import { estimatesOf } from '../rules/estimates';
import type { Scenario } from '../rules/scenario';
import { isUnentered } from '../rules/special/inroads';
import { objectiveSupply } from '../rules/special/supplied-objectives';
import { spoilsLeft } from '../rules/special/spoils';
import { contestedAreas, isContested, OFF_MAP } from '../rules/state';
import { suppliedAreas } from '../rules/supply';
import type { View } from '../rules/view';
import { almanacOf } from '../rules/today';
import { closedCrossings } from '../rules/special/crossings';
import { type Bounty, isDistrict, payOn } from '../rules/special/bounties';
import { capitalised, halves } from '../../../ui/common/words';
import type { Ground, Position, Slip } from '../../../ui/kit/scenes';
import { totalInBrief } from '../../../ui/kit/strength-words';
import type { Arrow, Crossing, March, Prize, Supply } from '../../../ui/map/scene';
import { oldestTurn, sourceWords, strengthWords } from './estimate-words';
import { formOf } from './stacks';
import { tokensIn, tokensLaidOpen } from './tokens';

export const tokensOn = ({ scenario, view, finalViews, log }: Position<BlockTypes>) =>
  finalViews ? tokensLaidOpen(scenario, finalViews) : tokensIn(scenario, view, log);

export const groundOf = ({ scenario, view }: Position<BlockTypes>): Ground => ({
  control: view.control,
  prizes: prizesOf(scenario, view),
  crossings: crossingsOf(scenario, view),
});

/** Pontoons, and the crossings that are closed for want of one. */
function crossingsOf(scenario: Scenario, view: View): Crossing[] {
  const almanac = almanacOf(view);
  return [
    ...closedCrossings(scenario, almanac, scenario.conditions.rain).map(({ ends }) => ({
      ends,
      closed: true,
    })),
    ...almanac.bridged.map((index) => ({ ends: at(scenario.crossings, index).ends, closed: false })),
  ];
}

/** Objectives, towns that have yet to pay for a first entry or a spoil, and small districts. A seat has room for one. */
export function prizesOf(scenario: Scenario, view: View): Prize[] {
  const prizes = new Map<AreaId, Prize>();
  // Where both sides are paid, the viewer's own pay is the one to show.
  const own = ({ side }: Bounty) => Number(side === view.viewer);
  const districts = scenario.bounties.filter(isDistrict).sort((a, b) => own(a) - own(b) || a.vp - b.vp);
  for (const bounty of districts) {
    const text = `+${halves(payOn(bounty, view.turn))}`;
    for (const area of bounty.areas) prizes.set(area, { area, side: bounty.side, text });
  }
  const spoils = spoilsLeft(scenario, view);
  for (const area of unique(spoils.map((spoil) => spoil.area))) {
    const here = spoils.filter((spoil) => spoil.area === area);
    const { side } = at(here, 0);
    const district = prizes.get(area);
    const text = halves(sum(here, ({ vp }) => vp)) + (district?.side === side ? ` ${district.text}` : '');
    prizes.set(area, { area, side, text });
  }
  scenario.inroads.forEach(({ side, areas, vp }, index) => {
    for (const area of areas) {
      if (isUnentered(scenario, view, index, area)) prizes.set(area, { area, side, text: halves(vp) });
    }
  });
  for (const { area, side, vp, suddenDeath } of scenario.objectives) {
    prizes.set(area, { area, side, text: suddenDeath ? '★' : halves(vp) });
  }
  return [...prizes.values()];
}

/** A slip goes with each stack that holds blocks seen before, or has been reported on. */
export function sightingsOf({ scenario, view, log }: Position<BlockTypes>): Slip[] {
  return estimatesOf(scenario, view, log).flatMap((estimate) => {
    const { area, side } = estimate;
    const [what, when] = [capitalised(strengthWords(estimate)), sourceWords(scenario, view, estimate)];
    if (!when) return [];
    const brief = { what: `${totalInBrief(estimate)} SP?`, when: `turn ${oldestTurn(view, estimate)}` };
    return { area, side, what, when, label: `${what}, ${when}`, brief };
  });
}

/** The block that is seen to travel shows its face only if the viewer knows which it is. */
export function marchesOf(position: Position<BlockTypes>, events: readonly Event[]): March[] {
  const tokens = tokensOn(position);
  return events.flatMap((event) => {
    const [first] =
      event.type === 'retreated' ? event.blocks : event.type === 'moved' ? (event.own?.blocks ?? []) : [];
    const token = tokens.find(({ face }) => face && face.id === first) ?? { side: event.side, face: null };
    return arrowsOf([event]).map(({ path }) => ({ side: event.side, path, piece: formOf(token) }));
  });
}

/** The ground on which the viewer's blocks would be fed, or his objectives count if that is stricter. */
export function supplyOf({ scenario, view }: Position<BlockTypes>, side: Side): Supply {
  const reaches =
    scenario.suppliedObjectives?.side === side
      ? objectiveSupply(scenario, view)
      : suppliedAreas(scenario, view, side);
  return { side, lines: [], reach: [...view.control.keys()].filter(reaches) };
}

export function attacksMade(view: View): Arrow[] {
  const links = new Map<string, AreaId[]>();
  for (const { side, area, approach } of [...view.own, ...view.faces, ...view.backs]) {
    if (side === view.active && approach && isContested(view.stacks, area)) {
      links.set(`${approach.from} ${area}`, [approach.from, area]);
    }
  }
  return [...links.values()].map((path) => ({ path, tone: 'attack', faint: true }));
}

export function arrowsOf(events: readonly Event[]): Arrow[] {
  return events.flatMap((event) => {
    const arrow = (path: readonly AreaId[]) => ({ path, tone: event.side, faint: true });
    if (event.type === 'moved') return arrow(event.path);
    if (event.type === 'retreated' || event.type === 'reacted') return arrow([event.from, event.to]);
    return event.type === 'screened' && event.to !== null ? arrow([event.area, event.to]) : [];
  });
}

/** Where the eye should go first: the viewer's main army and what stands near it, or on the table the battles. */
export function frontOf({ scenario: { map }, view }: Position<BlockTypes>): readonly AreaId[] {
  const battles = contestedAreas(view.stacks);
  if (battles.length > 0) return battles;
  const known = [...view.own, ...view.faces].filter(({ area }) => area !== OFF_MAP);
  const army = view.own.length > 0 ? known.filter(({ side }) => side === view.viewer) : known;
  const main = best(army, ({ area }) =>
    sum(army, (block) => (block.area === area ? 1.1 : linkBetween(map, area, block.area) ? 1 : 0) * block.sp),
  );
  const occupied = map.areas.flatMap((_, area) =>
    view.stacks.union[area] || view.stacks.confederate[area] ? area : [],
  );
  if (!main) return occupied;
  const near = occupied.filter((area) => at(distancesFrom(map, main.area), area) <= 1);
  return unique([...near, ...facing(map, view, main.side, main.area)]);
}

/** The enemy's stacks next to an area or, with none there, his largest two links off. */
export function facing(map: GameMap, { stacks }: View, side: Side, area: AreaId): AreaId[] {
  const enemy = stacks[enemyOf(side)];
  const next = neighbours(map, area).filter((near) => enemy[near]);
  if (next.length > 0) return next;
  const twoOff = distancesFrom(map, area).flatMap((away, other) => (away === 2 && enemy[other] ? other : []));
  const largest = best(twoOff, (other) => at(enemy, other));
  return largest === undefined ? [] : [largest];
}
