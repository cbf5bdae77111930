// What holds for every position that a general tries at one decision.
import { clamp } from '../../../engine/clamp';
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import { homeOf, type Scenario, trackOf } from '../rules/scenario';
import { ruleOf } from '../rules/special';
import { cityValue } from '../rules/special/points';
import type { Board } from '../rules/state';
import { barrenFor, lureFor, pickingsFor } from './country';
import type { Temper } from './temper';

export interface Survey {
  scenario: Scenario;
  board: Board;
  side: Side;
  temper: Temper;
  home: readonly (Side | null)[];
  isCity: readonly boolean[];
  /** Room for a search to mark the map in. */
  scratch: Int8Array;
  /** In VP: a step of a unit, and each city to the side that is not at home there. */
  step: number;
  worth: readonly number[];
  /** The campaign's points to one of the VP that he thinks in. */
  scale: number;
  /** From 0 to 1: how much time is left to profit by well-built armies. */
  horizon: number;
  /** How his RP to come compare with the enemy's. */
  ambition: number;
  /** In VP, what each sleigh of his costs: RP will move only a few, so many small armies mostly stand idle. */
  upkeep: number;
  /** Where an army would starve next turn, even if depots were pushed as far as they could go. */
  barren: BySide<readonly boolean[]>;
  /** How near each area is to something worth fighting for. */
  lure: readonly number[];
  /** The same for a small army, which is drawn only to cities that it could take. */
  pickings: readonly number[];
  /** How many areas an army might go if it is ready now, and next turn: none if there is no next. */
  reach: BySide<{ now: number; next: number }>;
}

const FARTHEST = 4;
/** What the grip on a capital, or on all the sources, is worth beyond their VP. */
const OUTRIGHT = 60;
/** Losing a source of one's own starves a whole region. */
const OWN_SOURCE = 7;
/** What a city of one's own is worth over its VP in a long war, as a place for depots and new armies. */
const HEARTLAND = 0.4;
/** In steps. */
const UPKEEP = 3.2;

export function surveyOf(scenario: Scenario, board: Board, temper: Temper): Survey {
  const side = board.active;
  const turnsLeft = scenario.lastTurn - board.turn;
  const step = Math.min(turnsLeft * (temper.timing ? 0.1 : 0.3) + 0.05, 1);
  const horizon = temper.timing ? Math.min(turnsLeft / 14, 1) : 1;
  const home = scenario.home.map((_, area) => homeOf(scenario, board, area));
  const barren = bySide((each) => barrenFor(scenario, board, each, home));
  const scale = scaleOf(scenario);
  const ambition = ambitionOf(scenario, board, side);
  const worth = home.map((owner, area) =>
    owner
      ? worthOf(scenario, board, area, scale, step, owner !== side && !!barren[side][area]) *
        (turnsLeft === 0 || owner === side ? 1 + HEARTLAND * horizon : ambition)
      : 0,
  );
  const reach = bySide((each) => ({
    now: Math.min(board.accounts[each].left, FARTHEST + 2),
    next: turnsLeft > 0 ? Math.min(trackOf(scenario, board.turn + 1, each).rp - 2, FARTHEST) : 0,
  }));
  const lure = turnsLeft > 0 ? lureFor(scenario, board, side, worth) : [];
  const pickings = turnsLeft > 0 ? pickingsFor(scenario, board, side, worth) : [];
  const isCity = home.map((_, area) => scenario.cities.has(area));
  const scratch = new Int8Array(home.length);
  return {
    scenario,
    board,
    side,
    temper,
    home,
    scale,
    horizon,
    ambition,
    upkeep: UPKEEP * step * horizon,
    isCity,
    scratch,
    step,
    worth,
    barren,
    lure,
    pickings,
    reach,
  };
}

/** How strongly an army of that battle value is drawn to an area. */
export function lureAt({ lure, pickings }: Survey, area: AreaId, value: number): number {
  const weight = clamp((value - 9) / 8);
  return (lure[area] ?? 0) * weight + (pickings[area] ?? 0) * (1 - weight);
}

/** The side with less behind it will not keep what it takes, and does better to guard its own. */
function ambitionOf({ campaign }: Scenario, { turn }: Board, side: Side): number {
  const toCome = campaign.track.filter((entry) => entry.turn > turn);
  const means = (each: Side) => 20 + sum(toCome, (entry) => entry[each].rp);
  return clamp((means(side) / means(enemyOf(side))) ** 1.2, 0.5, 1.5);
}

/** His weights were fitted where the usual city is worth this many VP. */
const USUAL_CITY = 3.5;

export function scaleOf(scenario: Scenario): number {
  const values = [...scenario.cities.values()];
  return ruleOf(scenario, 'points') ? Math.max(1, sum(values, (vp) => vp) / values.length / USUAL_CITY) : 1;
}

function worthOf(
  scenario: Scenario,
  board: Board,
  area: AreaId,
  scale: number,
  step: number,
  barren: boolean,
): number {
  const value = cityValue(scenario, board, area);
  if (value === undefined) return 0;
  const vp = value / scale;
  const { election } = scenario.campaign;
  const counted = election && election.turn >= board.turn ? election.turn : scenario.lastTurn;
  const wait = counted - board.turn;
  // A city far from supply will be lost again before it is counted, and any city ties down a unit.
  const kept = barren ? Math.max(1 - wait * 0.4, ruleOf(scenario, 'points') ? 0.5 : 0.25) : 1;
  const score = Math.max(vp - step * 0.6, vp * 0.4) * (wait === 0 && counted < scenario.lastTurn ? 2 : 1);
  const { sources } = scenario.sides.confederate;
  const fallen = sum(sources, (source) => (source !== area && board.control[source] === 'union' ? 1 : 0));
  const supplies = scenario.sides[board.active].sources.includes(area) ? OWN_SOURCE * step : 0;
  const decides = area === scenario.capital || (sources.includes(area) && fallen === sources.length - 1);
  const gripped = board.grip[area === scenario.capital ? 'confederate' : 'union'] > 0;
  const outright = gripped ? OUTRIGHT * 4 : board.turn < scenario.lastTurn ? OUTRIGHT : 0;
  return (score + supplies) * kept + (decides ? outright : 0);
}
