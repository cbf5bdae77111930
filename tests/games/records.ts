import { expect } from 'vitest';
import { playOut } from '../../src/ai/play-out';
import type { Records, Transition } from '../../src/engine/records';
import type { Referee } from '../../src/engine/referee';
import type { RulesetTypes } from '../../src/engine/ruleset';
import type { Side } from '../../src/engine/side';

/** A random game, and its records. */
export function recorded<T extends RulesetTypes>(referee: Referee<T>, seed: number) {
  const game: Transition<T['state'], T['event']>[] = [];
  const played = playOut(referee, seed, (before, _, { moment, reports }) =>
    game.push({ before: before.position.state, events: reports.table, after: moment.position.state }),
  );
  return { game, played, ...referee.rules.records(referee.scenario, game) };
}

/** Each capture is a change of hands, and together they lead from the first holders to the last. */
export function expectCapturesToLead(
  captures: Records['captures'],
  first: readonly (Side | null)[],
  last: readonly { area: number; holder: Side | null }[],
) {
  const holders = new Map(last.map(({ area }) => [area, first[area]]));
  for (const { area, side } of captures) {
    expect(holders.get(area)).not.toBe(side);
    holders.set(area, side);
  }
  expect([...holders].map(([area, holder]) => ({ area, holder }))).toEqual(last);
}
