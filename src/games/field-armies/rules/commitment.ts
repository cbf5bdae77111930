import { best, contains, unique, without } from '../../../engine/lists';
import type { Refusal } from './actions';
import { juniorsOf, ledBy, scrOf, spanOf } from './command';
import type { Scenario } from './scenario';
import {
  type ArmyId,
  battleOf,
  type Board,
  type Box,
  type CommanderId,
  type Commitment,
  sideOf,
  sleighOf,
} from './state';
import { armsIn, inOrder, stepsIn, type Unit } from './units';

/** An army as it stands before a battle. */
export interface Force {
  box: Box;
  commander: CommanderId;
  /** Fights beside it, outside the span of command. */
  garrison: Unit | null;
}

/** The army whose battlefield is being picked. */
export function committing(board: Board): ArmyId {
  const { attacker, defender } = battleOf(board);
  return board.active === sideOf(attacker) || defender === null ? attacker : defender;
}

/** He must fill his best span, or commit every unit. */
function unitsDue(scenario: Scenario, board: Board, { box, commander }: Force): number {
  return Math.min(spanOf(scenario, board, box, commander).units, box.units.length);
}

const worthOf = (units: readonly Unit[]) => stepsIn(units) + armsIn(units) * 2;

/** The unit that adds most. Between equals the full-strength one, which can take a second hit. */
function bestAddition(rest: readonly Unit[], fielded: readonly Unit[]): Unit | undefined {
  return best(unique(rest), (unit) => worthOf([...fielded, unit]) * 2 - (unit % 2));
}

export function bestUnits(scenario: Scenario, board: Board, force: Force): Unit[] {
  const beside = force.garrison === null ? [] : [force.garrison];
  const units: Unit[] = [];
  for (let due = unitsDue(scenario, board, force); due > 0; due--) {
    const unit = bestAddition(without(force.box.units, units), [...beside, ...units]);
    if (unit !== undefined) units.push(unit);
  }
  return inOrder(units);
}

/** Those units, with the best reserve and no more juniors shown than it takes to lead them. */
export function commitmentOf(
  scenario: Scenario,
  board: Board,
  force: Force,
  units: readonly Unit[],
): Commitment {
  const { leaders } = spanOf(scenario, board, force.box, force.commander);
  while (leaders.length > 1 && ledBy(board, leaders.slice(0, -1)) >= units.length) leaders.pop();
  const reserve = bestAddition(without(force.box.units, units), units) ?? null;
  return { juniors: leaders.slice(1), units, reserve };
}

export const bestCommitment = (scenario: Scenario, board: Board, force: Force) =>
  commitmentOf(scenario, board, force, bestUnits(scenario, board, force));

export function commitmentRefusal(
  scenario: Scenario,
  board: Board,
  force: Force,
  { juniors, units, reserve }: Commitment,
): Refusal | null {
  const { box, commander } = force;
  if (!contains(box.units, reserve === null ? units : [...units, reserve])) return 'not-yours';
  if (!contains(juniorsOf(scenario, board, box, commander), juniors)) return 'not-yours';
  if (juniors.length > scrOf(scenario, commander)) return 'beyond-span';
  if (units.length > ledBy(board, [commander, ...juniors])) return 'beyond-span';
  if (units.length < unitsDue(scenario, board, force)) return 'span-not-filled';
  return reserve === null && units.length < box.units.length ? 'needs-reserve' : null;
}

export function forceOf(board: Board, army: ArmyId, box: Box): Force {
  const { defender, area } = battleOf(board);
  const { commander } = sleighOf(board, army);
  return { box, commander, garrison: army === defender ? (board.garrisons[area] ?? null) : null };
}
