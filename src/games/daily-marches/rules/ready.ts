// What the side with the initiative can set in motion, and what its pass would end.
import type { AreaId } from '../../../engine/map';
import { isCautious } from './activation';
import { leadable, leadersOf } from './command';
import { endsOnPass } from './day';
import { isBarred } from './decision';
import type { Scenario } from './scenario';
import type { Board, LeaderId, UnitId } from './state';
import { canMarch, hexOf, leaderHex, unitsAt } from './units';

/** A leader and all whom he could lead, or with no leader the units of which one could march. */
export interface Command {
  leader: LeaderId | null;
  units: UnitId[];
}

export const leadsOf = (scenario: Scenario, board: Board) =>
  leadersOf(scenario, board.active)
    .map((leader) => ({ leader, units: leadable(scenario, board, leader) }))
    .filter((lead) => lead.units.length > 0 && !isBarred(scenario, board, { type: 'lead', ...lead }));

const mayMarch = (scenario: Scenario, board: Board, unit: UnitId) =>
  canMarch(scenario, board, unit) && !isBarred(scenario, board, { type: 'march', unit });

export function readyUnits(scenario: Scenario, board: Board): UnitId[] {
  const led = leadsOf(scenario, board).flatMap(({ units }) => units);
  return scenario.unitsOf[board.active].filter(
    (unit) => led.includes(unit) || mayMarch(scenario, board, unit),
  );
}

/**
 * The ways to move the units in a hex, the best first: under a leader who lets them attack, who is with them, and
 * who has the most units. To march alone is offered only to those with no such leader, since he adds to the roll.
 */
export function commandsAt(scenario: Scenario, board: Board, hex: AreaId): Command[] {
  const isHere = ({ leader }: { leader: LeaderId }) => Number(leaderHex(board, leader) === hex);
  const leads = leadsOf(scenario, board)
    .filter((lead) => isHere(lead) || lead.units.some((unit) => hexOf(board, unit) === hex))
    .sort((a, b) => isHere(b) - isHere(a) || b.units.length - a.units.length);
  const bold = leads.filter(({ leader }) => !isCautious(scenario, leader));
  const unled = unitsAt(board, hex).filter(
    (unit) =>
      scenario.unitsOf[board.active].includes(unit) &&
      mayMarch(scenario, board, unit) &&
      !bold.some(({ units }) => units.includes(unit)),
  );
  const alone = unled.length > 0 ? [{ leader: null, units: unled }] : [];
  const near = bold.filter(({ units }) => units.some((unit) => hexOf(board, unit) === hex));
  return [...near, ...alone, ...leads.filter((lead) => !near.includes(lead))];
}

export function endedByPass(scenario: Scenario, board: Board): 'game' | 'day' | null {
  if (endsOnPass(scenario, board.active)) return 'game';
  if (!board.initiative.passed) return null;
  return board.turn === scenario.campaign.turns ? 'game' : 'day';
}
