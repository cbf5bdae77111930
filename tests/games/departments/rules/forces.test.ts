// Seats, dispatches, forces and generals.
import { describe, expect, it } from 'vitest';
import { rules } from '../../../../src/games/departments/rules';
import type { Action } from '../../../../src/games/departments/rules/actions';
import { commanderOf, experienceOf, hasQuarrel } from '../../../../src/games/departments/rules/forces';
import { rollGeneral } from '../../../../src/games/departments/rules/generals';
import { withDice } from '../../scripted-dice';
import {
  advance,
  areaOf,
  Example,
  front,
  GENERAL,
  LEVEL,
  MISSOURI,
  move,
  OHIO,
  REBEL,
  siege,
  UNION,
  WINS,
  work,
} from './support/example';

describe('seats and secrets', () => {
  it('a seat sees only its own department, and its troops obey no team-mate, even in his land', () => {
    const game = new Example();
    const [own, other] = [game.add(UNION, 'cincinnati', 3000), game.add(OHIO, 'cincinnati', 3000)];
    expect(game.view(OHIO)).toMatchObject({ forces: [{ id: other }], departments: [{ id: OHIO }] });
    expect(game.view('table')).toMatchObject({ forces: [], departments: [] });
    for (const force of [own, 999])
      expect(rules.refusal(game.scenario, game.view(OHIO), { type: 'order', force, order: null })).toBe(
        'not-yours',
      );
  });

  it('a battle’s place and victor are public, and the rest is told to those who were there, but not who else was', () => {
    const { game } = advance(9000, 6000);
    game.play(WINS);
    expect(game.told('decided', 'table')).toMatchObject([{ area: areaOf('murfreesboro'), winner: 'union' }]);
    expect(game.told('battle-ended', OHIO)).toEqual([]);
    expect(game.told('battle-ended', REBEL)).toMatchObject([{ audience: [game.seatOf(REBEL)] }]);
  });

  it('a seat that has sealed gives no more orders', () => {
    const game = new Example();
    const force = game.add(UNION, 'cairo', 3000);
    expect(game.seal(UNION).refuses(force, null)).toBe('not-asked');
  });

  it('a seat carries on for up to three turns, openly', () => {
    const game = new Example().seal(UNION, { carries: 2 });
    const carrying = () => game.play().told('turn', 'table')[0].carrying;
    expect([carrying(), carrying(), carrying()]).toEqual([[game.seatOf(UNION)], [game.seatOf(UNION)], []]);
    expect(() => game.seal(UNION, { carries: 4 })).toThrow('malformed');
  });

  it('its own battle recalls it, but not another’s; a great city’s fall recalls all', () => {
    const { game } = advance(9000, 6000);
    game.seal(UNION, { carries: 3 }).seal(OHIO, { carries: 3 }).play(WINS);
    expect(game.told('turn')[0].carrying).toEqual([game.seatOf(OHIO)]);
    game.add(UNION, 'grenada', 6000);
    expect(game.play().told('turn')[0].carrying).toEqual([game.seatOf(OHIO)]);
    game.add(UNION, 'corinth', 9000);
    expect(game.play().told('turn')[0].carrying).toEqual([]);
  });

  it.each<[string, (force: number) => unknown]>([
    ['an unknown instruction', (force) => ({ type: 'fly', force })],
    ['an unknown order', (force) => ({ type: 'order', force, order: { kind: 'fly' } })],
    ['an unknown way', (force) => ({ type: 'order', force, order: move('air:carbondale') })],
    ['an unknown work', (force) => ({ type: 'order', force, order: { kind: 'work', work: 'bake' } })],
    ['an unknown stance', (force) => ({ type: 'stance', force, stance: 'sulk' })],
    ['a setting that is not yes or no', () => ({ type: 'seal', orders: [], carries: 0, delegates: 1 })],
  ])('%s is refused', (_, actionFor) => {
    const game = new Example();
    const action = actionFor(game.add(UNION, 'cairo', 3000)) as Action;
    expect(rules.refusal(game.scenario, game.view(UNION), action)).toBe('malformed');
  });
});

