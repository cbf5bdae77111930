import { at, best, ranked, sum } from '../../../engine/lists';
import type { Scenario } from './scenario';
import type { Board, Box, CommanderId } from './state';

export const scrOf = ({ commanders }: Scenario, commander: CommanderId) => at(commanders, commander).scr;
export const crOf = ({ ratings }: Board, commander: CommanderId) => at(ratings, commander);

export function isStandIn({ standIns }: Scenario, commander: CommanderId): boolean {
  return commander === standIns.union || commander === standIns.confederate;
}

/** Puts the highest SCR first, and among equals the higher CR. */
export const seniorityOf = (scenario: Scenario, board: Board, commander: CommanderId) =>
  scrOf(scenario, commander) * 10 + crOf(board, commander);

/** Who commands, until the owner appoints one of his peers. */
export function seniorOf(scenario: Scenario, board: Board, commanders: readonly CommanderId[]): CommanderId {
  return best(commanders, (id) => seniorityOf(scenario, board, id)) ?? at(commanders, 0);
}

/** The others who could command in his place. */
export function peersOf(scenario: Scenario, box: Box, commander: CommanderId): CommanderId[] {
  return box.commanders.filter(
    (id) => id !== commander && scrOf(scenario, id) === scrOf(scenario, commander),
  );
}

/** The juniors who could serve under him, best first. */
export function juniorsOf(scenario: Scenario, board: Board, box: Box, commander: CommanderId): CommanderId[] {
  const juniors = box.commanders.filter((id) => id !== commander && scrOf(scenario, id) === 0);
  return ranked(juniors, (id) => crOf(board, id));
}

export const ledBy = (board: Board, commanders: readonly CommanderId[]) =>
  sum(commanders, (id) => crOf(board, id));

/** The best span of command: the commander and as many juniors as he can direct, and the units that they lead. */
export function spanOf(scenario: Scenario, board: Board, box: Box, commander: CommanderId) {
  const directs = box.commanders.length > 1 ? scrOf(scenario, commander) : 0;
  const leaders = directs
    ? [commander, ...juniorsOf(scenario, board, box, commander).slice(0, directs)]
    : [commander];
  return { leaders, units: ledBy(board, leaders) };
}
