// What the special rules add to a position: lines of supply, posts that may surrender, and the road home.
import { clamp } from '../../../engine/clamp';
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { OFF_MAP } from '../rules/state';
import { suppliedAreas } from '../rules/supply';
import { SP_PER_VP } from '../rules/scenario';
import type { Capitulation } from '../rules/special/capitulation';
import type { Homecoming } from '../rules/special/homecoming';
import type { SuppliedObjectives as Lifeline } from '../rules/special/supplied-objectives';
import { approachesTo } from './approaches';
import { type Board, controlAfter, holds, stacksOn } from './board';
import { chanceOfTwoDice } from './chances';
import { PACE } from './marching';
import { rateOf } from './rates';

/** The share of a surrender's worth that lies in holding the heights, before the post is cut off. */
const INVESTED = 0.3;

/** He makes this much more of getting home, as he may of a prize when he is behind. */
const HOMESICK = 1.3;

export function stakesValue(board: Board): number {
  const { suppliedObjectives, homecoming, capitulations } = board.scenario;
  let value = 0;
  if (suppliedObjectives)
    value += signOf(board, suppliedObjectives.side) * lifelineValue(board, suppliedObjectives);
  if (homecoming) value += signOf(board, homecoming.side) * HOMESICK * homeValue(board, homecoming);
  for (const rule of capitulations) value += signOf(board, rule.side) * siegeValue(board, rule);
  return value;
}

const signOf = ({ mover }: Board, side: Side) => (side === mover.side ? 1 : -1);
const armyOn = ({ mover, waiter }: Board, side: Side) => (side === mover.side ? mover : waiter);

function supplyOn(board: Board, side: Side, map = board.scenario.map) {
  const ground = { control: controlAfter(board), stacks: stacksOn(board) };
  return suppliedAreas({ sources: board.scenario.sources, map }, ground, side);
}

/** A cut line matters more as the time to mend it runs out. Enough objectives on a sound one end the game. */
function lifelineValue(board: Board, { side }: Lifeline): number {
  const army = armyOn(board, side);
  const held = board.scenario.objectives.filter(
    (each) => each.side === side && holds(board, army, each.area),
  );
  if (held.length === 0) return 0;
  const reached = supplyOn(board, side, board.wagons);
  // What was stocked still counts when this turn ends, so cutting it pays only if there is a turn to follow.
  const { earlyEnd } = board.scenario;
  const stocked =
    army === board.waiter ? held.filter(({ area }) => board.almanac.stocked.includes(area)) : [];
  const isLast = army.phases === 0 || sum(stocked, ({ vp }) => vp) >= (earlyEnd?.holding ?? Infinity);
  const supplied = (area: AreaId) => reached(area) || (isLast && stocked.some((each) => each.area === area));
  const [sound, cut] = [true, false].map((is) =>
    sum(held, ({ area, vp }) => (supplied(area) === is ? vp : 0)),
  );
  const ends = earlyEnd?.side === side && (sound ?? 0) >= earlyEnd.holding;
  return (ends ? 0.5 * earlyEnd.vp * army.phases : 0) - (cut ?? 0) / (1 + 0.3 * army.phases);
}

/** The risk grows as the road home takes up more of the marches that are left. */
function homeValue(board: Board, { side, areas, vp }: Homecoming): number {
  const { pieces, phases } = armyOn(board, side);
  const { links } = approachesTo(board.scenario.map, areas);
  return -sum(pieces, ({ area, foot }) => {
    const away = area === OFF_MAP ? Infinity : (links[area] ?? 0);
    const risk = phases === 0 ? Number(away > 0) : clamp(1.4 * (away / (PACE * phases) - 0.3));
    // A block that is most likely destroyed has little `foot` left, and still costs.
    return foot > 0 ? vp * (side === board.mover.side ? Math.max(risk, 1 - foot) : risk * foot) : 0;
  });
}

function siegeValue(board: Board, { side, area, heights, needs, from }: Capitulation): number {
  const { scenario, mover, waiter } = board;
  const [besieger, besieged] = side === mover.side ? [mover, waiter] : [waiter, mover];
  const post = besieged.campAt[area];
  if (!post || post.sp === post.mobile || (besieger === waiter && waiter.phases === 0)) return 0;
  const adds = sum(heights, (each) => each.adds * (besieger.campAt[each.area]?.foot ?? 0));
  const chance = 1 - (1 - chanceOfTwoDice(needs - adds)) ** scenario.campaign.daysPerTurn;
  const behind = sum(board.prizesAt[area] ?? [], (prize) => (prize.side === side ? prize.vp : 0));
  const worth = (post.sp * rateOf(scenario, side)) / SP_PER_VP + behind / 2;
  const ripe = scenario.campaign.turns - besieger.phases + Number(besieger === waiter) >= from;
  return chance * worth * (ripe && !supplyOn(board, besieged.side)(area) ? 1 : INVESTED);
}