describe('dispatches', () => {
  const message = { kind: 'help', area: areaOf('cairo') } as const;

  it('bring team-mates a return of where the forces were, to the nearest 5,000, and a message', () => {
    const game = new Example();
    game
      .go(game.add(UNION, 'cairo', 12_600), 'carbondale')
      .tell({ type: 'message', department: UNION, message })
      .play();
    const dispatch = { from: UNION, written: 1, forces: [{ area: areaOf('cairo'), men: 15_000 }], message };
    expect(game.view(OHIO).departments[0].dispatches).toMatchObject([dispatch, { from: MISSOURI }]);
    expect(game.told('dispatch', REBEL).map(({ dispatch }) => dispatch.from)).not.toContain(UNION);
  });

  it('carry an answer to the one who asked, and it is remembered as a promise', () => {
    const game = new Example();
    const answer = { type: 'answer', department: OHIO, to: UNION, agrees: true } as const;
    expect(game.refusal(answer)).toBe('no-message');
    game.tell({ type: 'message', department: UNION, message }).play().tell(answer).play();
    const answerTo = (id: number) =>
      game.state.departments[id].dispatches.find(({ from }) => from === OHIO)?.answer;
    expect([answerTo(UNION), answerTo(MISSOURI)]).toEqual([{ to: UNION, message, agrees: true }, null]);
    expect(game.state.departments[OHIO].promises).toEqual([{ message, turn: 2 }]);
  });

  it('come a turn later to a headquarters that is with a force', () => {
    const game = new Example();
    game.tell({ type: 'headquarters', department: OHIO, at: game.add(OHIO, 'cincinnati', 3000) });
    expect(game.play().told('dispatch', OHIO)).toEqual([]);
    expect(game.play().told('dispatch', OHIO)).toMatchObject([
      { dispatch: { written: 1 } },
      { dispatch: { written: 1 } },
    ]);
  });
});

describe('gifts', () => {
  it('a force changes hands as the turn begins, with its id and its order, and is in its new department’s return', () => {
    const game = new Example();
    const force = game.add(UNION, 'cairo', 6000);
    game.tell({ type: 'headquarters', department: UNION, at: force }).go(force, 'carbondale');
    expect(game.refusal({ type: 'give', force, to: REBEL })).toBe('not-team-mate');
    expect(game.tell({ type: 'give', force, to: OHIO }).view(OHIO).forces).toEqual([]);
    expect(game.play().view(OHIO).forces).toMatchObject([{ id: force, area: areaOf('carbondale') }]);
    expect(game.told('moved', UNION)).toEqual([]);
    expect(game.state.departments[UNION].headquarters).toBeNull();
    expect(game.state.departments[MISSOURI].dispatches).toMatchObject([
      { from: OHIO, forces: [{ men: 5000 }] },
      { from: UNION, forces: [] },
    ]);
    expect(game.force(game.detach(force, 1)).department).toBe(OHIO);
  });

  it('it is sent back by a department that has six, which is not told', () => {
    const game = new Example();
    for (let count = 0; count < 6; count++) game.add(OHIO, 'cincinnati', 3000);
    const force = game.add(UNION, 'cairo', 3000);
    game.tell({ type: 'give', force, to: OHIO }).play();
    expect([game.told('given', UNION), game.told('given', OHIO)]).toMatchObject([[{ accepted: false }], []]);
    expect(game.force(force).department).toBe(UNION);
  });

  it('it cannot take the transports that its new department is using', () => {
    const game = new Example();
    const [gift, own] = [game.add(OHIO, 'cairo', 3000), game.add(UNION, 'cairo', 3000)];
    game
      .go(gift, 'river:paducah')
      .go(own, 'river:paducah')
      .tell({ type: 'give', force: gift, to: UNION })
      .play();
    expect([game.where(gift), game.where(own)]).toEqual(['cairo', 'paducah']);
    expect(game.told('halted')).toMatchObject([{ reason: 'no-transports' }]);
  });
});

