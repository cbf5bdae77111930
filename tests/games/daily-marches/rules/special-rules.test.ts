// Each special rule, in the campaign that has it where the map makes that simple.
import { describe, expect, it } from 'vitest';
import { type Example, example, shipped } from './support/example';
import {
  advance,
  attack,
  burn,
  deploy,
  dig,
  halt,
  lay,
  lead,
  march,
  move,
  pass,
  rest,
  retreat,
  special,
  transfer,
} from './support/orders';
import { CAVALRY, confederate, crossed, leader, river, road, union, type Sketch } from './support/sketch';

const winnerOf = (game: Example) =>
  game.told('initiative').map(({ side, dice }) => `${side} ${dice ? 'rolled' : 'given'}`)[0];
const placesOf = (game: Example, rule: string) =>
  game.offered.flatMap((each) =>
    each.type === 'special' && each.rule === rule ? [game.number(each.hex ?? -1)] : [],
  );

describe('at Monocacy', () => {
  const monocacy = (...dice: number[]) => shipped('monocacy-1864', ...dice);

  it('whoever loses the first initiative has the second, and the third is rolled', () => {
    const game = monocacy(6, 1).play(dig('tyler'));
    expect(winnerOf(game)).toBe('confederate given');
    expect(winnerOf(game.play(dig('gordon'), 1, 6))).toBe('confederate rolled');
    expect(winnerOf(monocacy(1, 6).play(dig('gordon')))).toBe('union given');
  });

  it('the game ends when the Confederate passes, but not when the Union does', () => {
    expect(monocacy(1, 6).refusal(rest)).toBe('not-offered');
    expect(monocacy(1, 6).play(pass).state.step).toBe('over');
    expect(monocacy(6, 1).play(pass).asked).toBe('confederate initiative');
  });

  it('the game ends when the Confederate cannot act', () => {
    const game = monocacy();
    for (const unit of ['echols', 'ramseur', 'rodes', 'mccausland'])
      game.set(unit, { fatigue: 4, disorganised: true });
    expect(game.set('gordon', { fatigue: 3, disorganised: true }).play(dig('gordon')).state.step).toBe(
      'over',
    );
  });

  it('an organised unit marches at fatigue 4, alone, in disorder and without attacking', () => {
    const spent = () => monocacy().set('gordon', { hex: '4317', fatigue: 4 });
    expect(spent().refusal(lead('early', 'gordon'))).toBe('out-of-command');
    expect(spent().play(march('gordon'), 6, 5).unit('gordon').manpower).toBe(6);
    const game = spent().play(march('gordon'), 6, 4);
    expect(game.unit('gordon')).toMatchObject({ fatigue: 4, disorganised: true, manpower: 7 });
    expect(game.refusal(attack('gordon', '4417'))).toBe('cannot-attack');
    expect(game.play(halt).refusal(march('gordon'))).toBe('too-tired');
  });

  it('Staunton first marches on a 2 or less, and a failure costs only the initiative', () => {
    const call = special('slow-start', 'staunton');
    const game = monocacy(6, 1);
    expect([game.refusal(march('staunton')), game.refusal(dig('staunton'))]).toEqual(['held', 'held']);
    expect([game.play(call, 3).asked, game.unit('staunton').fatigue]).toEqual(['confederate initiative', 0]);
    expect(game.play(call, 2, 5).points).toBe(5);
    game.play(halt);
    expect([game.refusal(march('staunton')), game.refusal(call)]).toEqual([null, 'not-offered']);
  });

  it('Staunton marches on a 4 or less within Wallace’s radius', () => {
    const near = () => monocacy(6, 1).set('11th-maryland', { hex: '4717' });
    expect(near().play(special('slow-start', 'staunton'), 4, 1).state.step).toBe('march');
    expect(near().play(special('slow-start', 'staunton'), 5).state.step).toBe('initiative');
  });
});

