// A battle, what comes of it, and the points.
import { describe, expect, it } from 'vitest';
import { rules } from '../../../../src/games/departments/rules';
import { lossPercent, oddsTerm, tideOf } from '../../../../src/games/departments/rules/battle';
import { victoryPoints } from '../../../../src/games/departments/rules/points';
import type { Temperament, Term } from '../../../../src/games/departments/rules/state';
import {
  advance,
  areaOf,
  Example,
  front,
  GENERAL,
  GULF,
  LEVEL,
  LOSES,
  move,
  NO_1,
  OHIO,
  REBEL,
  UNION,
  WINS,
} from './support/example';

type Traits = Parameters<typeof advance>[2];
const spelled = (terms: readonly Term[]) => terms.map(({ kind, value }) => `${kind} ${value}`);
const direct = (game: Example) =>
  game.seal(UNION, { delegates: false }).seal(REBEL, { delegates: false }).play();
const termsIn = (game: Example) =>
  Object.values(direct(game).state.battle!.parties).map(({ first }) => spelled(first.terms));
/** 9,000 attack 9,000. */
const even = (attacking: Traits = {}, defending: Traits = {}) =>
  advance(9000, 9000, { stance: 'attack', ...attacking }, { stance: 'hold', ...defending });

describe('who is asked', () => {
  it('the seats of the two senior generals, attacker first, who alone see the battle', () => {
    const { game } = even();
    game
      .go(game.add(OHIO, 'nashville', 3000, { stance: 'attack', general: { rank: -1 } }), 'murfreesboro')
      .seal(OHIO, { delegates: false });
    const asked = () => rules.waiting(game.state).map(({ seat, side }) => seat ?? side);
    direct(game);
    expect([OHIO, UNION, REBEL, GULF].map((id) => game.view(id).battle !== null)).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(asked()).toEqual([game.seatOf(OHIO)]);
    expect(game.choose('press').view(REBEL).battle?.opening).toBe('press');
    expect(asked()).toEqual([game.seatOf(REBEL)]);
  });

  it('a seat may leave the rest to its general', () => {
    const { game } = even();
    direct(game).choose('delegate').choose('fight', LEVEL).choose('delegate', LEVEL, LEVEL);
    expect(game.state.turn).toBe(2);
  });

  it('battles are fought in the order of their contacts', () => {
    const { game } = even();
    game.add(UNION, 'shiloh', 3000, { stance: 'attack', order: move('corinth') });
    game.add(REBEL, 'corinth', 3000);
    expect(
      game
        .play(LOSES, LOSES)
        .told('decided')
        .map(({ day }) => day),
    ).toEqual([4, 6]);
  });

  it.each<[Temperament, string[]]>([
    ['cautious', ['fight', 'fight', 'fight']],
    ['prudent', ['fight', 'fight', 'reserve']],
    ['bold', ['press', 'reserve', 'press']],
  ])('a %s delegate follows his plan', (temperament, plan) => {
    const [{ battle }] = even({ general: { temperament } })
      .game.play(LEVEL, LEVEL, LEVEL)
      .told('battle-ended');
    expect(battle.rounds.map(({ union }) => union.tactic)).toEqual(plan);
  });

  it.each<[Temperament, number[], boolean]>([
    ['cautious', [3, 3, 4, 4], false],
    ['cautious', [3, 3, 4, 5], true],
    ['prudent', [3, 3, 5, 6], false],
    ['prudent', [3, 3, 6, 6], true],
    ['bold', LOSES, false],
  ])('a %s delegate, after dice of %j, breaks off: %s', (temperament, dice, breaks) => {
    const { game } = even({ general: { temperament } });
    game.seal(REBEL, { delegates: false }).play().choose('fight', dice);
    expect(game.told('battle-ended').map(({ battle }) => battle.ending)).toEqual(breaks ? ['broke-off'] : []);
  });
});

