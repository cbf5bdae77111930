import { describe, expect, it } from 'vitest';
import { leadable } from '../../../../src/games/daily-marches/rules/command';
import { type Example, example } from './support/example';
import {
  assault,
  attack,
  dig,
  force,
  grandAssault,
  halt,
  lead,
  march,
  move,
  transfer,
} from './support/orders';
import { CAVALRY, confederate, leader, river, union, type Sketch } from './support/sketch';

const ledBy = (game: Example, id: string) => game.names(leadable(game.scenario, game.state, game.leader(id)));

describe('a leader', () => {
  const command = (units: Sketch['units'], more: Partial<Sketch> = {}) =>
    example({
      units: [union('own', 5, '4415'), ...units],
      leaders: [leader('wallace', 'union', 'own')],
      ...more,
    });

  it('leads those within 3 hexes who can act, but a district leader no cavalry', () => {
    const game = command([
      union('near', 5, '4418'),
      union('far', 5, '4419'),
      union('spent', 5, '4415', { fatigue: 4 }),
      union('horse', 2, '4415', CAVALRY),
    ]);
    expect(ledBy(game, 'wallace')).toBe('own near');
    const verdicts = ['own far', 'own horse', 'own own', '', 'spent'].map((units) =>
      game.refusal(lead('wallace', units)),
    );
    expect(verdicts).toEqual([
      'out-of-command',
      'out-of-command',
      'out-of-command',
      'out-of-command',
      'too-tired',
    ]);
  });

  it('traces his radius over rivers, but through no enemy, nor any zone without a friend in it', () => {
    const near = union('near', 5, '4418');
    const enemy = confederate('enemy', 1, '4516');
    expect(ledBy(command([near], { rivers: [river()] }), 'wallace')).toBe('own near');
    expect(ledBy(command([near, confederate('enemy', 1, '4416')]), 'wallace')).toBe('own');
    expect(ledBy(command([near, enemy]), 'wallace')).toBe('own');
    expect(ledBy(command([near, enemy, union('horse', 1, '4416', CAVALRY)]), 'wallace')).toBe('own near');
  });

  it('gives his units one roll at +1, and they march one by one', () => {
    const game = command([union('second', 5, '4416'), union('third', 5, '4416')]).play(
      lead('wallace', 'own second third'),
      2,
    );
    expect(game.state.march?.marchers.map(({ points }) => points)).toEqual([3, 3, 3]);
    expect(game.play(move('second', '4417')).refusal(move('second', '4418'))).toBe('not-marching');
    game.play(force('own'), 3, 1).play(force('third'), 3, 1);
    expect(game.refusal(move('own', '4414'))).toBe('not-marching');
    expect(game.play(halt).state.step).toBe('initiative');
    expect(['own', 'second', 'third'].map((id) => game.unit(id).fatigue)).toEqual([1, 1, 1]);
  });

  it('may have some dig while the rest march, or all dig with no roll', () => {
    const game = command([union('second', 5, '4416')]);
    expect(game.refusal(lead('wallace', 'own', { works: [dig('own')] }))).toBe('out-of-command');
    game.play(lead('wallace', 'own', { works: [dig('second')] }), 3);
    expect(game.unit('second')).toMatchObject({ works: 'abatis', fatigue: 1 });
    expect(game.refusal(move('second', '4417'))).toBe('not-marching');
    game.play(halt).play(lead('wallace', '', { works: [dig('own'), dig('second')] }));
    expect([game.unit('own').works, game.state.step]).toEqual(['abatis', 'initiative']);
  });

  it('may move to a unit that he activates', () => {
    const game = command([union('second', 5, '4417')]);
    expect(game.refusal(lead('wallace', 'own', { joins: 'second' }))).toBe('out-of-command');
    expect(game.play(lead('wallace', 'second', { joins: 'second' }), 3).riding('wallace')).toBe('second');
  });

  it('may ride 10 hexes once each dawn, until his side’s first action', () => {
    const begun = () =>
      command([union('near', 5, '4425'), union('far', 5, '5515'), union('horse', 2, '4416', CAVALRY)]);
    const game = begun();
    expect(['far', 'horse', 'own'].map((unit) => game.refusal(transfer('wallace', unit)))).toEqual(
      Array(3).fill('not-offered'),
    );
    game.play(transfer('wallace', 'near'));
    expect([game.riding('wallace'), game.asked]).toEqual(['near', 'union initiative']);
    expect(game.refusal(transfer('wallace', 'own'))).toBe('not-offered');
    expect(game.night().refusal(transfer('wallace', 'own'))).toBeNull();

    expect(begun().play(dig('bystander')).refusal(transfer('wallace', 'near'))).toBeNull();
    expect(begun().play(dig('far')).refusal(transfer('wallace', 'near'))).toBe('not-offered');
  });

  it('joins the nearest of his units if his own dies', () => {
    const game = command([
      union('horse', 2, '4415', CAVALRY),
      union('far', 5, '4425'),
      union('near', 5, '4420'),
    ]);
    game.set('own', { manpower: 1 }).play(march('own'), 1).play(force('own'), 1, 6);
    expect(game.riding('wallace')).toBe('near');
  });
});

