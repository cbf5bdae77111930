// The records are made from events, so they are checked here against the states.
import { expect, it } from 'vitest';
import { sum } from '../../../../src/engine/lists';
import { bySide, SIDES } from '../../../../src/engine/side';
import { blocksIn } from '../../../../src/games/blocks/rules/state';
import { expectCapturesToLead, recorded } from '../../records';
import { CAMPAIGNS } from './support/campaigns';

it.each(CAMPAIGNS)('the records of $id agree with its states', ({ referee }) => {
  const { rules, scenario } = referee;
  let compared = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const { game, played, battles, captures } = recorded(referee, seed);
    const { objectives, losses } = rules.tally(scenario, played.last.view);
    expect(battles).toHaveLength(played.battles);
    expectCapturesToLead(captures, scenario.control, objectives);

    let opened = 0;
    let fighting = false;
    const elsewhere = bySide(() => 0);
    for (const { before, events } of game) {
      for (const [index, event] of events.entries()) {
        if (event.type === 'surrendered' && !fighting) elsewhere[event.side] += event.sp;
        if (event.type === 'battle-ended') fighting = false;
        if (event.type !== 'battle-opened') continue;
        fighting = true;
        const battle = battles[opened++];
        // Only then does the state before the action show the field as the battle found it.
        if (index > 0) continue;
        const strength = bySide((side) => sum(blocksIn(before, event.area, side), ({ sp }) => sp));
        expect(battle).toMatchObject({ turn: before.turn, attacker: before.active, strength });
        compared += 1;
      }
    }
    for (const side of SIDES) {
      expect(sum(battles, ({ lost }) => lost[side]) + elsewhere[side]).toBe(losses[side]);
      for (const { strength, lost } of battles) expect(lost[side]).toBeLessThanOrEqual(strength[side]);
    }
  }
  expect(compared).toBeGreaterThan(0);
});
