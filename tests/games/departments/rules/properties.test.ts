// What must hold of every turn, tried on seeded games between bold players.
import { deepStrictEqual, ok } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { randomAction } from '../../../../src/ai/random';
import { SeededDice, shuffled } from '../../../../src/engine/dice';
import { sum } from '../../../../src/engine/lists';
import { once } from '../../../../src/engine/once';
import { type Position, reportTo } from '../../../../src/engine/referee';
import { type Seat, seatOf } from '../../../../src/engine/seat';
import { enemyOf, type Side, SIDES } from '../../../../src/engine/side';
import type { DepartmentTypes } from '../../../../src/games/departments/rules';
import type { Action, Seal } from '../../../../src/games/departments/rules/actions';
import type { Event } from '../../../../src/games/departments/rules/events';
import {
  BRIGADE_MEN,
  forcesAt,
  forcesOf,
  isByBoat,
  isGarrison,
  ledForces,
  menIn,
  routeOf,
  squadronsAt,
  transportsFor,
} from '../../../../src/games/departments/rules/forces';
import { ARMS, MOST_FORCES, type State } from '../../../../src/games/departments/rules/state';
import { sample } from '../../../sample';
import { diceFrom, type Play, spelledOut } from '../../random-games';
import { boldPlays } from './support/bold';
import { FIRST_YEAR, TWIN_RIVERS, WESTERN_WAR } from './support/campaigns';

type Step = readonly [Seat, Action];

/** The men that an event gives to a side, or takes from it. */
function menBy(event: Event, side: Side): number {
  if (event.type === 'battle-ended')
    return event.battle.surrendered * Number(event.battle.winner !== side) - event.battle.lost[side];
  if (event.side !== side) return 0;
  switch (event.type) {
    case 'mustered':
      return sum(ARMS, (arm) => (event.brigades[arm] ?? 0) * BRIGADE_MEN[arm]);
    case 'produced':
      return sum(ARMS, (arm) => (arm === event.item ? BRIGADE_MEN[arm] : 0));
    case 'surrendered':
      return -event.who.men;
    case 'hungry':
    case 'wintered':
    case 'raided':
      return -event.lost;
    default:
      return 0;
  }
}