describe('on the road to Staunton', () => {
  const begun = () => shipped('staunton-1864').play(deploy('3217 3217 3217 3217 3217'));

  function opened() {
    const game = begun().play(march('tibbits'), 1, 1).play(halt).play(march('wynkoop'), 1, 1).play(halt);
    return game.play(lead('hunter', 'moor'), 1).play(halt).play(lead('hunter', 'thoburn'), 1).play(halt);
  }

  it('the Union has four initiatives, for Tibbits, Wynkoop and Hunter twice', () => {
    const game = begun();
    const orders = [march('tibbits'), march('wynkoop'), lead('hunter', 'moor'), pass, rest, march('moor')];
    for (const [due, dice] of [
      [0, [1, 1]],
      [1, [1, 1]],
      [2, [1]],
      [2, [1]],
    ] as const) {
      expect(winnerOf(game)).toBe('union given');
      expect(orders.map((order) => game.refusal(order))).toEqual(
        orders.map((_, index) => (index === due ? null : 'opening-order')),
      );
      game.play(orders[due], ...dice).play(halt);
    }
    expect(winnerOf(game)).toBe('confederate rolled');
  });

  it('nobody fords the North River', () => {
    const game = opened().set('tibbits', { hex: '3921' }).play(march('tibbits'), 6, 6);
    expect(game.refusal(move('tibbits', '4020'))).toBe('impassable');
  });

  it('Moor or Thoburn bridges one ford, once, with no extended march', () => {
    const bridge = (unit: string) => special('quick-bridge', unit, '3921');
    const game = opened();
    for (const unit of ['moor', 'thoburn', 'tibbits']) game.set(unit, { hex: '4020', fatigue: 2 });
    expect(game.refusal(bridge('tibbits'))).toBe('not-offered');
    expect(game.refusal(lead('hunter', '', { works: [bridge('moor'), bridge('thoburn')] }))).toBe(
      'not-offered',
    );

    game.play(lead('hunter', 'thoburn', { works: [bridge('moor')] }), 1, 1);
    expect([game.bridges, game.unit('moor').fatigue]).toEqual([['pontoon 4020-3921'], 3]);
    expect(game.play(move('thoburn', '3921')).told('captured')).toHaveLength(1);
    expect(game.play(burn('tibbits', '3921')).refusal(bridge('moor'))).toBe('not-offered');
  });
});

