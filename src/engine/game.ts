import type { Entry, Happening } from './chronicle';
import type { Seed } from './dice';
import { type Outcome, type Position, type Referee, reportTo } from './referee';
import type { RulesetTypes } from './ruleset';
import { recorded } from './sealed';
import { bySeat, type Seat, seatOf, type SeatOrTable, sideOf } from './seat';

/** More than a turn's orders, and few enough that free actions cannot swell a save. */
const MOST_UNDOS = 40;

/** Where a running game stands. `revision` is the number of its latest chronicle entry. */
export interface Head<T extends RulesetTypes> {
  revision: number;
  position: Position<T>;
  undos: readonly Position<T>[];
  /** Whose they are, if several seats were waiting. */
  undoer?: Seat;
  /** With simultaneous orders: the position before anyone had begun those that are awaited, if anyone has. */
  opening?: Position<T>;
}

/** A new head and the entry that led to it. They are stored together or not at all. */
export interface Change<T extends RulesetTypes> {
  head: Head<T>;
  entry: Entry<T>;
}

export function begin<T extends RulesetTypes>(referee: Referee<T>, seed: Seed): Change<T> {
  const outcome = referee.start(seed);
  return {
    head: { revision: 0, position: outcome.moment.position, undos: [] },
    entry: happening(referee, null, null, outcome),
  };
}

/** `seat` is needed only while several are waiting. */
export function advance<T extends RulesetTypes>(
  referee: Referee<T>,
  head: Head<T>,
  action: T['action'],
  seat?: Seat,
): Change<T> {
  const before = referee.look(head.position, seat);
  const outcome = referee.act(before, action);
  const by = before.decision && seatOf(before.decision);
  const earlier = undoerOf(referee, head) === by ? head.undos : [];
  const undos = outcome.undoable ? [...earlier, head.position].slice(-MOST_UNDOS) : [];
  const undoer = by && outcome.undoable && (before.waiting.length > 1 || head.undoer) && { undoer: by };
  return recorded(referee, head, before, action, {
    head: { revision: head.revision + 1, position: outcome.moment.position, undos, ...undoer },
    entry: happening(referee, before.holder, by, outcome, before.waiting.length),
  });
}

/** Goes on from a change that is not yet stored, so that what one tap did is saved, told and undone as one. */
export function andThen<T extends RulesetTypes>(
  referee: Referee<T>,
  first: Change<T>,
  action: T['action'],
): Change<T> {
  const { head, entry: before } = first;
  // Once the device has changed hands or a scene has ended, the rest is no longer his to do.
  if (before.kind === 'undo' || before.next !== before.holder || before.views !== null || before.sealed)
    return first;
  const between = referee.look(head.position, before.by ?? undefined);
  const { moment, reports, undoable } = referee.act(between, action);
  const told = (viewer: SeatOrTable) => [...reportTo(before.reports, viewer), ...reportTo(reports, viewer)];
  return recorded(referee, head, between, action, {
    head: { ...head, position: moment.position, undos: undoable ? head.undos : [] },
    entry: happening(
      referee,
      before.holder,
      before.by,
      {
        moment,
        reports: { ...bySeat(referee.seats, told), table: told('table') },
      },
      between.waiting.length,
    ),
  });
}

/** Any seat may give up for its whole side. */
export function resign<T extends RulesetTypes>(referee: Referee<T>, head: Head<T>, seat: Seat): Change<T> {
  const outcome = referee.resign(head.position, sideOf(seat));
  return {
    head: { revision: head.revision + 1, position: outcome.moment.position, undos: [] },
    entry: happening(referee, seat, seat, outcome),
  };
}

/** The seat whose action an undo would take back. It need not be the seat that is asked. */
export function undoerOf<T extends RulesetTypes>(
  { rules }: Referee<T>,
  { undos, undoer }: Head<T>,
): Seat | undefined {
  const position = undos.at(-1);
  const asked = position && rules.waiting(position.state)[0];
  return asked && (undoer ?? seatOf(asked));
}

export function takeBack<T extends RulesetTypes>(head: Head<T>): Change<T> | null {
  const position = head.undos.at(-1);
  if (!position) return null;
  return {
    head: { ...head, revision: head.revision + 1, position, undos: head.undos.slice(0, -1) },
    entry: { kind: 'undo' },
  };
}

function happening<T extends RulesetTypes>(
  referee: Referee<T>,
  holder: SeatOrTable | null,
  by: Seat | null,
  { moment, reports }: Pick<Outcome<T>, 'moment' | 'reports'>,
  wereWaiting = 1,
): Happening<T> {
  const { rules } = referee;
  // The seat whose orders resolve a simultaneous turn keeps the device, but the others are waiting again.
  const changesHands = moment.holder !== holder || moment.waiting.length > wereWaiting;
  const endsScene =
    holder === null ||
    !moment.decision ||
    (changesHands && !rules.onlyNamedScenes) ||
    reports.table.some((event) => rules.endsScene?.(event));
  const views = endsScene
    ? JSON.stringify(bySeat(referee.seats, (seat) => referee.view(moment.position, seat)))
    : null;
  return { kind: 'happening', holder, next: moment.holder, by, reports, views };
}
