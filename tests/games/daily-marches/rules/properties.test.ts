// What holds at every moment of bold and random games of every campaign.
import { describe, expect, it } from 'vitest';
import { deepStrictEqual, ok } from 'node:assert';
import { shippedCampaigns } from '../../../../src/campaign/catalogue';
import { type Dice, drawFrom } from '../../../../src/engine/dice';
import { NOWHERE } from '../../../../src/engine/hexes';
import { sum } from '../../../../src/engine/lists';
import { once } from '../../../../src/engine/once';
import { enemyOf, SIDES } from '../../../../src/engine/side';
import { type MarchTypes, rules } from '../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../src/games/daily-marches/rules/actions';
import type { Event } from '../../../../src/games/daily-marches/rules/events';
import { attackFrom, oddsOf, prospectsOf } from '../../../../src/games/daily-marches/rules/odds';
import { reach, type Stop, walk } from '../../../../src/games/daily-marches/rules/routes';
import { NOBODY } from '../../../../src/games/daily-marches/rules/state';
import { fortAt, onMap } from '../../../../src/games/daily-marches/rules/units';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { sample } from '../../../sample';
import { diceFrom } from '../../random-games';
import { expectCapturesToLead, recorded } from '../../records';
import { always, withDice } from '../../scripted-dice';
import { plays as sampled } from '../sampling';

const FACES = [1, 2, 3, 4, 5, 6];

const CAMPAIGNS = shippedCampaigns()
  .filter(({ ruleset }) => ruleset === 'daily-marches')
  .map((setup) => {
    const referee = refereeFor(setup as Setup<MarchTypes>);
    return { id: setup.campaign.id, referee, plays: once(() => sampled(referee)) };
  });

/** The action with one field made odd: a list emptied, doubled or given a stranger, or a number changed. */
function mangled(action: Action, dice: Dice): Action {
  const fields = Object.entries(action).filter(
    ([, value]) => typeof value === 'number' || Array.isArray(value),
  );
  if (fields.length === 0) return action;
  const [key, value] = drawFrom<[string, unknown]>(dice, fields);
  const odd = drawFrom(dice, [-1, -7, 0.5, 99_999, NaN, dice.draw(45)]);
  const list = Array.isArray(value) ? (value as number[]) : null;
  return {
    ...action,
    [key]: list ? drawFrom(dice, [[], [...list, ...list], [...list, odd], [odd, ...list.slice(1)]]) : odd,
  };
}