const corps = (id: string, unit: string, more: object = {}) =>
  leader(id, 'union', unit, { kind: 'corps', ...more });

it('a corps leader leads his own corps, and artillery that is in none', () => {
  const game = example({
    units: [
      union('own', 5, '4415', { corps: 'couch' }),
      union('other', 5, '4415'),
      union('guns', 2, '4415', { arm: 'artillery' }),
      union('horse', 2, '4415', { ...CAVALRY, corps: 'pleasonton' }),
    ],
    leaders: [corps('couch', 'own'), corps('pleasonton', 'horse')],
  });
  expect([ledBy(game, 'couch'), ledBy(game, 'pleasonton')]).toEqual(['own guns', 'horse']);
  expect(game.play(lead('pleasonton', 'horse'), 2, 3).points).toBe(6);
});

describe('Burnside’s army', () => {
  const army = (units: Sketch['units'] = [], pace = 1) =>
    example({
      units: [
        union('hancock', 12, '4417', { corps: 'couch', guns: 3 }),
        union('french', 10, '4416', { corps: 'couch' }),
        union('getty', 5, '4414', { corps: 'willcox' }),
        union('burns', 8, '4411', { corps: 'willcox' }),
        ...units,
      ],
      leaders: [
        leader('burnside', 'union', 'hancock', { kind: 'army', command: 4 }),
        leader('hunt', 'union', 'hancock', { kind: 'artillery' }),
        leader('sumner', 'union', 'hancock', { kind: 'grand-division', command: 3, pace }),
        corps('couch', 'hancock', { grandDivision: 'sumner' }),
        corps('willcox', 'getty', { grandDivision: 'sumner' }),
      ],
    });
  const enemy = (hex: string) => confederate('enemy', 12, hex);

  it('has a grand division led through the radii of both its corps leaders', () => {
    expect(ledBy(army(), 'sumner')).toBe('hancock french getty burns');
    expect(ledBy(army().set('getty', { hex: '4413' }), 'sumner')).toBe('');
    expect([1, 2].map((pace) => army([], pace).play(lead('sumner', 'burns'), 3).points)).toEqual([4, 5]);
  });

  it('gives the army and artillery leaders nobody to lead, and a grand division no assault', () => {
    const game = army([enemy('4418')]);
    expect([ledBy(game, 'burnside'), ledBy(game, 'hunt')]).toEqual(['', '']);
    expect(game.refusal(assault('sumner', 'hancock', '4418'))).toBe('no-target');
  });

  it('keeps a grand division from attacking or entering a zone, unless there is no other way out', () => {
    const game = army([enemy('4418')]).play(lead('sumner', 'hancock french'), 6);
    expect(game.refusal(attack('hancock', '4418'))).toBe('cannot-attack');
    expect(game.refusal(move('french', '4417'))).toBe('keeps-out-of-zones');
    expect(game.refusal(move('hancock', '4416'))).toBeNull();

    const ringed = army([enemy('4318'), confederate('second', 1, '4517')]).set('getty', { hex: '4416' });
    expect(ringed.play(lead('sumner', 'hancock'), 6).refusal(move('hancock', '4416'))).toBeNull();
  });

  it('has the higher leaders move with a corps leader, and Hunt only to a unit with guns', () => {
    const game = army().play(lead('couch', 'french', { joins: 'french' }), 3);
    expect(['couch', 'sumner', 'burnside', 'hunt'].map(game.riding)).toEqual([
      'french',
      'french',
      'french',
      'hancock',
    ]);
    expect(
      army()
        .play(lead('sumner', 'french', { joins: 'french' }), 3)
        .riding('couch'),
    ).toBe('hancock');
    expect(army().refusal(transfer('hunt', 'french'))).toBe('not-offered');
  });

  const assaulting = () =>
    army([enemy('4418')])
      .set('french', { hex: '4518' })
      .set('getty', { hex: '4318' });

  it.each([
    [[1, 3], 'french getty'],
    [[2, 3], 'french'],
    [[1, 4], ''],
    [[3], ''],
  ])('on %j has a grand assault joined by “%s”', (dice, joined) => {
    const game = assaulting().play(assault('couch', 'hancock', '4418'), 1);
    game.play(grandAssault('4518 4318'), ...dice, 3, 3);
    expect(game.names(game.told('grand-assault')[0].joined)).toBe(joined);
  });

  it.each(['sumner', 'burnside'])('has no grand assault with %s out of the radius', (absent) => {
    const game = assaulting()
      .play(transfer(absent, 'burns'))
      .play(assault('couch', 'hancock', '4418'), 1, 3, 3);
    expect(game.told('combat')).toHaveLength(1);
  });

  it('has Hunt give his hex 1 in attack or defence, if the defender is in the open', () => {
    const game = assaulting();
    expect(game.terms('hancock')['artillery-leader']).toBe(1);
    expect(game.terms('french')['artillery-leader']).toBeUndefined();
    expect(game.terms('enemy', '4417')['artillery-leader']).toBe(-1);
    const wooded = example({
      units: [union('hancock', 12, '4417', { guns: 3 }), enemy('4418')],
      leaders: [leader('hunt', 'union', 'hancock', { kind: 'artillery' })],
      woods: '4418',
    });
    expect(wooded.terms('hancock')).toEqual({});
  });
});