describe('at Fort Stevens', () => {
  const bring = (unit: string, hex = '1534') => special('reinforcements', unit, hex);

  it('reinforcements land in order, each for an initiative, at fatigue 1', () => {
    const game = shipped('fort-stevens-1864', 6, 1);
    expect(placesOf(game, 'reinforcements')).toEqual(['1334', '1433', '1534', '1633', '1734']);
    expect([game.refusal(bring('getty')), game.refusal(bring('briggs', '1533'))]).toEqual([
      'not-offered',
      'not-offered',
    ]);
    expect(game.play(bring('briggs')).state.step).toBe('initiative');
    expect(game.unit('briggs')).toMatchObject({ hex: '1534', fatigue: 1 });
    expect(game.play(bring('getty')).refusal(lead('wright', 'getty'))).toBeNull();
    expect(game.play(bring('beal')).refusal(bring('russell'))).toBe('not-offered');
    expect(game.night().set('gordon', { hex: '1534' }).refusal(bring('russell'))).toBe('not-offered');
    expect(game.refusal(bring('russell', '1734'))).toBeNull();
  });

  const garrison = (hex: string, more: Sketch['units'] = []) =>
    example({
      units: [union('clerks', 3, hex), ...more],
      forts: { side: 'union', hexes: '4418', strength: 1, guns: 4 },
      roads: [road('4410-4425')],
      rules: [{ rule: 'garrison', units: ['clerks'], hexes: '4018-5525' }],
    }).play(march('clerks'), 6);

  it('the garrison neither marches nor attacks beyond the defences', () => {
    expect(garrison('4419').refusal(move('clerks', '4418 4417'))).toBe('confined');
    const game = garrison('4418', [confederate('outside', 1, '4417'), confederate('inside', 1, '4419')]);
    expect([game.refusal(attack('clerks', '4417')), game.refusal(attack('clerks', '4419'))]).toEqual([
      'no-target',
      null,
    ]);
  });

  it('a garrison that is driven out goes straight back, entering no zone but the fort’s', () => {
    expect(garrison('4415').refusal(move('clerks', '4414'))).toBe('confined');
    expect(
      garrison('4415', [confederate('enemy', 1, '4419')]).refusal(move('clerks', '4416-4418')),
    ).toBeNull();
    expect(garrison('4415', [confederate('enemy', 1, '4517')]).refusal(move('clerks', '4416'))).toBe(
      'confined',
    );
  });

  const raid = (hex: string, more: Partial<Sketch> = {}) =>
    example({
      roads: [road('4410-4420')],
      towns: '4420 4421',
      rules: [
        {
          ...{ rule: 'communications', side: 'confederate', home: '4010-5510', cutOff: -6 },
          city: { name: 'Washington', hexes: '4420 4421', held: 30, entered: 15 },
        },
      ],
      ...more,
      units: [confederate('gordon', 6, hex), confederate('horse', 1, '5020', CAVALRY), ...(more.units ?? [])],
    });

  it('raiding infantry loses 6 without a road home that is clear of enemies, forts and zones', () => {
    const scores = [
      raid('4415'),
      raid('4515'),
      raid('4510'),
      raid('4415', { units: [union('enemy', 1, '4416')] }),
      raid('4415', {
        units: [
          union('enemy', 1, '4513'),
          confederate('friend', 1, '4412', CAVALRY),
          confederate('other', 1, '4413', CAVALRY),
        ],
      }),
      raid('4415', { units: [union('enemy', 1, '4513')], woods: '4412 4413' }),
      raid('4415', { forts: { side: 'union', hexes: '4412', strength: 1, guns: 4 } }),
    ].map(({ score }) => score);
    expect(scores).toEqual([0, -6, -6, 0, -6, 0, -6]);
  });

  it('the city pays 30 a hex with a road home, or else 15 for having stopped in it', () => {
    expect(
      raid('4420', { units: [confederate('rodes', 6, '4421'), confederate('echols', 6, '4421')] }).score,
    ).toBe(60);
    expect(raid('4420', { units: [union('enemy', 1, '4412')] }).score).toBe(15 - 6);
    const game = raid('4419');
    expect(game.play(march('gordon'), 6).play(move('gordon', '4420 4419')).score).toBe(0);
    expect(game.play(march('gordon'), 6).play(move('gordon', '4420')).score).toBe(30);
    expect(game.play(march('gordon'), 6, 1).play(move('gordon', '4419')).score).toBe(15);
  });
});

