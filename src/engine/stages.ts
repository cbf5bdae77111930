// A game of simultaneous orders is a row of stages. In each, some seats wait, and the last to seal ends it.
// Devices hear of a stage's seals in different orders, so copies of a game are compared stage by stage.
import { type Entry, type Happening, happeningsOf } from './chronicle';
import type { Head } from './game';
import { lastOf } from './lists';
import { type Position, type Referee, Refused } from './referee';
import type { RulesetTypes } from './ruleset';
import type { Sealed } from './sealed';
import { type Seat, seatOf } from './seat';

export type Seal<T extends RulesetTypes> = Happening<T> & { by: Seat; sealed: Sealed<T> };

/** Each seat's seal, in the order in which they came. */
export type Stage<T extends RulesetTypes> = Map<Seat, Seal<T>>;

export const isSeal = <T extends RulesetTypes>(entry: Entry<T>): entry is Seal<T> =>
  entry.kind === 'happening' && !!entry.sealed && !!entry.by;

/** The last is the one that is still open. A seat's later seal in a stage stands in place of its earlier one. */
export function stagesOf<T extends RulesetTypes>(chronicle: readonly Entry<T>[]): Stage<T>[] {
  const stages = [new Map<Seat, Seal<T>>()];
  for (const seal of happeningsOf(chronicle).filter((entry) => isSeal(entry))) {
    lastOf(stages).set(seal.by, seal);
    if (seal.sealed.last) stages.push(new Map());
  }
  return stages;
}

export const openingOf = <T extends RulesetTypes>(head: Head<T>) => head.opening ?? head.position;

export const waitingAt = <T extends RulesetTypes>({ rules }: Referee<T>, { state }: Position<T>) =>
  rules.waiting(state).map(seatOf);

/** The rules judge each action, as they do any. */
export function played<T extends RulesetTypes>(
  referee: Referee<T>,
  position: Position<T>,
  seat: Seat,
  actions: readonly T['action'][],
): Position<T> {
  return actions.reduce<Position<T>>((before, action) => {
    if (!waitingAt(referee, before).includes(seat)) throw new Refused('that seat is not asked');
    return referee.act(referee.look(before, seat), action).moment.position;
  }, position);
}

export const withSeals = <T extends RulesetTypes>(
  referee: Referee<T>,
  opening: Position<T>,
  seals: Iterable<Seal<T>>,
) => [...seals].reduce((position, { by, sealed }) => played(referee, position, by, sealed.actions), opening);

/** It is empty once the seat has sealed. */
export const draftAt = <T extends RulesetTypes>(referee: Referee<T>, position: Position<T>, seat: Seat) =>
  waitingAt(referee, position).includes(seat)
    ? (referee.rules.simultaneous?.draftIn(referee.view(position, seat)) ?? [])
    : [];

/** Gives each seat that is still waiting the draft that `draftOf` has for it. */
export const withDrafts = <T extends RulesetTypes>(
  referee: Referee<T>,
  position: Position<T>,
  draftOf: (seat: Seat) => readonly T['action'][],
) =>
  waitingAt(referee, position).reduce((sofar, seat) => played(referee, sofar, seat, draftOf(seat)), position);
