import type { Entry, Happening } from './chronicle';
import type { Seed } from './dice';
import type { Outcome, Position, Referee } from './referee';
import type { RulesetTypes } from './ruleset';
import { bySide, type Side, type Viewer } from './side';

/** More than a turn's orders, and few enough that free actions cannot swell a save. */
const MOST_UNDOS = 40;

/** Where a running game stands. `revision` is the number of its latest chronicle entry. */
export interface Head<T extends RulesetTypes> {
  revision: number;
  position: Position<T>;
  undos: readonly Position<T>[];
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

export function advance<T extends RulesetTypes>(
  referee: Referee<T>,
  head: Head<T>,
  action: T['action'],
): Change<T> {
  const before = referee.look(head.position);
  const outcome = referee.act(before, action);
  const earlier = undoerOf(referee, head) === before.decision?.side ? head.undos : [];
  const undos = outcome.undoable ? [...earlier, head.position].slice(-MOST_UNDOS) : [];
  return {
    head: { revision: head.revision + 1, position: outcome.moment.position, undos },
    entry: happening(referee, before.holder, before.decision?.side ?? null, outcome),
  };
}

/** Goes on from a change that is not yet stored, so that what one tap did is saved, told and undone as one. */
export function andThen<T extends RulesetTypes>(
  referee: Referee<T>,
  first: Change<T>,
  action: T['action'],
): Change<T> {
  const { head, entry: before } = first;
  // Views are kept when the device changes hands, and then the rest is no longer his to do.
  if (before.kind === 'undo' || before.views !== null) return first;
  const { moment, reports, undoable } = referee.act(referee.look(head.position), action);
  const told = (viewer: Viewer) => [...before.reports[viewer], ...reports[viewer]];
  return {
    head: { ...head, position: moment.position, undos: undoable ? head.undos : [] },
    entry: happening(referee, before.holder, before.by, {
      moment,
      reports: { ...bySide(told), table: told('table') },
    }),
  };
}

export function resign<T extends RulesetTypes>(referee: Referee<T>, head: Head<T>, side: Side): Change<T> {
  const outcome = referee.resign(head.position, side);
  return {
    head: { revision: head.revision + 1, position: outcome.moment.position, undos: [] },
    entry: happening(referee, side, side, outcome),
  };
}

/** The side whose action an undo would take back. It need not be the side that is asked. */
export function undoerOf<T extends RulesetTypes>(
  { rules }: Referee<T>,
  { undos }: Head<T>,
): Side | undefined {
  const position = undos.at(-1);
  return position && rules.asked(position.state)?.side;
}

export function takeBack<T extends RulesetTypes>(head: Head<T>): Change<T> | null {
  const position = head.undos.at(-1);
  if (!position) return null;
  return {
    head: { revision: head.revision + 1, position, undos: head.undos.slice(0, -1) },
    entry: { kind: 'undo' },
  };
}

function happening<T extends RulesetTypes>(
  referee: Referee<T>,
  holder: Viewer | null,
  by: Side | null,
  { moment, reports }: Pick<Outcome<T>, 'moment' | 'reports'>,
): Happening<T> {
  const changesHands = moment.holder !== holder || !moment.decision;
  const views = changesHands ? JSON.stringify(bySide((side) => referee.view(moment.position, side))) : null;
  return { kind: 'happening', holder, next: moment.holder, by, reports, views };
}