describe('across the Rappahannock', () => {
  const begun = () => shipped('rappahannock-1862');
  const run = special('run-of-initiatives');
  const row = (hex: string) => special('boats', 'howard', hex);
  const idle = (game: Example, unit: string) => game.play(march(unit), 1).play(halt);

  it('the Union has the first initiative, and once on the first day may take three in a row', () => {
    const game = begun();
    expect(winnerOf(game)).toBe('union given');
    game.play(run);
    const winners = ['burns', 'sykes', 'meade'].map((unit) => winnerOf(idle(game, unit)));
    expect(winners).toEqual(['union given', 'union given', 'confederate rolled']);
    expect(game.give('union').refusal(run)).toBe('not-offered');
    expect(begun().night(6, 1).refusal(run)).toBe('not-offered');
  });

  it('the run is not for an initiative that the Confederate won and passed', () => {
    expect(idle(begun(), 'burns').play(pass).refusal(run)).toBe('not-offered');
  });

  it('Howard is rowed over while fresh on the first day, beside a friend and within 6 hexes', () => {
    const places = placesOf(begun(), 'boats');
    expect(places).toEqual(expect.arrayContaining(['4113', '4214', '4315']));
    expect(['4114', '4115', '4212'].filter((hex) => places.includes(hex))).toEqual([]);
    expect(begun().set('howard', { hex: '4910' }).refusal(row('4113'))).toBe('not-offered');
    expect(idle(begun(), 'howard').refusal(row('4214'))).toBe('not-offered');
    expect(begun().night().refusal(row('4214'))).toBe('not-offered');
  });

  it('Howard is not his own friend, and leaves his leader behind', () => {
    const bank = (...more: Sketch['units']) =>
      example({
        rivers: [river()],
        units: [union('howard', 10, '4417'), ...more],
        leaders: [leader('couch', 'union', 'howard')],
        rules: [{ rule: 'boats', unit: 'howard', turn: 1, bank: '4018-5525', within: 6 }],
      });
    expect(bank().refusal(row('4418'))).toBe('not-offered');
    expect(
      bank(union('french', 10, '4417'))
        .play(row('4418'))
        .riding('couch'),
    ).toBe('french');
  });

  it('Howard’s attack is prepared and a surprise, and the second bridge follows when the town is clear', () => {
    const game = begun().play(row('4214'));
    expect(game.unit('howard')).toMatchObject({ hex: '4214', fatigue: 1 });
    expect(game.refusal(move('howard', '4215'))).toBe('stopped-by-zone');
    game.play(attack('howard', '4114'), 1, 3);
    expect(game.terms()).toMatchObject({ kind: 1, surprise: 1, fog: -1, 'gun-line': 1 });
    expect(game.bridges).toEqual(['pontoon 4314-4315']);
    game.play(() => game.offered.find(({ type }) => type === 'retreat')!).play(advance('howard'));
    expect(game.bridges).toEqual(['pontoon 4314-4315', 'pontoon 4213-4114']);
  });

  it('two more pontoons are laid on the first night, by infantry at fatigue 2 or less', () => {
    const game = begun()
      .set('barksdale', { hex: '4015' })
      .set('hancock', { fatigue: 3 })
      .set('getty', { fatigue: 2 });
    expect(idle(game, 'burns').refusal(lay('hancock', '4113'))).toBe('not-offered');
    game.play(lay('howard', '4214')).play(lay('getty', '4113')).play(lay('newton', '4214')).night();
    expect(game.bridges).toEqual(
      ['4314-4315', '4213-4114', '4213-4214', '4213-4113'].map((ends) => `pontoon ${ends}`),
    );
  });

  it('only cavalry fords a high river, for 1 more', () => {
    const game = example({
      ...crossed('ford'),
      roads: [road('4417-4420')],
      units: [union('foot', 5, '4417'), union('horse', 2, '4417', CAVALRY)],
      rules: [{ rule: 'high-rivers', cavalryFords: true }],
    });
    expect(game.play(march('foot'), 6).refusal(move('foot', '4418'))).toBe('impassable');
    game.play(halt).play(march('horse'), 1, 2);
    expect(['4418 4419', '4418-4420'].map((path) => game.refusal(move('horse', path)))).toEqual([
      null,
      'too-far',
    ]);
  });

  describe('the guns on Stafford Heights', () => {
    const gunsOf = (game: Example) => game.set('howard', { hex: '4214' }).terms('howard', '4114')['gun-line'];

    it('give the Union 1 in attack or defence, in the hexes that they command', () => {
      const game = begun();
      expect(gunsOf(game)).toBe(1);
      expect(game.terms('barksdale', '4214')['gun-line']).toBe(-1);
      expect(game.set('howard', { hex: '4115' }).terms('barksdale', '4115')['gun-line']).toBeUndefined();
    });

    it('stay where they are on the first day, with Hunt', () => {
      expect(
        [march('right-artillery'), transfer('hunt', 'hancock')].map((order) => begun().refusal(order)),
      ).toEqual(['held', 'held']);
    });

    it('cost 3 for each that moves, and give nothing after, even if it comes back', () => {
      const game = begun().night();
      const before = game.score;
      expect([idle(game, 'right-artillery').score - before, gunsOf(game)]).toEqual([0, 1]);
      game.play(march('right-artillery'), 1).play(move('right-artillery', '4212'));
      game.play(march('right-artillery'), 1, 1).play(move('right-artillery', '4213'));
      expect([game.score - before, gunsOf(game)]).toEqual([3, undefined]);
    });

    it('give nothing once Hunt has ridden off, which costs no points', () => {
      const game = begun().night().play(transfer('hunt', 'hancock'));
      expect([game.score - begun().score, gunsOf(game)]).toEqual([0, undefined]);
    });

    it('cost nothing for being driven off', () => {
      const game = example({
        units: [
          union('guns', 2, '4418', { arm: 'artillery' }),
          union('foot', 1, '5010'),
          confederate('hood', 2, '4417'),
        ],
        rules: [{ rule: 'gun-line', name: 'the heights', units: ['guns'], hexes: '4417', until: 2, vp: 3 }],
      });
      game
        .play(march('hood'), 1)
        .play(attack('hood', '4418'), 3, 1)
        .play(retreat('4419 4420'))
        .play(advance(''));
      expect([game.score, game.play(dig('foot')).score]).toEqual([0, 0]);
    });
  });
});