describe.each(CAMPAIGNS)('$id', ({ referee, plays }) => {
  const { scenario } = referee;
  const states = () => plays().map(({ after }) => after.moment.position.state);

  it('makes no men, and loses none but those that it tells of', () => {
    const lostIn = (event: Event, side: (typeof SIDES)[number]) =>
      event.type === 'combat'
        ? event.effects[side].lost
        : 'lost' in event && event.side === side
          ? event.lost
          : 0;
    for (const { before, after } of plays()) {
      const [was, now] = [before.position.state, after.moment.position.state];
      for (const side of SIDES) {
        const men = (units: readonly { manpower: number }[]) =>
          sum(scenario.unitsOf[side], (id) => units[id].manpower);
        deepStrictEqual(
          men(was.units) - men(now.units),
          sum(after.reports.table, (event) => lostIn(event, side)),
        );
        deepStrictEqual(men(now.units) + now.losses[side] + now.stragglers[side], men(scenario.units));
      }
    }
  });

  it('keeps fatigue from 0 to 4, the dead off the map, and enemies out of each other’s hexes and forts', () => {
    for (const state of states()) {
      const holders = new Map<number, string>();
      state.units.forEach(({ hex, fatigue, manpower }, id) => {
        const { side } = scenario.units[id];
        ok([0, 1, 2, 3, 4].includes(fatigue) && manpower >= 0);
        if (hex === NOWHERE) return;
        ok(manpower > 0 && scenario.hexes.ground[hex] !== 'water');
        ok(holders.get(hex) !== enemyOf(side));
        ok(fortAt(scenario, state, hex) !== 'fort' || scenario.forts?.side === side);
        holders.set(hex, side);
      });
    }
  });

  it('has every leader ride with a living friend, while he has one on the map', () => {
    for (const state of states())
      state.leaders.forEach((unit, leader) => {
        const { side } = scenario.leaders[leader];
        if (unit === NOBODY) deepStrictEqual(onMap(scenario, state, side), []);
        else ok(state.units[unit].manpower > 0 && scenario.units[unit].side === side);
      });
  });

  it('tells odds that agree with the 36 pairs of dice', () => {
    const attacks = plays().filter(
      ({ action, after }) =>
        action.type === 'attack' && after.reports.table.some(({ type }) => type === 'combat'),
    );
    expect(attacks.length).toBeGreaterThan(5);
    for (const { before, action } of attacks.slice(0, sample(8, 200))) {
      if (action.type !== 'attack') continue;
      const { state } = before.position;
      const marcher = state.march!.marchers.find(({ unit }) => unit === action.unit)!;
      const [board, attack] = attackFrom(
        state,
        marcher,
        walk(scenario, state, marcher, action.path) as Stop,
        action.target,
      );
      const combats = FACES.flatMap((own) => FACES.map((theirs) => [own, theirs, always(1)]))
        .flatMap(
          (script) =>
            withDice(script, (dice) => rules.apply(scenario, state, action, dice, state.active)).events,
        )
        .filter((event) => event.type === 'combat');
      const mean = (value: (combat: (typeof combats)[number]) => number | boolean) =>
        expect.closeTo(sum(combats, (combat) => Number(value(combat))) / 36, 9);
      const [own, theirs] = [state.active, enemyOf(state.active)];
      expect(prospectsOf(board, attack, oddsOf(scenario, board, attack))).toEqual({
        wins: mean(({ effects }) => effects[theirs].falls !== null),
        routs: mean(({ effects }) => effects[theirs].falls === 'rout'),
        disorganised: mean(({ effects }) => effects[own].disorganised),
        attackerLoss: mean(({ effects }) => effects[own].lost),
        defenderLoss: mean(({ effects }) => effects[theirs].lost),
        fatigue: mean(({ effects }) => effects[own].fatigue),
      });
    }
  });

  it('offers a route to every hex that any legal path reaches, and none dearer', () => {
    const marching = states().filter(({ step, march }) => step === 'march' && march!.marchers[0].points <= 6);
    for (const state of marching.filter((_, index) => index % sample(8, 1) === 0)) {
      const [marcher] = state.march!.marchers;
      const offered = new Map(reach(scenario, state, marcher).map((stop) => [stop.hex, stop]));
      const paths = [[state.units[marcher.unit].hex]];
      for (const path of paths) {
        const stop = walk(scenario, state, marcher, path);
        if (typeof stop === 'string') continue;
        const best = offered.get(stop.hex);
        ok(best && (stop.slipped || (!best.slipped && best.cost <= stop.cost)));
        for (const next of scenario.hexes.around.slice(stop.hex * 6, stop.hex * 6 + 6))
          if (!path.includes(next)) paths.push([...path, next]);
      }
    }
  });

  it('never throws at a malformed action, and refuses one that names nothing or a unit twice', () => {
    const dice = diceFrom(1864);
    let refused = 0;
    for (const { before, action: good } of plays()) {
      for (const action of [mangled(good, dice), mangled(good, dice), drawFrom(dice, plays()).action]) {
        const refusal = rules.refusal(scenario, before.view, action);
        if (refusal === null) referee.act(before, action);
        else refused++;
        const numbers = Object.values(action)
          .flat()
          .filter((each) => typeof each === 'number');
        const isOdd =
          numbers.some((each) => !Number.isInteger(each) || each < 0 || each > 9999) ||
          ('path' in action && action.path.length === 0) ||
          ('units' in action && new Set(action.units).size < action.units.length);
        ok(!isOdd || refusal !== null, JSON.stringify(action));
      }
    }
    expect(refused).toBeGreaterThan(plays().length);
  });

  it('ends, with records of every combat and capture', () => {
    for (let seed = 1; seed <= sample(3, 50); seed++) {
      const { played, battles, captures } = recorded(referee, seed);
      expect(played.last.view.result).not.toBeNull();
      expect(battles).toHaveLength(played.battles);
      const first = scenario.hexes.ground.map(() => scenario.campaign.control);
      expectCapturesToLead(captures, first, rules.tally(scenario, played.last.view).objectives);
    }
  });
});

it('the sampled games reach combat, retreats, assaults, pontoons and hidden units', () => {
  const told = new Set(
    CAMPAIGNS.flatMap(({ plays }) =>
      plays().flatMap(({ after }) => after.reports.table.map(({ type }) => type)),
    ),
  );
  const wanted: Event['type'][] = [
    'combat',
    'retreated',
    'assault',
    'grand-assault',
    'advanced',
    'delayed',
    'destroyed',
    'razed',
    'bridged',
    'revealed',
    'special',
  ];
  expect(wanted.filter((type) => !told.has(type))).toEqual([]);
});
