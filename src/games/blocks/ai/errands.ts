// VP that the board does not show for one block's march: heat, hunger, and what cavalry can ride for.
import { clamp } from '../../../engine/clamp';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { expeditionModifier } from '../rules/special/expedition';
import { forageNeeds } from '../rules/special/rations';
import { feelsHeat, SUNSTROKE } from '../rules/special/event-table/heat';
import type { Board } from './board';
import { STEADILY } from './marching';
import type { Piece } from './piece';

/** VP that he sets on a step, and on each point added to an expedition's dice, as a share of its best result. */
const [STEP, POINT] = [0.3, 0.07];
/** The share of a spoil's VP that draws cavalry towards it. */
const LURE = 0.3;

export function errandsOf(board: Board, piece: Piece, to: AreaId, links: number): number {
  const { table, spoils, rations, expedition } = board.scenario;
  if (!table && !rations && !expedition && spoils.length === 0) return 0;
  if (piece.foot > 0) return -STEP * stepsLost(board, piece, to, links);
  return piece.rating > 0
    ? spoilsNear(board, to) + onGuard(board, to) + towardsExpedition(board, piece, to)
    : 0;
}

function stepsLost({ scenario, rations, mover }: Board, { id }: Piece, to: AreaId, links: number): number {
  const heat = feelsHeat(scenario, id, links) ? (7 - SUNSTROKE) / 6 : 0;
  if (!rations || scenario.rations?.side !== mover.side) return heat;
  const hungry = 1 - clamp(forageNeeds(scenario.rations, to, links) / 6);
  return heat + hungry * 0.5 ** at(rations, id);
}

function spoilsNear({ prizes, mover, scenario }: Board, to: AreaId): number {
  let lure = 0;
  for (const { kind, side, index, vp, roads } of mover.phases > 0 ? prizes : []) {
    if (kind !== 'spoil' || side !== mover.side || !at(scenario.spoils, index).cavalryToo) continue;
    lure = Math.max(lure, LURE * vp * (STEADILY[roads.links[to] ?? 0] ?? 0));
  }
  return lure;
}

function onGuard({ scenario, mover }: Board, to: AreaId): number {
  return scenario.conditions.partisans.find(({ side, area }) => side === mover.side && area === to)?.vp ?? 0;
}

function towardsExpedition({ scenario, mover, almanac, terrain }: Board, piece: Piece, to: AreaId): number {
  const rule = scenario.expedition;
  if (rule?.side !== mover.side) return 0;
  const turn = scenario.campaign.turns - mover.phases;
  const links = Math.min(...rule.from.map((area) => terrain.between(area, to)));
  const leaves = Math.max(rule.turn - 1, turn + Math.ceil(links / piece.moves));
  if (leaves > rule.turn) return 0;
  const sent = almanac.expedition;
  const points =
    expeditionModifier(scenario, [...sent, { block: piece.id, turn: leaves }]) -
    expeditionModifier(scenario, sent);
  const worth = points * POINT * Math.max(...rule.results.map(({ vp }) => vp));
  return (
    (worth + (sent.length === 0 ? (rule.neglect ?? 0) / 2 : 0)) * 0.75 ** (leaves - turn) * 0.95 ** links
  );
}
