// Simultaneous orders: what a seat has committed itself to, in a form that another device can play.
import type { Happening } from './chronicle';
import type { Head } from './game';
import type { Moment, Referee } from './referee';
import type { RulesetTypes } from './ruleset';

/** Drafts must commute, roll no die and raise no event. So must a seal, unless it is the last. */
export interface Simultaneous<T extends RulesetTypes> {
  isDraft(action: T['action']): boolean;
  /** The actions that would write the viewer's draft again. */
  draftIn(view: T['view']): readonly T['action'][];
}

/** A seat's whole answer to a question: its draft, if any, and then the action that ended it. */
export interface Sealed<T extends RulesetTypes> {
  actions: readonly T['action'][];
  /** No other seat was waiting, so the game went on. */
  last?: true;
  midBattle?: true;
}

/** Puts on record an `action` that was played `from` a head, if the game has simultaneous orders. */
export function recorded<T extends RulesetTypes>(
  { rules }: Referee<T>,
  from: Head<T>,
  { view, waiting }: Moment<T>,
  action: T['action'],
  { head, entry }: { head: Head<T>; entry: Happening<T> },
): { head: Head<T>; entry: Happening<T> } {
  const { simultaneous } = rules;
  if (!simultaneous) return { head, entry };
  const opening = from.opening ?? from.position;
  if (simultaneous.isDraft(action)) return { head: { ...head, opening }, entry };
  const last = waiting.length === 1;
  const sealed: Sealed<T> = {
    actions: [...simultaneous.draftIn(view), action],
    ...(last && { last }),
    ...(rules.midBattle(view) && { midBattle: true }),
  };
  const { revision, position } = head;
  return { head: { revision, position, undos: [], ...(!last && { opening }) }, entry: { ...entry, sealed } };
}