describe('detaching and merging', () => {
  it('brigades with no general are a garrison, which takes no order until one is posted to it', () => {
    const game = new Example();
    const [army, other] = [game.add(UNION, 'cairo', 6000), game.add(UNION, 'chicago', 3000)];
    expect(() => game.detach(army, 2)).toThrow('no-brigades-left');
    const garrison = game.detach(army, 1);
    expect([game.refuses(garrison, move('carbondale')), game.refuses(garrison, work('dig'))]).toEqual([
      'garrison',
      'garrison',
    ]);
    game
      .order(other, work('dig'))
      .tell({ type: 'post', force: other, general: game.force(other).generals[0].id, to: garrison });
    expect([game.refuses(garrison, move('carbondale')), game.force(other).order]).toEqual([null, null]);
    expect(game.refusal({ type: 'merge', force: other, into: army })).toBe('apart');
  });

  it('a department has at most six forces, and any number of garrisons', () => {
    const game = new Example();
    const [first, second] = Array.from({ length: 7 }, () => game.add(UNION, 'cairo', 6000));
    const general = game.merge(second, first).force(first).generals[1].id;
    expect(() => game.detach(first, 1, general)).toThrow('too-many-forces');
    expect(game.refusal({ type: 'post', force: first, general, to: game.detach(first, 1) })).toBe(
      'too-many-forces',
    );
  });

  it('a merged force shares its rations, and has only the days that both have spent', () => {
    const game = new Example();
    const [army, other] = [
      game.add(UNION, 'carbondale', 9000, { rations: 28 }),
      game.add(UNION, 'carbondale', 3000),
    ];
    game.go(army, 'evansville').play().merge(other, army);
    expect(game.force(army)).toMatchObject({ rations: 21, spent: 0, order: move('evansville') });
  });

  it('a voyage is given up if the transports will not hold those who join it', () => {
    const game = new Example();
    const [army, other] = [game.add(UNION, 'cairo', 6000), game.add(UNION, 'cairo', 3000)];
    expect(game.go(army, 'river:paducah').merge(other, army).force(army).order).toBeNull();
  });

  it('demoralised brigades stay so, however they are fed into a fresh force', () => {
    const game = new Example();
    const [fresh, routed] = [
      game.add(UNION, 'cairo', 6000),
      game.add(UNION, 'cairo', 9000, { troops: { demoralised: true } }),
    ];
    expect(game.merge(game.detach(routed, 1), fresh).force(fresh).demoralised).toBe(false);
    expect(game.merge(game.detach(routed, 1), fresh).merge(routed, fresh).force(fresh).demoralised).toBe(
      true,
    );
    expect(game.force(game.detach(fresh, 2)).demoralised).toBe(false);
  });

  it('nobody gets out of a siege by being detached, posted or relieved', () => {
    const { game, grey } = siege();
    const [general, outside] = [game.force(grey).generals[0].id, game.add(REBEL, 'memphis', 3000)];
    expect(game.force(game.detach(grey, 1))).toMatchObject({ besieged: true, hungry: 1 });
    expect(game.refusal({ type: 'post', force: grey, general, to: outside })).toBe('besieged');
    expect(game.refusal({ type: 'relieve', force: grey, general, relieved: true })).toBe('besieged');
  });
});