describe('terms', () => {
  it('odds of 5:4, 3:2, 2:1 and 3:1 give 1 to 4', () => {
    expect([124, 125, 149, 150, 199, 200, 299, 300, 900].map((men) => oddsTerm(men, 100))).toEqual([
      0, 1, 1, 2, 2, 3, 3, 4, 4,
    ]);
  });

  it.each<[Traits, string[]]>([
    [{ troops: { battles: 0 }, general: { battles: 4 } }, ['troops -1', 'general 1']],
    [{ troops: { battles: 4 }, general: { battles: 0 } }, ['troops 1', 'general -1']],
    [{ troops: { drill: 2, demoralised: true }, hungry: 1 }, ['undrilled -2', 'demoralised -2', 'hungry -1']],
    [
      { troops: { rifled: true }, gear: ['repeaters'], fieldworks: true },
      ['rifles 1', 'repeaters 1', 'fieldworks 1'],
    ],
  ])('a defender with %j has %j', (traits, terms) => {
    expect(termsIn(even({}, traits).game)).toEqual([[], terms]);
  });

  it('more artillery and a quarrel count', () => {
    const { game, blue } = advance(
      { infantry: 9000, artillery: 1000 },
      { infantry: 6000, artillery: 500 },
      {},
      { stance: 'hold' },
    );
    game
      .merge(game.add(UNION, 'nashville', 3000), blue)
      .tell({ type: 'appoint', force: blue, general: game.force(blue).generals[1].id });
    expect(termsIn(game)).toEqual([['quarrel -1', 'artillery 1'], []]);
  });

  it.each([
    ['cairo', 'columbus-ky', 'river 1'],
    ['cumberland-gap', 'knoxville', 'mountain 1'],
    ['cairo', 'river:columbus-ky', 'landing 1'],
  ])('an attack from %s on %s gives the defender %s', (from, to, term) => {
    const game = new Example();
    game.add(REBEL, to.replace('river:', ''), 3000);
    expect(termsIn(game.go(game.add(UNION, from, 3000, { stance: 'attack' }), to))).toEqual([[], [term]]);
  });

  it('a fort gives 4, or 1 with room for under half, or 2 against siege guns or mortars', () => {
    const fort = (room: number, traits: Traits) =>
      termsIn(even(traits, { fieldworks: true }).game.set('forts', 'murfreesboro', room))[1];
    expect([fort(4500, {}), fort(4400, {}), fort(4500, { gear: ['siege-guns'] })]).toEqual([
      ['fort 4'],
      ['fieldworks 1'],
      ['fort 2'],
    ]);
    const game = front();
    game.add(REBEL, 'henry-donelson', 3000);
    game.ships(UNION, 'henry-donelson', 'mortar-boat');
    expect(termsIn(game.go(game.add(UNION, 'nashville', 9000), 'henry-donelson'))).toEqual([
      ['squadron 1'],
      ['fort 2'],
    ]);
  });
});

describe('rounds', () => {
  const last = (game: Example) => game.state.battle!.rounds.at(-1)!.union;

  it('losses are 4% each to a difference of 2, 3% and 6% to 5, and then 2% and 8%', () => {
    expect([0, 2, 3, 5, 6].map((ahead) => [lossPercent(ahead), lossPercent(-ahead)])).toEqual([
      [4, 4],
      [4, 4],
      [3, 6],
      [3, 6],
      [2, 8],
    ]);
  });

  it('they are at least 100, and are taken from the largest brigades', () => {
    const { game, blue } = advance(7000, 500, {}, { stance: 'hold' });
    expect(
      game
        .play(LEVEL, LEVEL)
        .force(blue)
        .brigades.map(({ men }) => men),
    ).toEqual([2900, 2900, 1000]);
  });

  it('pressing adds 1, and doubles one’s own losses', () => {
    const game = direct(even().game).choose('press').choose('fight', LEVEL);
    expect(game.state.battle!.rounds).toMatchObject([
      { union: { total: 8, lost: 800 }, confederate: { total: 7, lost: 400 } },
    ]);
  });

  it('the reserve adds 3, once; nobody breaks off in round one, or flanks in round three', () => {
    const game = direct(even().game);
    expect(() => game.choose('break-off')).toThrow('too-early');
    expect(last(game.choose('reserve').choose('fight', LEVEL)).total).toBe(10);
    expect(() => game.choose('reserve')).toThrow('tactic-used');
    expect(() => game.choose('fight').choose('fight', LEVEL).choose('flank')).toThrow('too-late');
  });

  it.each([
    [0, 2, 7],
    [0, 3, 12],
    [500, 4, 7],
    [500, 5, 12],
  ])(
    'a flank march costs 2; against %i troopers and a die of %i the next total is %i',
    (cavalry, die, total) => {
      const game = direct(advance(9000, { infantry: 8500, cavalry }, { stance: 'attack' }).game);
      expect(last(game.choose('flank').choose('fight', LEVEL, die)).total).toBe(5);
      expect(() => game.choose('flank')).toThrow('tactic-used');
      expect(last(game.choose('fight').choose('fight', LEVEL)).total).toBe(total);
    },
  );

  it('a side routs 12 behind, or 9 with its reserve spent: it loses a tenth, and is demoralised', () => {
    const held = direct(even().game)
      .choose('fight')
      .choose('fight', WINS)
      .choose('fight')
      .choose('fight', 4, 4, 3, 3);
    expect(tideOf(held.state.battle!, 'union')).toBe(11);
    const { game, grey } = even();
    direct(game).choose('reserve').choose('reserve', WINS);
    expect(game.told('battle-ended')).toMatchObject([
      { battle: { ending: 'rout', lost: { union: 200, confederate: 700 + 800 } } },
    ]);
    expect([game.men(grey), game.force(grey).demoralised]).toEqual([7500, true]);
    expect(game.go(grey, 'columbia-tn').play().force(grey).demoralised).toBe(true);
    expect(game.play().force(grey).demoralised).toBe(false);
  });

  it('after round three the attacker wins only if he is ahead', () => {
    const winner = (last: number[]) => even().game.play(LEVEL, LEVEL, last).told('decided')[0].winner;
    expect([winner(LEVEL), winner([4, 4, 3, 4])]).toEqual(['confederate', 'union']);
  });

  it('a general whose side rolls double 1 falls, and a junior takes his place', () => {
    const { game, blue, grey } = even();
    expect(game.play(1, 1, 4, 4, GENERAL).told('replaced')).toMatchObject([
      { name: 'General 0', fell: true },
    ]);
    expect(game.force(blue).generals).toHaveLength(1);
    expect(game.force(blue).generals[0].rank).toBeGreaterThan(game.force(grey).generals[0].rank);
  });
});

