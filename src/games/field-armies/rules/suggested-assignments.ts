import { at, best } from '../../../engine/lists';
import { distances } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { ActionOf } from './actions';
import { isStandIn, seniorityOf, seniorOf, spanOf } from './command';
import type { Scenario } from './scenario';
import { type Board, boxIn, type CommanderId, type Secrets, sleighsOf } from './state';

/** Each waiting commander goes where he brings most units into battle. One who would add nothing waits. */
export function suggestedAssignments(scenario: Scenario, board: Board, own: Secrets): ActionOf<'assign'>[] {
  const armies = sleighsOf(board, board.active)
    .filter(({ supplied }) => supplied)
    .map(({ id, area }) => ({ id, area, ...boxIn(own, id) }));
  const away = distances(
    scenario.map,
    sleighsOf(board, enemyOf(board.active)).map(({ area }) => area),
  );
  const worthOf = ({ units, area }: (typeof armies)[number], all: readonly CommanderId[]) => {
    const commanders = all.length > 1 ? all.filter((id) => !isStandIn(scenario, id)) : all;
    const span = spanOf(scenario, board, { units, commanders }, seniorOf(scenario, board, commanders)).units;
    // A span that outruns its army will be of use later. The large armies at the front come first.
    return (
      ((Math.min(span, units.length) * 4 + span) * (units.length + 2)) / (2 + Math.min(at(away, area), 6))
    );
  };
  const rank = (id: CommanderId) => seniorityOf(scenario, board, id);
  return own.waiting.commanders
    .toSorted((a, b) => rank(b) - rank(a))
    .flatMap((commander) => {
      const gain = (army: (typeof armies)[number]) =>
        worthOf(army, [...army.commanders, commander]) - worthOf(army, army.commanders);
      const army = best(armies, gain);
      if (!army || gain(army) <= 0) return [];
      army.commanders = [...army.commanders, commander];
      return { type: 'assign', army: army.id, commander };
    });
}
