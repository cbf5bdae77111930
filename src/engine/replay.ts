import { type Entry, happeningsOf } from './chronicle';
import { lastOf } from './lists';
import { type Reports, reportTo } from './referee';
import type { Ruleset, RulesetTypes } from './ruleset';
import { type BySeat, seatsIn } from './seat';
import type { Side } from './side';

/** Whose eyes a finished game is seen through. */
export type Eyes = Side | 'both';

/** The game at a change of hands, and what had happened since the last. */
export interface Frame<T extends RulesetTypes> {
  views: BySeat<T['view']>;
  events: BySeat<T['event'][]> & { both: T['event'][] };
}

export function framesOf<T extends RulesetTypes>(
  rules: Ruleset<T>,
  chronicle: readonly Entry<T>[],
): Frame<T>[] {
  const frames: Frame<T>[] = [];
  let events: Frame<T>['events'] = { union: [], confederate: [], both: [] };
  for (const { reports, views } of happeningsOf(chronicle)) {
    for (const seat of seatsIn(reports)) (events[seat] ??= []).push(...reportTo(reports, seat));
    events.both.push(...together(rules, reports));
    if (!views || events.both.length === 0) continue;
    const seen = JSON.parse(views) as Frame<T>['views'];
    // The device changes hands for the secret picks, but a battle is told whole.
    if (rules.midBattle(seen.union) && !seen.union.result) continue;
    frames.push({ views: seen, events });
    events = { union: [], confederate: [], both: [] };
  }
  return frames;
}

/** Every event as its own seat saw it. What the table saw is in every report, and keeps them in step. */
function together<T extends RulesetTypes>(rules: Ruleset<T>, reports: Reports<T>): T['event'][] {
  const seats = seatsIn(reports);
  const untold = seats.map((seat) => [...reportTo(reports, seat)]);
  const secretsOf = (left: T['event'][]) => {
    const open = left.findIndex((event) => rules.witness(event, 'table') !== null);
    return left.splice(0, open < 0 ? left.length : open);
  };
  const events: T['event'][] = [];
  for (;;) {
    events.push(...untold.flatMap(secretsOf));
    const versions = untold.flatMap((left) => left.splice(0, 1));
    if (versions.length < seats.length) return events;
    events.push(
      versions.find((event, index) => (event.seat ?? event.side) === seats[index]) ?? lastOf(versions),
    );
  }
}

/** The frame at the start, and then the one at the end of each turn that was played. */
export function turnEnds<T extends RulesetTypes>(frames: readonly Frame<T>[]): Frame<T>[] {
  return frames.filter(
    ({ views }, index) =>
      index === frames.length - 1 || views.union.turn !== frames[index - 1]?.views.union.turn,
  );
}
