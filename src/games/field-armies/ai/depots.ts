import { best, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { depotBill, depotsOf, networkOf } from '../rules/depots';
import type { Scenario } from '../rules/scenario';
import { canPayDepots, depotSites } from '../rules/spending';
import { type Board, sleighAt, sleighsOf } from '../rules/state';
import { supplyTest, suppliedAreas } from '../rules/supply';
import type { Staff } from './staff';

/** How many of a side's armies those depots would feed. */
export function fedBy(scenario: Scenario, board: Board, side: Side, depots: readonly AreaId[]): number {
  const fed = supplyTest(scenario, { ...board, depots }, side);
  return sleighsOf(board, side).filter(({ area }) => fed(area)).length;
}

/** A depot for armies that would go hungry, or the next link towards one; else one further forward, if it is free. */
export function depot({ survey }: Staff): Action {
  const { scenario, board, side, lure, temper } = survey;
  const own = depotsOf(board, side);
  const sites = depotSites(scenario, board, side);
  const fed = fedBy(scenario, board, side, own);
  const forward = (area: AreaId) => (lure[area] ?? 0) / 10;
  if (fed < sleighsOf(board, side).length) {
    const cities = [...scenario.cities.keys()].filter(
      (area) => board.control[area] === side && !board.raided.includes(area),
    );
    const { lines } = networkOf(scenario, { ...board, depots: cities }, side);
    const gains = without([...lines.keys()], own).map((area) => ({
      area,
      gain: fedBy(scenario, board, side, [...own, area]) - fed,
    }));
    const goal = best(gains, ({ area, gain }) => gain + forward(area) + (sites.includes(area) ? 0.5 : 0));
    let area = goal && goal.gain > 0 ? goal.area : undefined;
    while (area !== undefined && !sites.includes(area)) {
      const start = lines.get(area)?.[0];
      area = start === area ? undefined : start;
    }
    if (area !== undefined) return { type: 'depot', area };
  }
  // With an odd number of depots, the bill is rounded up to pay for one more.
  const isFree = own.length % 2 === 1 && temper.thrift > 0.5 && board.turn < scenario.lastTurn;
  if (!isFree || surplus(scenario, board, side).length > 0) return { type: 'pass' };
  const reachOf = (area: AreaId) => {
    const areas = suppliedAreas(scenario, { ...board, depots: [...own, area] }, side);
    return [...areas].filter((each) => board.control[each] !== side).length;
  };
  const manned = sites.filter((area) => sleighAt(board, area)?.side === side);
  const site = best(manned, reachOf);
  return site === undefined ? { type: 'pass' } : { type: 'depot', area: site };
}

export function removals(scenario: Scenario, board: Board): Action[] {
  return [
    ...surplus(scenario, board, board.active).map((area): Action => ({ type: 'remove-depot', area })),
    { type: 'pass' },
  ];
}

/** Depots that feed nobody, oldest first, for as long as that lowers the bill; and others, if it cannot be paid. */
function surplus(scenario: Scenario, board: Board, side: Side): AreaId[] {
  const fed = fedBy(scenario, board, side, depotsOf(board, side));
  const isManned = (area: AreaId) => sleighAt(board, area)?.side === side;
  const gone: AreaId[] = [];
  let [kept, lowest, worthwhile] = [board, depotBill(scenario, board, side).rp, 0];
  for (;;) {
    const { linked } = depotBill(scenario, kept, side);
    const trials = depotsOf(kept, side).map((area) => {
      const trial = { ...kept, depots: without(kept.depots, [area]) };
      const bill = depotBill(scenario, trial, side);
      const harm = fed - fedBy(scenario, trial, side, trial.depots) + Math.max(linked - 1 - bill.linked, 0);
      // The newest depot with an army in it is the base for the next advance, while there is time for one.
      const base = board.turn < scenario.lastTurn - 2 && kept.depots.findLast(isManned) === area;
      return { area, trial, rp: bill.rp, harm: harm + (base ? 0.5 : 0) };
    });
    const choice = best(trials, ({ harm }) => -harm);
    const pressed = !canPayDepots(scenario, kept, side);
    if (!choice || (choice.harm > 0 && !pressed)) break;
    gone.push(choice.area);
    kept = choice.trial;
    if (pressed || choice.rp < lowest) [lowest, worthwhile] = [choice.rp, gone.length];
  }
  return gone.slice(0, worthwhile);
}