describe('experience and drill', () => {
  it('one battle makes them seasoned, and four veteran', () => {
    expect([0, 1, 3, 4].map((battles) => experienceOf({ battles }))).toEqual([-1, 0, 0, 1]);
    const { game, blue } = advance(9000, 6000, { general: { battles: 3 } });
    expect(game.play(LEVEL, LEVEL, LEVEL).force(blue)).toMatchObject({
      generals: [{ battles: 4 }],
      brigades: Array(3).fill({ battles: 2 }),
    });
  });

  it('recruits drill two weeks a turn, and set out on the day that they finish', () => {
    const game = front();
    const force = game.add(UNION, 'nashville', 3000, { troops: { drill: 3 } });
    expect(game.go(force, 'murfreesboro').play().force(force)).toMatchObject({
      spent: 0,
      brigades: [{ drill: 1 }],
    });
    expect(game.play().told('moved')).toMatchObject([{ day: 13 }]);
    expect(game.told('drilled')).toHaveLength(1);
  });

  it('those who have finished and marched are not undrilled in that turn’s battle', () => {
    const { game } = advance(9000, 6000, { troops: { drill: 1 } });
    expect(game.play(WINS).told('battle')[0].battle.parties.union.first.terms).toEqual([]);
  });
});

describe('generals', () => {
  it.each([
    [3, 2, -1, 'cautious'],
    [4, 3, 0, 'prudent'],
    [5, 4, 0, 'prudent'],
    [6, 5, 1, 'bold'],
  ])('rolls of %i and %i give experience %i and a %s man', (first, second, experience, temperament) => {
    const general = withDice([first, second], (dice) => rollGeneral(dice, 1, 1, 'Quill'));
    expect([experienceOf(general), general.temperament]).toEqual([experience, temperament]);
  });

  it('his owner learns his temperament from three choices, or from one with headquarters', () => {
    const { game, blue } = advance(3000, 9000);
    const known = () => game.go(blue, 'murfreesboro').play().view(UNION).forces[0].generals[0].temperament;
    expect([known(), known(), known()]).toEqual([null, null, 'prudent']);
    const watched = advance(3000, 9000);
    watched.game.tell({ type: 'headquarters', department: UNION, at: watched.blue }).play();
    expect(watched.game.told('temperament')).toMatchObject([{ temperament: 'prudent' }]);
  });

  it('the senior commands; a junior put over him starts a quarrel, which lasts while they are together', () => {
    const game = new Example();
    const [first, army] = [game.add(UNION, 'cairo', 3000), game.add(UNION, 'cairo', 3000)];
    const [junior, senior] = game
      .merge(first, army)
      .force(army)
      .generals.map(({ id }) => id);
    const command = () => [commanderOf(game.force(army))?.id, hasQuarrel(game.force(army))];
    expect(command()).toEqual([senior, false]);
    game.tell({ type: 'appoint', force: army, general: junior });
    game.merge(game.detach(army, 1, senior), army).play();
    expect(command()).toEqual([junior, true]);
    const apart = game.detach(army, 1, senior);
    game.play().merge(apart, army);
    expect(hasQuarrel(game.force(army))).toBe(false);
  });

  it('a victory worth 5 points makes its general the most senior', () => {
    expect(advance(18_000, 12_000).game.play(WINS).told('promoted')).toEqual([]);
    const { game, blue } = advance(45_000, 36_000);
    const senior = game.add(UNION, 'cairo', 3000, { general: { rank: -1 } });
    expect(game.play(WINS).scored()).toEqual(['union victories 12']);
    expect(game.force(blue).generals[0].rank).toBeLessThan(game.force(senior).generals[0].rank);
  });

  it('relieving a second within three turns demoralises his force', () => {
    const game = new Example();
    const force = game.add(UNION, 'cairo', 3000);
    const relieve = () =>
      game
        .tell({ type: 'relieve', force, general: game.force(force).generals[0].id, relieved: true })
        .play(GENERAL)
        .told('replaced')[0].demoralised;
    expect(relieve()).toBe(false);
    game.play().play();
    expect(relieve()).toBe(false);
    game.play().go(force, 'carbondale');
    expect([relieve(), game.force(force).demoralised]).toEqual([true, true]);
  });
});
