// Joins a file's simultaneous orders to the game on this device. The chronicle here only grows, so its trace holds.
import diff from 'microdiff';
import { type Entry, happeningsOf } from '../engine/chronicle';
import { advance, type Head, resign } from '../engine/game';
import { at, lastOf } from '../engine/lists';
import { refereeFor } from '../engine/loaded-rules';
import type { Position, Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import type { Seat } from '../engine/seat';
import {
  draftAt,
  openingOf,
  played,
  type Seal,
  type Stage,
  stagesOf,
  withDrafts,
  withSeals,
} from '../engine/stages';
import { Damaged } from '../storage/errors';
import type { SavedGame } from '../storage/format';
import { peopleIn } from '../storage/seating';

type T = RulesetTypes;
type Played = Pick<SavedGame, 'head' | 'chronicle'>;

export interface Merged {
  game: Played;
  /** The seals that were new to this device. */
  seals: Seal<T>[];
  /** How the file stood to the game here. */
  standing: 'behind' | 'level' | 'ahead';
  resigned?: Seat;
}

/** A seat has other `orders` in the file than it has sealed here, or than its `draft`; or the same had another `outcome`. */
export type Clash = { clash: 'orders' | 'draft'; seat: Seat } | { clash: 'outcome' };

const textOf = (value: unknown) => JSON.stringify(value);

const holdsAll = (actions: readonly unknown[], draft: readonly unknown[]) =>
  draft.every((action) => actions.map(textOf).includes(textOf(action)));

/** A file drops keys whose value is undefined, which storage keeps. */
const areAlike = (...positions: [Position<T>, Position<T>]) => {
  const [one, other] = JSON.parse(textOf(positions)) as [Record<string, unknown>, Record<string, unknown>];
  return diff(one, other, { cyclesFix: false }).length === 0;
};

/**
 * While a seat changes hands, two devices may both seal for it. The computer's orders give way until they have been
 * played: to any that have, to a person's, or to the first in the alphabet. Every device so makes the same choice.
 */
function givesWay(seal: Seal<T>, isPlayed: boolean, other: Seal<T>, otherIsPlayed: boolean): boolean {
  if (!seal.unbidden || isPlayed) return false;
  return otherIsPlayed || !other.unbidden || textOf(other.sealed.actions) < textOf(seal.sealed.actions);
}

/** The file's seals that are wanted for the stage that is open here. */
function sealsWanted(own: Stage<T>[], sent: Stage<T>[]): Seal<T>[] | Clash {
  const wanted: Seal<T>[] = [];
  for (const [nth, stage] of sent.slice(0, own.length).entries())
    for (const [seat, seal] of stage) {
      const known = at(own, nth).get(seat);
      const [playedHere, playedThere] = [nth < own.length - 1, nth < sent.length - 1];
      if (!known && playedHere) return { clash: 'outcome' };
      if (known && textOf(known.sealed.actions) === textOf(seal.sealed.actions)) continue;
      if (!known || givesWay(known, playedHere, seal, playedThere)) wanted.push(seal);
      else if (!givesWay(seal, playedThere, known, playedHere)) return { clash: 'orders', seat };
    }
  return wanted;
}

const extended = ({ chronicle }: Played, entries: readonly Entry<T>[], head: Omit<Head<T>, 'revision'>) => ({
  head: { ...head, revision: chronicle.length + entries.length - 1 },
  chronicle: [...chronicle, ...entries],
});

/** The seal, as one that did not end its stage. */
function quiet(seal: Seal<T>, referee: Referee<T>): Seal<T> {
  const { last, ...sealed } = seal.sealed;
  const reports = {
    union: [],
    confederate: [],
    ...Object.fromEntries(referee.seats.map((seat) => [seat, []])),
  };
  return last ? { ...seal, sealed, reports: { ...reports, table: [] }, views: null } : seal;
}

/**
 * Takes the file's position, and its account of what has been played, which no other version of the rules can then
 * tell differently. The stage that was open here ends with the last of the `wanted` seals, whichever ended it there.
 */
function caughtUp(referee: Referee<T>, here: Played, file: Played, stages: Stage<T>[], wanted: Seal<T>[]) {
  const [first = [], ...later] = stages.map((stage) => [...stage.values()]);
  const ending = first.find(({ sealed }) => sealed.last);
  const final = wanted.at(-1);
  if (!ending || !final) return null;
  const { reports, views, next } = ending;
  const seals: Seal<T>[] = [
    ...wanted.slice(0, -1).map((seal) => quiet(seal, referee)),
    { ...final, reports, views, next, sealed: { ...final.sealed, last: true } },
    ...later.flatMap((stage) => stage.toSorted((a, b) => Number(!!a.sealed.last) - Number(!!b.sealed.last))),
  ];
  const resignation = resignerIn(referee, file) ? [lastOf(file.chronicle)] : [];
  const { position, opening } = file.head;
  return {
    seals,
    game: extended(here, [...seals, ...resignation], { position, undos: [], ...(opening && { opening }) }),
  };
}

/** Plays the `wanted` seals, under any drafts. What could be undone still can be. */
function joined(
  referee: Referee<T>,
  here: SavedGame,
  file: Played,
  stage: Stage<T>,
  wanted: Seal<T>[],
): Played {
  const { head, chronicle, summary } = here;
  const people = peopleIn(summary.seating);
  const draftIn = (position: Position<T>) => (seat: Seat) =>
    people.includes(seat) ? draftAt(referee, position, seat) : [];
  const [own, sent] = [draftIn(head.position), draftIn(file.head.position)];
  // Only a player's file to himself holds a draft.
  const goesOn = (seat: Seat) => sent(seat).length > own(seat).length && holdsAll(sent(seat), own(seat));
  if (wanted.length === 0 && !people.some(goesOn)) return here;

  const opening = openingOf(head);
  const standing = [...stage.values()].filter(({ by }) => !wanted.some((seal) => seal.by === by));
  let now: Head<T> = { revision: 0, position: withSeals(referee, opening, standing), undos: [], opening };
  const entries = wanted.map(({ by, sealed: { actions }, unbidden }) => {
    const position = played(referee, now.position, by, actions.slice(0, -1));
    const change = advance(referee, { ...now, position }, lastOf(actions), by);
    if (change.entry.kind === 'undo' || change.entry.by !== by || !change.entry.sealed)
      throw new Damaged('log');
    now = change.head;
    // As they were sent, so that they are known again.
    return { ...change.entry, sealed: { ...change.entry.sealed, actions }, ...(unbidden && { unbidden }) };
  });
  if (!now.opening) return extended(here, entries, now);

  const position = withDrafts(referee, now.position, (seat) => (goesOn(seat) ? sent(seat) : own(seat)));
  const drafts = head.undos.length > 0 ? happeningsOf(chronicle).slice(-head.undos.length) : [];
  const stillDrafts = ({ by }: { by: Seat | null }) =>
    by && people.includes(by) && !entries.some((entry) => entry.by === by);
  if (people.some(goesOn) || !drafts.every(stillDrafts)) return extended(here, entries, { ...now, position });
  // An undo strikes out the latest entry, so those of the draft are struck out, and written again after the new ones.
  const undos = head.undos.map((each) => withDrafts(referee, now.position, draftIn(each)));
  const struck = drafts.map(() => ({ kind: 'undo' }) as const);
  return extended(here, [...struck, ...entries, ...drafts], { ...head, position, undos, opening });
}

const resultOf = (referee: Referee<T>, { head }: Played) => referee.view(head.position, 'table').result;

const resignerIn = (referee: Referee<T>, game: Played) =>
  (resultOf(referee, game)?.resigned && happeningsOf(game.chronicle).at(-1)?.by) ?? undefined;

/** Throws a Damaged if the rules refuse the file's orders. */
export function mergeOrders(here: SavedGame, file: SavedGame): Merged | Clash {
  const referee = refereeFor(here.setup);
  const [own, sent] = [stagesOf(here.chronicle), stagesOf(file.chronicle)];
  const lead = sent.length - own.length;
  const standing = lead === 0 ? 'level' : lead > 0 ? 'ahead' : 'behind';
  const wanted = sealsWanted(own, sent);
  if ('clash' in wanted) return wanted;

  const [result, resigner] = [resultOf(referee, here), resignerIn(referee, file)];
  if (result?.resigned) {
    const winner = resigner && resultOf(referee, file)?.winner;
    return winner && winner !== result.winner
      ? { clash: 'outcome' }
      : { game: here, seals: [], standing: 'level' };
  }
  const people = peopleIn(here.summary.seating);
  const overwritten = wanted.find(
    ({ by, sealed }) =>
      people.includes(by) && !holdsAll(sealed.actions, draftAt(referee, here.head.position, by)),
  );
  if (overwritten) return { clash: 'draft', seat: overwritten.by };

  if (lead > 0) {
    const taken = caughtUp(referee, here, file, sent.slice(own.length - 1), wanted);
    return taken ? { ...taken, standing, resigned: resigner } : { clash: 'outcome' };
  }
  if (lead === 0 && !resigner && !areAlike(openingOf(here.head), openingOf(file.head)))
    return { clash: 'outcome' };
  let game: Played = here;
  try {
    if (lead === 0) game = joined(referee, here, file, lastOf(own), wanted);
  } catch {
    throw new Damaged('list of orders');
  }
  if (!resigner || resultOf(referee, game)) return { game, seals: wanted, standing };
  const { head, entry } = resign(referee, game.head, resigner);
  return { game: extended(game, [entry], head), seals: wanted, standing, resigned: resigner };
}
