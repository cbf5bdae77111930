// The figures are read from the boxes, so they are checked here against what the table was told.
import { expect, it } from 'vitest';
import { sum } from '../../../../src/engine/lists';
import { bySide, SIDES } from '../../../../src/engine/side';
import type { Event } from '../../../../src/games/field-armies/rules/events';
import { expectCapturesToLead, recorded } from '../../records';
import { CAMPAIGNS } from './support/campaigns';

/** What may cost units without the table being told how many. */
const isUncounted = (event: Event) =>
  event.type === 'attrition' || event.type === 'merged' || (event.type === 'destroyed' && event.surrendered);

const unitsSeenLost = (event: Event) =>
  event.type === 'hits-taken' ? event.eliminated : Number(event.type === 'garrison-surrendered');

it.each(CAMPAIGNS)('the records of $id agree with its events', ({ referee }) => {
  const { rules, scenario } = referee;
  let compared = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const { game, played, battles, captures } = recorded(referee, seed);
    expect(battles).toHaveLength(played.battles);
    const { control } = game[0]!.before.board;
    const neutral = (area: number) => scenario.home[area] === null && !scenario.campaign.kentucky?.joined;
    const first = control.map((side, area) => (neutral(area) ? null : side));
    expectCapturesToLead(captures, first, rules.tally(scenario, played.last.view).objectives);

    const told: { turn: number; events: Event[] }[] = [];
    for (const { before, events } of game) {
      if (events.some(({ type }) => type === 'battle-opened'))
        told.push({ turn: before.board.turn, events: [...events] });
      else if (before.board.battle?.over === false) told.at(-1)!.events.push(...events);
    }
    for (const [nth, { turn, events }] of told.entries()) {
      const battle = battles[nth]!;
      const { area, winner } = events.find((event) => event.type === 'fought')!;
      const { side: attacker } = events.find((event) => event.type === 'battle-opened')!;
      const { fields } = events.find((event) => event.type === 'revealed')!;
      expect(battle).toMatchObject({ turn, area, attacker, winner });
      const seen = bySide((side) => sum(events, (event) => (event.side === side ? unitsSeenLost(event) : 0)));
      for (const side of SIDES) {
        const own = events.filter((event) => event.side === side);
        const { units, garrison } = fields[side];
        expect(battle.strength[side]).toBeGreaterThanOrEqual(units.length + Number(garrison !== null));
        expect(battle.lost[side]).toBeGreaterThanOrEqual(seen[side]);
        if (!own.some(isUncounted)) expect(battle.lost[side]).toBe(seen[side]);
        if (garrison === null && own.some(({ type }) => type === 'destroyed')) {
          expect(battle.lost[side]).toBe(battle.strength[side]);
          compared += 1;
        }
      }
    }
  }
  expect(compared).toBeGreaterThan(0);
});
