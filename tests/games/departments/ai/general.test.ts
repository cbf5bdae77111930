import { describe, expect, it } from 'vitest';
import { type Idea, IDEAS } from '../../../../src/ai/general';
import { playOut } from '../../../../src/ai/play-out';
import { playerFor } from '../../../../src/ai/players';
import { LEVELS } from '../../../../src/engine/level';
import { general } from '../../../../src/games/departments/ai';
import { direct } from '../../../../src/games/departments/ai/battles';
import { candidates, quick } from '../../../../src/games/departments/ai/candidates';
import { chanceOf, chancesByTactic } from '../../../../src/games/departments/rules/battle-odds';
import type { Event } from '../../../../src/games/departments/rules/events';
import { routeOf } from '../../../../src/games/departments/rules/forces';
import { leadOf } from '../../../../src/games/departments/rules/points';
import type { Battle, Message, Party, Term } from '../../../../src/games/departments/rules/state';
import { sample } from '../../../sample';
import { diceFrom } from '../../random-games';
import { boldGame } from '../rules/support/bold';
import { FIRST_YEAR, TWIN_RIVERS } from '../rules/support/campaigns';

/** A game by the rules of thumb, with all that any seat was told. */
function quickGame(referee: typeof TWIN_RIVERS, seed: number, confederate?: Idea) {
  const events = new Set<Event>();
  const player = (idea?: Idea) => (_, look) => quick(referee.scenario, look(), null, idea);
  playOut(
    referee,
    seed,
    (_before, _action, { reports }) =>
      Object.values(reports)
        .flat()
        .forEach((event) => events.add(event)),
    {
      union: player(),
      confederate: player(confederate),
    },
  );
  return [...events];
}

describe('the general of departments', () => {
  it('gives only legal orders, from any position and any half-written draft', () => {
    for (const referee of [TWIN_RIVERS, FIRST_YEAR])
      for (const { before } of boldGame(referee, 3).filter((_, index) => index % sample(12, 1) === 0)) {
        const view = referee.viewOfAsked(before);
        const offered = candidates(referee.scenario, view, null, 4).flatMap(({ actions }) => actions);
        for (const action of [...offered, ...IDEAS.map((idea) => quick(referee.scenario, view, null, idea))])
          expect(referee.rules.refusal(referee.scenario, view, action)).toBeNull();
      }
  });

  describe('with one idea', () => {
    /** The Confederacy's orders against the rules of thumb, of one type. */
    function ordersBy(idea: Idea, type: string) {
      const given = [];
      const player = (own?: Idea) => (_, look) => quick(TWIN_RIVERS.scenario, look(), null, own);
      const watch = ({ decision }, action) =>
        decision.side === 'confederate' && action.type === 'seal' && given.push(...action.orders);
      playOut(TWIN_RIVERS, 1, watch, { union: player(), confederate: player(idea) });
      return given.filter((order) => order.type === type);
    }

    it('never joins forces, if it is to split up', () => {
      expect(ordersBy('split-up', 'merge')).toEqual([]);
      expect(ordersBy('hold-objectives', 'merge')).not.toEqual([]);
    });

    it('sends off only small columns, if it is to take empty cities', () => {
      const sizes = ordersBy('take-empty', 'detach').map(({ brigades }) => brigades.length);
      expect(sizes).not.toEqual([]);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(2);
    });
  });

  it('leaves Kentucky alone, and says every turn what it is doing', () => {
    for (let seed = 1; seed <= sample(2, 20); seed++) {
      const events = quickGame(FIRST_YEAR, seed);
      expect(events.find(({ type }) => type === 'kentucky')).toMatchObject({ violated: false, turn: 10 });
      const waters = FIRST_YEAR.scenario.kentucky!.areas;
      expect(
        events.filter((event) => event.type === 'moved' && event.turn < 10 && waters.includes(event.area)),
      ).toEqual([]);
      const early = events.flatMap((event) =>
        event.type === 'dispatch' && event.turn < 4 ? event.dispatch : [],
      );
      expect(early.filter(({ message }) => message)).toHaveLength(3 * 6 * 2);
    }
  });

  it('builds depots as it advances, and does not outrun them while nobody cuts its lines', () => {
    const events = [1, 2, 3]
      .flatMap((seed) => quickGame(TWIN_RIVERS, seed, 'sit-still'))
      .filter(({ side }) => side === 'union');
    expect(
      events.filter((event) => event.type === 'worked' && event.work === 'depot').length,
    ).toBeGreaterThan(2);
    // In the last two turns it has no time to wait.
    expect(events.filter(({ type, turn }) => type === 'hungry' && turn < 7)).toEqual([]);
  });

  it('scores far more against an enemy who sits still than it gives away to one', () => {
    const lead = (union, confederate) => {
      const players = {
        union: playerFor(general, TWIN_RIVERS, union),
        confederate: playerFor(general, TWIN_RIVERS, confederate),
      };
      return leadOf(playOut(TWIN_RIVERS, 1, undefined, players).last.view.board);
    };
    expect(lead('easy', 'sit-still')).toBeGreaterThan(lead('sit-still', 'easy') + 40);
  });
});

