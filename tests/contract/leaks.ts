import { expect } from 'vitest';
import { drawFrom } from '../../src/engine/dice';
import type { Position } from '../../src/engine/referee';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { type SeatOrTable, sideOf } from '../../src/engine/seat';
import { forMoments, offeredBy, spelledOut } from '../games/random-games';
import type { Subject } from './campaigns';

/**
 * Pairs real positions with twins that differ only in what the viewer may not know, and holds that he cannot tell
 * them apart. A view that gave everything away would make every twin the same, so that fails too.
 */
export function expectNoLeak({ referee, plays, kindOf, seats }: Subject, viewer: SeatOrTable, runs: number) {
  const { rules, scenario } = referee;
  const othersSee = (position: Position<RulesetTypes>) =>
    JSON.stringify(seats.filter((other) => other !== viewer).map((other) => referee.view(position, other)));
  const seat = viewer === 'table' ? undefined : viewer;
  let differing = 0;

  forMoments(plays(), kindOf, runs, ({ position }, dice) => {
    const real = referee.look(position, seat);
    const twin = referee.look(referee.imagine(referee.view(position, viewer), dice), seat);
    if (othersSee(twin.position) !== othersSee(position)) differing++;

    const own = referee.view(twin.position, viewer);
    expect(own, 'his view').toEqual(referee.view(position, viewer));
    expect(referee.view(twin.position, 'table'), 'the table’s view').toEqual(referee.view(position, 'table'));
    expect([twin.holder, twin.waiting], 'who is asked').toEqual([real.holder, real.waiting]);

    if (real.holder !== viewer && real.holder !== 'table') {
      expect(rules.decision(scenario, own)?.choices, 'another’s choices').toEqual([]);
      return;
    }
    const decision = spelledOut(real.decision);
    expect(spelledOut(twin.decision), 'the decision').toEqual(decision);
    expect(spelledOut(rules.decision(scenario, own)), 'his decision').toEqual(decision);
    // Actions from other moments are mostly illegal here, and for many different reasons.
    const tried = [
      ...offeredBy(real.decision),
      ...Array.from({ length: 100 }, () => drawFrom(dice, plays()).action),
    ];
    const verdicts = (view: typeof own) => tried.map((action) => rules.refusal(scenario, view, action));
    expect(verdicts(own), 'the refusals').toEqual(verdicts(real.view));
  });
  const hasSecrets = seats.some((other) => other !== viewer && referee.secretive.includes(sideOf(other)));
  if (hasSecrets) expect(differing, 'the twins with other secrets').toBeGreaterThan(runs / 4);
  else expect(differing, 'the secrets of those who have none').toBe(0);
}
