import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { VictoryScale } from '../../../engine/result';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import { commanderOf, leadingForce } from './forces';
import { changeGeneral } from './generals';
import type { Scenario } from './scenario';
import { type Board, type DepartmentId, type Force, POINT_KINDS } from './state';
import { score, tell, type Umpire } from './umpire';

export const EXTRAS = { greatCity: 2, run: 2, twoInTurn: 5, ship: 2, mostForShips: 15 };
/** The value of a city in which a victory counts for more, the victories that make a run, and the points that promote. */
export const GREAT_CITY = 20;
const RUN = 3;
const PROMOTION = 5;

export const pointsOf = ({ points }: Board, side: Side) => sum(POINT_KINDS, (kind) => points[side][kind]);

export const leadOf = (board: Board) => pointsOf(board, 'union') - pointsOf(board, 'confederate');

/** A side that drives Kentucky to the enemy gets no allowance for it. */
export function scaleOf({ campaign }: Scenario, { kentucky }: Board): VictoryScale {
  const par = kentucky && !kentucky.violated ? campaign.kentucky?.par[kentucky.side] : undefined;
  return { ...campaign.victory, par: par ?? campaign.victory.par };
}

export function victoryPoints(victorLost: number, loserLost: number): number {
  const thousands = Math.round((victorLost + loserLost) / 1000);
  const times =
    loserLost >= 4 * victorLost ? 3 : loserLost >= 3 * victorLost ? 2 : loserLost >= 2 * victorLost ? 1.5 : 1;
  return Math.ceil(thousands * times);
}

interface Victory {
  area: AreaId;
  winner: Side;
  victors: readonly Force[];
  /** Those that commanded, and all that were there. */
  leaders: BySide<DepartmentId>;
  present: readonly DepartmentId[];
  lost: BySide<number>;
}

/** For a battle, or a garrison that is starved out. */
export function scoreVictory(
  umpire: Umpire,
  { area, winner, victors, leaders, present, lost }: Victory,
): void {
  const { scenario, state } = umpire;
  const added = (tally: BySide<number>) => bySide((side) => tally[side] + lost[side]);
  state.losses = added(state.losses);
  for (const id of present) at(state.departments, id).losses = added(at(state.departments, id).losses);
  at(state.departments, leaders[enemyOf(winner)]).run = 0;
  const run = ++at(state.departments, leaders[winner]).run;
  const points = {
    victories: victoryPoints(lost[winner], lost[enemyOf(winner)]),
    'great-city': at(scenario.values, area) >= GREAT_CITY ? EXTRAS.greatCity : 0,
    run: run >= RUN ? EXTRAS.run : 0,
  };
  for (const kind of ['victories', 'great-city', 'run'] as const)
    score(umpire, winner, kind, points[kind], area);

  const force = leadingForce(victors);
  const general = force && commanderOf(force);
  if (!general || sum(Object.values(points), (each) => each) < PROMOTION) return;
  changeGeneral(force, general.id, { rank: -(state.turn * 100 + state.decided.length) });
  tell(umpire, force.department, { type: 'promoted', name: general.name, area });
}