describe.each([
  ['the Twin Rivers', TWIN_RIVERS, sample(25, 1500)],
  ['the First Year', FIRST_YEAR, sample(2, 100)],
  ['the War in the West', WESTERN_WAR, sample(2, 100)],
])('%s', (_, referee, games) => {
  const { rules, scenario, seats } = referee;
  const plays = once(() => boldPlays(referee, games));
  /** The actions that told somebody something, with their events unfiltered. */
  const eventful = once(() =>
    plays()
      .filter(({ after }) => seats.some((seat) => reportTo(after.reports, seat).length > 0))
      .map(({ before: { position, decision }, action }) => ({
        before: position.state,
        ...rules.apply(scenario, position.state, action, new SeededDice(position.dice), seatOf(decision!)),
      })),
  );

  /** A sample of turns, each from its first instruction to its last seal. */
  const turns = once(() => {
    const found: Play<DepartmentTypes>[][] = [[]];
    for (const play of plays()) {
      if (play.before.view.board.fighting) continue;
      found.at(-1)!.push(play);
      if (play.before.waiting.length === 1 && play.action.type === 'seal') found.push([]);
    }
    return shuffled(diceFrom(1), found.slice(0, -1))
      .slice(0, sample(12, 400))
      .map((turn) => ({
        start: turn[0].before.position,
        steps: turn.map(({ before, action }): Step => [seatOf(before.decision!), action]),
      }));
  });

  function play(position: Position<DepartmentTypes>, steps: readonly Step[]) {
    const told = seats.map((): Event[] => []);
    for (const [seat, action] of steps) {
      const { moment, reports } = referee.act(referee.look(position, seat), action);
      seats.forEach((each, index) => told[index].push(...reportTo(reports, each)));
      position = moment.position;
    }
    return { position, told };
  }

  it('is fought, besieged and raided in the sample', () => {
    const seen = new Set(
      eventful().flatMap(({ events }) =>
        events.map((event) => (event.type === 'contact' ? event.outcome : event.type)),
      ),
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(['battle', 'gave-way', 'stayed-back', 'round', 'taken']),
    );
    if (referee !== FIRST_YEAR)
      expect([...seen]).toEqual(expect.arrayContaining(['invested', 'raided', 'hungry']));
  });

  it('ends the same, and tells each seat the same, in whatever order the seats draft and seal', () => {
    const dice = diceFrom(2);
    for (const { start, steps } of turns()) {
      const left = [...steps];
      const mixed = shuffled(dice, steps).flatMap(([seat]) =>
        left.splice(
          left.findIndex(([each]) => each === seat),
          1,
        ),
      );
      deepStrictEqual(play(start, mixed), play(start, steps));
    }
  });

  it('ends the same if each seal carries the drafts of its departments', () => {
    for (const { start, steps } of turns()) {
      const seals = steps.filter((step): step is [Seat, Seal] => step[1].type === 'seal');
      const oneByOne = steps.flatMap(([seat, action]) =>
        ('orders' in action ? action.orders : [action]).map((each): Step => [seat, each]),
      );
      const drafted = play(start, oneByOne).position;
      const draftOf = (seat: Seat) => referee.view(drafted, seat).departments.flatMap(({ draft }) => draft);
      deepStrictEqual(
        play(
          start,
          seals.map(([seat, seal]) => [seat, { ...seal, orders: draftOf(seat) }]),
        ),
        play(
          drafted,
          seals.map(([seat, seal]) => [seat, { ...seal, orders: [] }]),
        ),
      );
    }
  });

  it('shows a seat nothing of another’s secrets or draft, be he a team-mate', () => {
    const dice = diceFrom(3);
    let [tried, differing] = [0, 0];
    for (const { start, steps } of turns().slice(0, sample(8, 200))) {
      const [[viewer]] = shuffled(dice, steps);
      const own = steps.filter(([seat, { type }]) => seat === viewer && type !== 'seal');
      const others = steps.filter(([seat]) => seat !== viewer);
      // The twin has other secrets, and its other seats draft at random, but seal with the same public settings.
      let twin = referee.imagine(referee.view(start, viewer), dice);
      for (const [seat, action] of others) {
        const drawn = randomAction(referee.look(twin, seat).decision!, dice);
        const other = action.type === 'seal' ? { ...action, orders: [] } : drawn;
        if (action.type === 'seal' || drawn.type !== 'seal') twin = play(twin, [[seat, other]]).position;
      }
      const [real, supposed] = [play(start, [...others, ...own]), play(twin, own)];
      const seen = ({ position, told }: typeof real) => {
        const { view, decision } = referee.look(position, viewer);
        return [view, spelledOut(decision), told[seats.indexOf(viewer)], referee.view(position, 'table')];
      };
      deepStrictEqual(seen(supposed), seen(real));
      tried += 1;
      differing += Number(
        JSON.stringify(real.position.state.forces) !== JSON.stringify(supposed.position.state.forces),
      );
    }
    expect(differing).toBe(tried);
  });

  it('tells a department’s own affairs to no other seat', () => {
    for (const { before, state, events } of eventful())
      for (const event of events) {
        if (!('who' in event) || !event.who || event.type === 'given') continue;
        const { id } = event.who;
        const force = state.forces.find((each) => each.id === id);
        const wasGiven = events.some((each) => each.type === 'given' && each.who.id === id);
        if (!force || wasGiven || state.turn > before.turn + 1) continue;
        const told = [...seats, 'table' as const].filter((viewer) => rules.witness(event, viewer));
        deepStrictEqual(told, [scenario.departments[force.department].seat]);
      }
  });

  it('neither makes nor loses men but by an event that says so', () => {
    const menOn = ({ forces }: State, side: Side) => menIn(forces.filter((force) => force.side === side));
    for (const { before, action, after } of plays())
      if (action.type !== 'seal' && !before.view.board.fighting)
        for (const side of SIDES)
          deepStrictEqual(menOn(after.moment.position.state, side), menOn(before.position.state, side));
    for (const { before, state, events } of eventful())
      for (const side of SIDES)
        deepStrictEqual(menOn(state, side), menOn(before, side) + sum(events, (event) => menBy(event, side)));
  });

  it('lets enemies share an area only in a siege or a battle', () => {
    for (const { state } of eventful()) {
      for (const { id, area, side, away, besieged } of state.forces) {
        const enemies = forcesAt(state, area, enemyOf(side));
        const isBattle = [state.battle, ...state.contacts].some((contact) => contact?.area === area);
        if (away > 0 || isBattle) continue;
        const isBesieger = enemies.length > 0 && enemies.every((enemy) => enemy.besieged);
        ok(
          Number(besieged) + Number(isBesieger) === Math.min(1, enemies.length),
          `force ${id} on turn ${state.turn}`,
        );
      }
      for (const { area, side } of state.squadrons)
        deepStrictEqual(squadronsAt(state, area, enemyOf(side)), []);
    }
  });

  it('keeps to the limits on forces, brigades and transports, and gives no id twice', () => {
    for (const { state } of plays().map(({ after }) => after.moment.position)) {
      for (const { id, transports, headquarters } of state.departments) {
        const own = forcesOf(state, id);
        ok(ledForces(state, id).length <= MOST_FORCES, 'too many forces');
        ok(
          sum(own, (force) => (isByBoat(routeOf(force)) ? transportsFor(force) : 0)) <= transports,
          'too few transports',
        );
        ok(headquarters === null || own.some((force) => force.id === headquarters), 'headquarters is lost');
      }
      for (const force of state.forces) {
        ok(
          force.brigades.length > 0 &&
            force.brigades.every(({ arm, men }) => men > 0 && men <= BRIGADE_MEN[arm]),
          'a brigade is out of size',
        );
        ok(!isGarrison(force) || !force.order, 'a garrison has an order');
      }
      const ids = [
        ...state.squadrons,
        ...state.forces.flatMap((force) => [force, ...force.brigades, ...force.generals]),
      ].map(({ id }) => id);
      ok(new Set(ids).size === ids.length, 'an id is used twice');
    }
  });
});