it('in the Lincoln-Stanton plan the VI Corps and Ransom neither act nor recover on the first day', () => {
  const game = shipped('lincoln-plan-1862');
  const held = ['brooks', 'howe', 'newton', 'ransom'];
  const states = () => held.map((unit) => `${game.refusal(march(unit))} ${game.unit(unit).fatigue}`);
  expect(states()).toEqual(held.map(() => 'held 1'));
  game.night();
  expect(states()).toEqual(held.map(() => 'null 1'));
  game.night();
  expect(states()).toEqual(held.map(() => 'null 0'));
});

describe('when the pontoons arrive', () => {
  const first = special('opening-bridge', undefined, '4214');

  it('the first may be laid before the game begins, and the second on the second night', () => {
    const game = shipped('pontoons-1862').play(first);
    expect([game.bridges, game.asked]).toEqual([['pontoon 4213-4214'], 'union initiative']);
    game.set('meade', { hex: '4314' });
    expect(game.refusal(lay('meade', '4315'))).toBe('not-offered');
    expect(game.night().play(lay('meade', '4315')).night().bridges).toHaveLength(2);
    expect(game.refusal(lay('meade', '4214'))).toBe('not-offered');
  });

  it('the first, if it is kept back, waits for night', () => {
    const game = shipped('pontoons-1862').play(march('burns'), 1).play(halt).give('union');
    expect(game.refusal(first)).toBe('not-offered');
    expect(game.play(lay('howard', '4214')).night().bridges).toEqual(['pontoon 4213-4214']);
  });
});

it.each([
  [1864, [1, 1], 'heat heat heat'],
  [1864, [2, 3], ''],
  [1864, [3, 3], 'union-slowed'],
  [1864, [3, 4], 'heat'],
  [1864, [4, 5], 'heat heat'],
  [1864, [4, 6], 'confederate-slowed'],
  [1864, [6, 6], 'rain'],
  [1862, [3, 3], ''],
  [1862, [3, 4], 'rain'],
  [1862, [3, 6], 'rain'],
  [1862, [4, 1], 'rain fog'],
  [1862, [4, 2], 'rain rain'],
  [1862, [4, 4], 'rain rain'],
  [1862, [4, 5], ''],
  [1862, [5, 5], 'fog'],
  [1862, [5, 6], 'fog'],
  [1862, [6, 1], 'rain rain rain'],
])('the weather of %d on %j is “%s”, day by day', (table, dice, days) => {
  const game = example(
    { units: [union('foot', 5, '4410')], turns: 4, rules: [{ rule: 'weather-rolls', table }] },
    ...dice,
  );
  expect(game.state.weather.map(String).join(' ').trim()).toBe(days);
});