describe('a computer ally', () => {
  const { scenario, rules } = FIRST_YEAR;
  const areaOf = (id: string) => scenario.map.areas.findIndex((area) => area.id === id);

  /** The Department of the Missouri, drilled and at St. Louis, hears from the Ohio. */
  function asked(message: Message) {
    const view = FIRST_YEAR.view(FIRST_YEAR.start([1, 2, 3, 4]).moment.position, 'union-3');
    const dispatch = { from: 0, written: 1, arrives: 2, forces: [], message, answer: null };
    const forces = view.forces.map((force) => ({
      ...force,
      brigades: force.brigades.map((each) => ({ ...each, drill: 0 })),
    }));
    const told = {
      ...view,
      turn: 2,
      forces,
      departments: [{ ...view.departments[0], dispatches: [dispatch] }],
    };
    const seal = quick(scenario, told, null);
    const state = rules.imagine(scenario, told, diceFrom(1));
    const after = rules.apply(
      scenario,
      state,
      { type: 'orders', orders: 'orders' in seal ? seal.orders : [] },
      diceFrom(1),
      'union-3',
    );
    return rules.view(scenario, after.state, 'union-3');
  }

  it('agrees to help where it can, and sets out', () => {
    const { departments, forces } = asked({ kind: 'help', area: areaOf('centralia') });
    expect(departments[0].answers).toMatchObject([{ to: 0, agrees: true }]);
    expect(routeOf(forces[0]).at(-1)?.to).toBe(areaOf('centralia'));
  });

  it('declines what is out of its reach', () => {
    expect(asked({ kind: 'attack', area: areaOf('atlanta') }).departments[0].answers).toMatchObject([
      { to: 0, agrees: false },
    ]);
  });
});

describe('in a battle', () => {
  const party = (men: number, delegated: boolean, terms: Term[] = []): Party => {
    const strength = { men, cavalry: 0, terms };
    return { department: 0, general: null, first: strength, later: strength, delegated };
  };
  const battleOf = (union: Party, confederate: Party): Battle => ({
    area: 0,
    day: 1,
    attacker: 'union',
    inFort: false,
    parties: { union, confederate },
    rounds: [],
    opening: null,
  });

  it.each<[number, number, Term[]]>([
    [47, 12_000, []],
    [81, 18_000, []],
    [28, 24_000, [{ kind: 'fort', value: 4 }]],
  ])('the chance between prudent delegates is within a point of the rulebook’s %i', (percent, men, terms) => {
    const battle = battleOf(party(men, true), party(12_000, true, terms));
    expect(Math.abs(Math.round(100 * chanceOf(battle, 'union')) - percent)).toBeLessThanOrEqual(1);
  });

  it('directing is worth something, and the best choice has the battle’s chance', () => {
    const battle = battleOf(party(12_000, false), party(12_000, true));
    expect(chanceOf(battle, 'union')).toBeGreaterThan(0.6);
    expect(Math.max(...chancesByTactic(battle).map(({ chance }) => chance))).toBe(chanceOf(battle, 'union'));
  });

  it('it breaks off when it is hopeless, but not before a round is fought', () => {
    const battle = battleOf(party(3000, false), party(12_000, true));
    const thrown = (total: number) => ({
      tactic: 'fight' as const,
      dice: [3, 4],
      terms: [],
      total,
      lost: 100,
      watch: null,
    });
    expect(direct(battle)).not.toEqual({ type: 'tactic', tactic: 'break-off' });
    expect(direct({ ...battle, rounds: [{ union: thrown(5), confederate: thrown(12) }] })).toEqual({
      type: 'tactic',
      tactic: 'break-off',
    });
  });

  it('every level gives the same answer with any dice, so that devices agree', () => {
    const battles = boldGame(TWIN_RIVERS, 3).filter(({ before }) => before.view.battle);
    expect(battles.length).toBeGreaterThan(0);
    for (const { before } of battles) {
      const answers = LEVELS.map((level, seed) =>
        general(TWIN_RIVERS.scenario, TWIN_RIVERS.viewOfAsked(before), level, diceFrom(seed)),
      );
      expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
    }
  });
});
