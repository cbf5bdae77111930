// What holds in every half turn of seeded games with much fighting.
import { deepStrictEqual, ok } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { sum } from '../../../../src/engine/lists';
import { once } from '../../../../src/engine/once';
import type { BrigadeTypes } from '../../../../src/games/brigades/rules';
import type { Event } from '../../../../src/games/brigades/rules/events';
import { fieldOf } from '../../../../src/games/brigades/rules/field';
import { instructed } from '../../../../src/games/brigades/rules/orders';
import { outlookOf } from '../../../../src/games/brigades/rules/outlook';
import type { Unit } from '../../../../src/games/brigades/rules/state';
import { play } from '../../../../src/games/brigades/rules/turn';
import { refereeFor } from '../../../../src/games/registry';
import { sample } from '../../../sample';
import { diceFrom } from '../../random-games';
import { areaId, areaName, battle, rules, scenario as whole, unitId } from './support/battle';
import { boldPlays } from './support/bold';

const standsIn = (units: readonly Unit[]) => sum(units, ({ stands }) => stands);

describe.each([
  ['meade-1862', sample(12, 400)],
  ['fredericksburg-1862', sample(3, 150)],
])('%s', (id, games) => {
  const referee = refereeFor<BrigadeTypes>(findCampaign(id)!);
  const { scenario } = referee;
  const halves = once(() =>
    boldPlays(referee, games).flatMap(({ before, action, after }) => {
      if (action.type !== 'end') return [];
      const ordered = action.orders.reduce(
        (so, each) => instructed(scenario, so, each),
        before.position.state,
      );
      return { before: ordered, action, events: after.reports.table, after: after.moment.position.state };
    }),
  );
  /** Each event with the units as it left them, the last first. */
  function* backwards({ events, after }): Generator<[Event, Unit[]]> {
    const units = [...after.units];
    for (const event of events.toReversed()) {
      yield [event, units];
      for (const unit of event.was) units[unit.id] = unit;
    }
  }

  test('has the fighting that these tests need', () => {
    const charges = halves().flatMap(({ events }) => events.filter((event) => event.type === 'charge'));
    expect(new Set(charges.map(({ result }) => result)).size).toBe(6);
  });

  test('after every event an area has one side, at most four brigades and whole ranks', () => {
    for (const [event, units] of halves().flatMap((half) =>
      Array.from(backwards(half), ([each, now]) => [each, [...now]] as const),
    )) {
      for (const area of new Set([
        ...event.was.map((unit) => unit.area),
        ...event.was.map(({ id }) => units[id].area),
      ])) {
        if (area === null) continue;
        const here = units.filter((unit) => unit.area === area);
        const ranks = here.flatMap(({ id, rank }) => (scenario.units[id].arm === 'guns' ? [] : rank));
        ok(new Set(here.map(({ id }) => scenario.units[id].side)).size <= 1, 'two sides');
        ok(ranks.length <= 4, 'five brigades');
        deepStrictEqual(ranks.sort(), [...ranks.keys()]);
      }
    }
  });

  test('a unit stands only where its arm can, with whole stands, and fixed guns never move', () => {
    for (const { id, area, stands, status } of halves().flatMap(({ after }) => after.units)) {
      if (area === null) continue;
      const { arm, fixed, area: start } = scenario.units[id];
      const barred = { infantry: [], cavalry: ['abatis'], guns: ['abatis', 'swamp', 'ditch', 'ravine'] }[arm];
      ok(!scenario.terrain[area].ground.some((ground) => barred.includes(ground)));
      ok(arm === 'guns' ? stands === 1 : stands >= 2);
      ok(status === 'good' || (status === 'silenced') === (arm === 'guns'));
      ok(!fixed || area === start);
    }
  });

  test('stands are lost only by an event that says how many', () => {
    for (const half of halves()) {
      for (const [event, units] of backwards(half)) {
        const lost = standsIn(event.was) - standsIn(event.was.map(({ id }) => units[id]));
        if (event.type === 'charge') ok(lost <= event.lost.union + event.lost.confederate);
        else
          deepStrictEqual(lost, event.type === 'unit-lost' ? event.stands : 'lost' in event ? event.lost : 0);
      }
    }
  });

  test('the events rewind the units exactly to where the half turn began', () => {
    for (const { before, events, after } of halves()) {
      const units = [...after.units];
      for (const unit of events.toReversed().flatMap(({ was }) => was)) units[unit.id] = unit;
      deepStrictEqual(units, before.units);
    }
  });

  test('a key position is the attacker’s just when a brigade of his is in it', () => {
    for (const { after } of halves()) {
      const { holders, brigades } = fieldOf(scenario, after);
      const isTaken = (area: number) => holders[area] === 'union' && brigades[area].length > 0;
      const owners = scenario.sectors.map(({ key }) => (key.areas.some(isTaken) ? 'union' : 'confederate'));
      deepStrictEqual(
        after.keys.map(({ holder }) => holder),
        owners,
      );
    }
  });

  test('play is the same with events and without', () => {
    halves().forEach(({ before, action }, seed) =>
      deepStrictEqual(
        play(scenario, before, action, diceFrom(seed), null),
        play(scenario, before, action, diceFrom(seed), []),
      ),
    );
  });
});

describe('an order’s outlook', () => {
  test('gives its way, its turn and the fire on it, and changes nothing', () => {
    const game = battle({ Zook: 'court-house', Cobb: 'sunken-road' }).order(
      'Hancock',
      'attack',
      'sunken-road',
    );
    const before = structuredClone(game.state);
    const { paths, turn, fire, charge } = outlookOf(whole, game.state, [unitId('Zook')]);
    expect(paths[0].path.map(areaName)).toEqual(['court-house', 'millrace', 'fair-ground', 'sunken-road']);
    expect([turn, fire]).toEqual([2, [{ area: areaId('fair-ground'), points: 10 }]]);
    expect(charge).toMatchObject({ chargers: [unitId('Zook')], defenders: [unitId('Cobb')] });
    charge!.odds();
    expect(game.state).toEqual(before);
  });

  test.each([
    ['fair-ground', 'sunken-road'],
    ['boggy-wood', 'military-road-east'],
    ['smithfield', 'pelhams-corner'],
  ])('gives odds from %s at %s that real play bears out', (from, to) => {
    const game = battle({ Sinclair: from, Magilton: from, Gregg: to }, { corps: true }).order(
      'Meade',
      'attack',
      to,
    );
    const odds = outlookOf(whole, game.state, [unitId('Sinclair')]).charge!.odds();
    const dice = diceFrom(7);
    const real = Array.from({ length: 600 }, () =>
      rules.apply(whole, game.state, { type: 'end', orders: [], playOn: false }, dice, 'union'),
    ).filter(({ events }) => events.some((event) => event.type === 'charge' && event.chargers.length === 2));
    const mean = (of: (field) => number) => sum(real, ({ state }) => of(fieldOf(whole, state))) / real.length;
    // Three standard errors of the two samples.
    expect(
      Math.abs(odds.attackerWins - mean(({ holders }) => +(holders[areaId(to)] === 'union'))),
    ).toBeLessThan(0.12);
    for (const side of ['union', 'confederate'] as const)
      expect(Math.abs(odds.losses[side] - mean(({ lost }) => lost[side]))).toBeLessThan(0.3);
  });
});
