// With simultaneous orders, a file for other players holds only what has been sealed.
import { lastOf } from '../engine/lists';
import type { Seat } from '../engine/seat';
import { refereeFor } from '../engine/loaded-rules';
import { draftAt, isSeal, openingOf, stagesOf, withDrafts, withSeals } from '../engine/stages';
import type { Parts } from './migrations';
import { validateGame } from './validate';

/** The game as if nobody but the `kept` seats had begun a draft. */
export async function withoutDrafts(parts: Parts, kept: readonly Seat[]): Promise<Parts> {
  const { setup, head, chronicle: whole } = await validateGame(parts);
  const referee = refereeFor(setup);
  const opening = openingOf(head);
  const seals = [...lastOf(stagesOf(whole)).values()];
  const position = withDrafts(referee, withSeals(referee, opening, seals), (seat) =>
    kept.includes(seat) ? draftAt(referee, head.position, seat) : [],
  );
  const opened = whole.findLastIndex(
    (entry, revision) => revision === 0 || (isSeal(entry) && entry.sealed.last),
  );
  const chronicle = [...whole.slice(0, opened + 1), ...seals.map((seal) => ({ ...seal, views: null }))];
  return { ...parts, head: { revision: chronicle.length - 1, position, undos: [], opening }, chronicle };
}