describe('retreats', () => {
  it('an attacker goes back the way that he came, and both sides’ orders end', () => {
    const { game, blue, grey } = even({}, { order: move('sparta') });
    game.go(blue, 'murfreesboro', 'tullahoma').play(LOSES);
    expect([game.force(blue), game.force(grey)]).toMatchObject([
      { area: areaOf('nashville'), order: null },
      { area: areaOf('murfreesboro'), order: null },
    ]);
  });

  it('a defender goes to a friendly area first, and then the nearest to a depot, and is seen to', () => {
    const refuge = (...lost: string[]) => {
      const { game, grey } = even();
      game
        .hold(UNION, ...lost)
        .depots(REBEL, 'tullahoma', 'knoxville')
        .play(WINS);
      expect(game.sighting(UNION, game.where(grey))?.men).toBe(game.men(grey));
      return game.where(grey);
    };
    expect([refuge(), refuge('tullahoma', 'sparta')]).toEqual(['tullahoma', 'columbia-tn']);
  });

  it('he surrenders if every way is held by the enemy or is the one that the attack came by', () => {
    const { game } = even();
    for (const area of ['tullahoma', 'sparta', 'columbia-tn']) game.add(OHIO, area, 100);
    expect(game.play(WINS).told('battle-ended')).toMatchObject([
      { battle: { surrendered: 8300, lost: { confederate: 9000 } } },
    ]);
  });

  it('he surrenders if he routs in a fort, but not if he breaks off', () => {
    const stormed = () =>
      advance(27_000, 9000, {}, { stance: 'hold' }).game.set('forts', 'murfreesboro', 9000);
    expect(direct(stormed()).choose('reserve').choose('fight', WINS).told('surrendered')).toHaveLength(1);
    expect(stormed().play(WINS).told('retreated')).toHaveLength(1);
  });
});

describe('points', () => {
  it.each([
    [700, 700, 1],
    [700, 800, 2],
    [1000, 1900, 3],
    [1000, 2000, 5],
    [1000, 3000, 8],
    [1000, 4000, 15],
    [1000, 9000, 30],
  ])('a victor who loses %i to %i scores %i', (own, other, points) =>
    expect(victoryPoints(own, other)).toBe(points),
  );

  it('a victory in a city worth 20 adds 2, as does a third in a row; a defeat ends the run', () => {
    const game = front();
    Object.assign(game.state.departments[REBEL], { run: 2 });
    Object.assign(game.state.departments[UNION], { run: 5 });
    game.add(UNION, 'shiloh', 6000, { stance: 'attack', order: move('corinth') });
    game.add(REBEL, 'corinth', 6000);
    expect(game.play(LOSES).scored()).toEqual([
      'confederate victories 3',
      'confederate great-city 2',
      'confederate run 2',
    ]);
    expect(game.state.departments[UNION].run).toBe(0);
  });

  it('two cities, and two depots, in a turn add 5 each, though one is starved out', () => {
    const game = new Example();
    game.add(UNION, 'grenada', 6000);
    game.add(UNION, 'helena', 6000, { stance: 'hold' });
    game.add(NO_1, 'helena', 100, { besieged: true, hungry: 1 });
    expect(game.play().scored()).toEqual([
      'union cities 3',
      'union cities 7',
      'union two-cities 5',
      'union two-depots 5',
    ]);
  });

  it.each([
    [250, 'union', 'decisive'],
    [-250, 'confederate', 'decisive'],
    [5, 'union', 'marginal'],
    [-30, 'confederate', 'substantive'],
  ])('a margin of %i over par at the end is a %s victory, and %s', (margin, winner, level) => {
    const game = new Example({
      turn: 54,
      campaign: { victory: { par: -110 - margin, substantive: 20, decisive: 45 } },
    });
    expect(game.play().state.result).toMatchObject({ winner, level });
  });
});
