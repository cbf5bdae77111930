// Orders ahead are given on the ordinary board, in a game that is never stored and in which the enemy does nothing.
import type { RulesetTypes } from '../engine/ruleset';
import { byFileAs } from '../storage/seating';
import { NO_LOCKS } from '../storage/summary';
import { Match } from './match';
import type { Opponent } from './opponent';
import type { SaveTarget } from './save-queue';

/** Each order is kept with the real game as it is given. Null if the viewer has none to give. */
export function draftOf<T extends RulesetTypes>(match: Match<T>, opponent: Opponent<T>): Match<T> | null {
  const own = match.seats.standing;
  const game = own?.ahead && own.draft();
  if (!game) return null;
  const notes = match.notes.of(own.seat);
  const store: SaveTarget = {
    save: (_, { head }) => own.leaveOrders(head.position.draft ?? []),
    arrange(_, arrangements) {
      const was = draft.summary.notes?.[own.seat];
      for (const [name, note] of Object.entries(arrangements.notes?.[own.seat] ?? {}))
        if (note !== was?.[name]) notes.write(name, note);
      return Promise.resolve();
    },
  };
  const summary = {
    ...match.summary,
    seating: byFileAs(own.seat, match.seats.seating),
    locks: NO_LOCKS,
    sent: undefined,
  };
  const draft: Match<T> = new Match(store, { summary, setup: match.setup, ...game }, opponent);
  draft.seats.lift();
  return draft;
}