describe('an assault', () => {
  const facing = (command = 5, more: Partial<Sketch> = {}) =>
    example({
      units: [
        confederate('gordon', 7, '4417'),
        confederate('guns', 2, '4417', { arm: 'artillery' }),
        confederate('rodes', 6, '4518'),
        confederate('ramseur', 5, '4318'),
        confederate('spent', 5, '4318', { fatigue: 4 }),
        union('ricketts', 20, '4418'),
      ],
      leaders: [leader('early', 'confederate', 'gordon', { command })],
      ...more,
    });

  it('is by units in the leader’s hex, on an enemy in their zone', () => {
    const game = facing();
    const verdicts = ['gordon rodes', 'gordon gordon', ''].map((units) =>
      game.refusal(assault('early', units, '4418')),
    );
    expect(verdicts).toEqual(Array(3).fill('out-of-command'));
    expect(game.refusal(assault('early', 'gordon', '4416'))).toBe('no-target');
    expect(facing(5, { rivers: [river()] }).refusal(assault('early', 'gordon', '4418'))).toBe('no-target');
  });

  it('fails on a 6 whatever the command, and has no extended march', () => {
    const game = facing(9)
      .set('gordon', { fatigue: 3 })
      .play(assault('early', 'gordon', '4418'), 6);
    expect([game.state.step, game.unit('gordon').fatigue]).toEqual(['initiative', 4]);
  });

  it('is the only way in which artillery attacks, and is at +1', () => {
    expect(facing().play(march('guns'), 6).refusal(attack('guns', '4418'))).toBe('cannot-attack');
    const game = facing()
      .play(assault('early', 'gordon guns', '4418'), 1)
      .play(grandAssault(''), 3, 3);
    expect(game.told('combat')[0].attack.attackers).toEqual(game.ids('gordon guns'));
    expect(game.terms().kind).toBe(1);
  });

  it.each([
    [3, 'gordon ramseur rodes'],
    [4, 'gordon ramseur'],
    [5, 'gordon'],
  ])('made grand on a %d goes in with “%s”, in the order named', (die, attackers) => {
    const game = facing().play(assault('early', 'gordon', '4418'), 1);
    expect(['4417', '4318 4318', '4419'].map((hexes) => game.refusal(grandAssault(hexes)))).toEqual(
      Array(3).fill('not-offered'),
    );
    game.play(grandAssault('4318 4518'), die, 1, 6);
    expect(game.names(game.told('combat')[0].attack.attackers)).toBe(attackers);
    // Those who join gain 1 fatigue, and 3 for the repulse.
    expect(game.unit('rodes').fatigue).toBe(die === 3 ? 4 : 0);
  });
});
