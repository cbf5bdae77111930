// Moving, meeting, sieges and squadrons.
import { describe, expect, it } from 'vitest';
import { arrivalDays, routesFrom, sailingsFrom } from '../../../../src/games/departments/rules/routes';
import type { Stance, Temperament } from '../../../../src/games/departments/rules/state';
import {
  advance,
  areaOf,
  Example,
  front,
  GULF,
  LOSES,
  move,
  NO_1,
  OHIO,
  REBEL,
  routeTo,
  siege,
  UNION,
  WINS,
  work,
} from './support/example';

const outcomesOf = (game: Example) => game.told('contact').map(({ outcome }) => outcome);

describe('moving', () => {
  it.each([
    ['a march of 47 miles over a mountain', 'knoxville', ['cumberland-gap'], [13]],
    ['a march of 32 miles over a river', 'cairo', ['paducah'], [8]],
    ['rail, after a day a brigade to load', 'cairo', ['rail:carbondale', 'rail:centralia'], [4, 6]],
    ['river, loaded again for rail', 'paducah', ['river:cairo', 'rail:carbondale'], [4, 8]],
    ['the sea from an inland base, and from a port', 'cairo', ['sea:mobile', 'sea:savannah'], [28, 42]],
  ])('%s', (_, from, places, days) => {
    const game = new Example();
    expect(arrivalDays(game.scenario, game.force(game.add(UNION, from, 6000)), routeTo(...places))).toEqual(
      days,
    );
  });

  it('pontoons save the two days at a river', () => {
    const game = new Example();
    expect(
      game
        .go(game.add(UNION, 'cairo', 3000, { gear: ['pontoons'] }), 'paducah')
        .play()
        .told('moved'),
    ).toMatchObject([{ day: 6 }]);
  });

  it('the quickest route is offered, and takes the days that were said', () => {
    const game = new Example();
    const force = game.add(UNION, 'cairo', 6000);
    const { days, to } = routesFrom(game.scenario, game.state, game.force(force));
    const goal = areaOf('st-louis');
    expect([days[goal], to(goal)]).toEqual([8, routeTo('river:cape-girardeau', 'river:st-louis')]);
    expect(
      game
        .order(force, { kind: 'move', route: to(goal) })
        .play()
        .told('moved')
        .at(-1),
    ).toMatchObject({ day: 8, area: goal });
  });

  it('days spent are kept if the next area is, and lost if it is changed', () => {
    const game = new Example();
    const force = game.add(UNION, 'carbondale', 3000);
    game.go(force, 'evansville').play();
    expect([game.where(force), game.go(force, 'evansville', 'vincennes').force(force).spent]).toEqual([
      'carbondale',
      14,
    ]);
    expect(game.go(force, 'cairo').force(force).spent).toBe(0);
  });

  it('rail needs friendly, undamaged areas, and a journey ends where it has been broken', () => {
    const game = front();
    const force = game.add(UNION, 'nashville', 3000);
    expect(
      [move('rail:murfreesboro'), move('rail:sparta'), move('memphis')].map((order) =>
        game.refuses(force, order),
      ),
    ).toEqual(['rail-closed', 'no-way', 'no-way']);
    game.go(force, 'rail:bowling-green', 'rail:munfordville').set('damage', 'munfordville', 1).play();
    expect(game.told('halted')).toMatchObject([{ area: areaOf('bowling-green'), reason: 'rail-closed' }]);
  });

  it('a transport carries two brigades, once a turn', () => {
    const game = new Example();
    const [large, first, second] = [9000, 6000, 3000].map((men) => game.add(UNION, 'cairo', men));
    expect(game.refuses(large, move('river:paducah'))).toBe('no-transports');
    expect(game.go(first, 'river:paducah').refuses(second, move('sea:mobile'))).toBe('no-transports');
    expect(game.play().refuses(second, move('sea:mobile'))).toBeNull();
  });

  it('only the Union goes by sea, from a port or a sea base to a port', () => {
    const game = new Example();
    const [grey, inland, blue] = [
      game.add(GULF, 'mobile', 3000),
      game.add(UNION, 'chicago', 3000),
      game.add(UNION, 'cairo', 3000),
    ];
    expect([
      game.refuses(grey, move('sea:savannah')),
      game.refuses(inland, move('sea:savannah')),
      game.refuses(blue, move('sea:memphis')),
    ]).toEqual(Array(3).fill('no-sea'));
    expect(game.go(blue, 'sea:savannah').play().where(blue)).toBe('cairo');
    expect(game.play().where(blue)).toBe('savannah');
  });

  it('a voyage by river ends at enemy troops, even those who come on the same day, and short of enemy ships', () => {
    const game = new Example().hold(REBEL, 'hopkinsville');
    const blue = game.add(UNION, 'paducah', 3000, { stance: 'avoid' });
    game.add(REBEL, 'hopkinsville', 3000, { order: move('henry-donelson'), spent: 5 });
    game.go(blue, 'river:henry-donelson', 'river:nashville').play();
    expect(game.told('contact')).toMatchObject([
      { day: 4, area: areaOf('henry-donelson'), outcome: 'stayed-back' },
    ]);
    game.ships(REBEL, 'henry-donelson', 'wooden-ship');
    expect(game.go(blue, 'river:henry-donelson').play().told('halted')).toMatchObject([
      { reason: 'enemy-squadron' },
    ]);
    expect(game.sighting(UNION, 'henry-donelson')).toMatchObject({ ships: ['wooden-ship'] });
  });
});

describe('contact', () => {
  it.each<[Temperament, number, number]>([
    ['cautious', 6000, 3000],
    ['prudent', 7500, 6000],
    ['bold', 4500, 6000],
  ])('a %s general attacks with %i against %i, and no fewer', (temperament, men, enemy) => {
    const tries = (own: number) =>
      advance(own, enemy, { general: { temperament } }, { stance: 'avoid' }).game.play();
    expect([men, men - 100].flatMap((own) => outcomesOf(tries(own)))).toEqual(['gave-way', 'stayed-back']);
  });

  it.each<[Temperament, number, number]>([
    ['cautious', 6000, 6000],
    ['prudent', 6000, 9000],
    ['bold', 3000, 9000],
  ])('a %s general stands with %i against %i, and no fewer', (temperament, men, enemy) => {
    const tries = (own: number) =>
      advance(enemy, own, { stance: 'attack' }, { general: { temperament } })
        .game.seal(UNION, { delegates: false })
        .play();
    expect([men, men - 100].flatMap((own) => outcomesOf(tries(own)))).toEqual(['battle', 'gave-way']);
  });

  it.each<[Stance, number, Stance, string]>([
    ['attack', 100, 'attack', 'battle'],
    ['attack', 30_000, 'hold', 'battle'],
    ['attack', 100, 'avoid', 'gave-way'],
    ['hold', 30_000, 'avoid', 'stayed-back'],
    ['avoid', 30_000, 'avoid', 'stayed-back'],
  ])('stance %s with %i men against stance %s: %s', (stance, men, defending, outcome) => {
    const { game } = advance(men, 3000, { stance }, { stance: defending });
    expect(outcomesOf(game.seal(UNION, { delegates: false }).play())).toEqual([outcome]);
  });

  it('those who stay back lose their order, and learn the enemy’s size', () => {
    const { game, blue } = advance(3000, 7700);
    expect(game.play().force(blue)).toMatchObject({ area: areaOf('nashville'), order: null });
    expect(game.sighting(UNION, 'murfreesboro')).toMatchObject({ men: 7700, turn: 2 });
  });

  it('arrivals on one day decide together, by the senior’s stance', () => {
    const { game } = advance(4500, 6000, {}, { stance: 'avoid' });
    game.go(game.add(OHIO, 'nashville', 3000, { stance: 'avoid' }), 'murfreesboro').play();
    expect(game.told('contact')).toMatchObject([{ men: { union: 7500 }, outcome: 'gave-way' }]);
  });

  it('of enemies bound for each other, the first to arrive attacks, though he is the smaller', () => {
    const { game, grey } = advance(
      9000,
      3000,
      { stance: 'avoid' },
      { stance: 'attack', order: move('nashville'), spent: 1 },
    );
    expect(game.play().told('contact')[0]).toMatchObject({
      side: 'confederate',
      day: 5,
      area: areaOf('nashville'),
    });
    expect(game.where(grey)).toBe('nashville');
  });

  it('if the larger will not attack, the smaller arrives the next day', () => {
    const { game } = advance(9000, 3000, { stance: 'avoid' }, { order: move('nashville') });
    expect(game.play().told('contact')).toMatchObject([
      { side: 'union', day: 6 },
      { side: 'confederate', day: 7 },
    ]);
  });

  it('if enemies reach an empty area on one day, its controller defends', () => {
    const game = front();
    game.go(game.add(UNION, 'nashville', 3000), 'murfreesboro');
    game.add(REBEL, 'tullahoma', 3000, { order: move('murfreesboro'), spent: 1 });
    expect(game.play().told('contact')).toMatchObject([{ side: 'union', day: 6, outcome: 'stayed-back' }]);
  });

  it('a defender gives way once in a turn, and then must stand', () => {
    const { game, blue, grey } = advance(9000, 3000, {}, { stance: 'avoid' });
    game.go(blue, 'murfreesboro', 'tullahoma').seal(UNION, { delegates: false }).play();
    expect([outcomesOf(game), game.where(grey)]).toEqual([['gave-way', 'battle'], 'tullahoma']);
  });

  it.each([
    ['a garrison', { general: null }],
    ['recruits at drill', { stance: 'avoid', troops: { drill: 3 } }],
  ] as const)('%s must stand', (_, traits) => {
    expect(outcomesOf(advance(9000, 3000, {}, traits).game.play(WINS))).toEqual(['battle']);
  });

  it('those who fight are pinned, and arrivals over three days late join from round two', () => {
    const { game, grey } = advance(9000, 6000, {}, { order: move('sparta') });
    game.add(REBEL, 'tullahoma', 1000, { order: move('murfreesboro'), spent: -2 });
    game.add(REBEL, 'sparta', 2000, { order: move('murfreesboro') });
    game.seal(UNION, { delegates: false }).play();
    expect(game.state.battle!.parties.confederate).toMatchObject({
      first: { men: 7000 },
      later: { men: 9000 },
    });
    expect(game.where(grey)).toBe('murfreesboro');
  });

  it('a force that is turned back defends the area that it left, if an enemy has come there', () => {
    const { game, blue } = advance(6000, 9000);
    game.add(REBEL, 'columbia-tn', 3000, { order: move('nashville'), spent: 2 });
    expect(game.play().told('contact')).toMatchObject([
      { side: 'union', day: 6 },
      { side: 'confederate', day: 6, outcome: 'stayed-back' },
    ]);
    expect([game.where(blue), game.holder('nashville')]).toEqual(['nashville', 'union']);
  });

  it('nobody gives way into an area to which an enemy may be turned back that day', () => {
    const { game, grey } = advance(9000, 3000, {}, { stance: 'avoid' });
    const turned = game.add(UNION, 'tullahoma', 3000, { order: move('stevenson'), spent: 6 });
    game.add(REBEL, 'stevenson', 9000);
    expect(outcomesOf(game.play())).toEqual(['gave-way', 'stayed-back']);
    expect([game.where(turned), game.where(grey)]).toEqual(['tullahoma', 'columbia-tn']);
  });
});

describe('a siege', () => {
  it('begins when a force will not attack a fort, whose defenders count twice, but outnumbers them', () => {
    const against = (men: number) =>
      outcomesOf(
        advance(men, 6000, {}, { stance: 'hold' })
          .game.set('forts', 'murfreesboro', 3000)
          .seal(UNION, { delegates: false })
          .play(),
      );
    expect([6000, 6100, 14_900, 15_000].flatMap(against)).toEqual([
      'stayed-back',
      'invested',
      'invested',
      'battle',
    ]);
  });

  it('starves the garrison, which surrenders on its second hungry turn, and the place falls', () => {
    const { game, grey } = siege();
    expect([game.men(grey), game.holder('murfreesboro'), game.refuses(grey, work('dig'))]).toEqual([
      5700,
      'confederate',
      'besieged',
    ]);
    expect(game.play().told('surrendered')).toMatchObject([{ who: { men: 5400 } }]);
    expect([game.scored(), game.holder('murfreesboro')]).toEqual([['union victories 15'], 'union']);
  });

  it('is drawn out by rations, though a few of the garrison have none', () => {
    const { game } = siege({ rations: 42 });
    game.add(NO_1, 'murfreesboro', 1000, { besieged: true, hungry: 1 });
    expect([2, 3, 4, 5].map(() => game.play().told('capitulated').length)).toEqual([0, 0, 0, 1]);
  });

  it('may be pressed by an assault on the first day, and is raised if that fails', () => {
    const { game, blue, grey } = siege();
    game.tell({ type: 'stance', force: blue, stance: 'attack' }).play(LOSES);
    expect(game.told('decided')).toMatchObject([{ day: 1, attacker: 'union', winner: 'confederate' }]);
    expect([game.where(blue), game.force(grey).besieged]).toEqual(['nashville', false]);
  });

  it('is left only by attacking, and a beaten sortie goes back in', () => {
    const { game, grey } = siege({ rations: 56 });
    expect(game.go(grey, 'tullahoma').play().force(grey)).toMatchObject({ besieged: true, order: null });
    game.tell({ type: 'stance', force: grey, stance: 'attack' }).go(grey, 'tullahoma').play(LOSES);
    expect(game.told('decided')).toMatchObject([{ attacker: 'confederate', winner: 'union' }]);
    expect(game.force(grey)).toMatchObject({ besieged: true, area: areaOf('murfreesboro') });
  });

  it('is raised by a relief, which the besieged join', () => {
    const { game, blue, grey } = siege();
    game.go(game.add(REBEL, 'tullahoma', 6000), 'murfreesboro').play(WINS);
    expect(game.told('contact')).toMatchObject([
      { side: 'confederate', men: { confederate: 11_700 }, outcome: 'battle' },
    ]);
    expect([game.where(blue), game.force(grey)]).toMatchObject(['nashville', { besieged: false, hungry: 0 }]);
  });

  it('goes on if the relief is beaten', () => {
    const { game, grey } = siege({ rations: 56 });
    const relief = game.add(REBEL, 'tullahoma', 6000);
    game.go(relief, 'murfreesboro').play(LOSES);
    expect([game.where(relief), game.force(grey).besieged]).toEqual(['tullahoma', true]);
  });

  it('ends when those who are left to keep it no longer outnumber the garrison', () => {
    const { game, blue, grey } = siege();
    const left = game.detach(blue, 1);
    game.go(blue, 'sparta').play();
    expect([game.where(left), game.force(grey).besieged]).toEqual(['nashville', false]);
  });

  it('lets the besieger’s other forces march past', () => {
    const { game } = siege({ rations: 56 });
    const passing = game.add(UNION, 'nashville', 3000);
    expect(game.go(passing, 'murfreesboro', 'tullahoma').play().where(passing)).toBe('tullahoma');
  });
});

describe('control', () => {
  it('an area goes to the last side to march through it, and to the captor’s department', () => {
    const game = front();
    game.go(game.add(OHIO, 'nashville', { cavalry: 500 }), 'murfreesboro', 'columbia-tn').play();
    expect(game.told('taken')).toMatchObject([
      { area: areaOf('murfreesboro'), department: OHIO },
      { area: areaOf('columbia-tn') },
    ]);
  });

  it('a city falls only to infantry, with 3,000 men and 250 for each point of its value', () => {
    const takes = (men: Parameters<Example['add']>[2]) => {
      const game = new Example();
      game.add(UNION, 'nashville', men);
      return [game.play().holder('nashville'), ...game.told('too-few', UNION).map(({ needed }) => needed)];
    };
    expect([{ cavalry: 13_500 }, 12_900, { infantry: 100, cavalry: 12_900 }].map(takes)).toEqual([
      ['confederate'],
      ['confederate', 13_000],
      ['union'],
    ]);
  });

  it.each([
    [7900, 'confederate'],
    [8000, 'union'],
  ])('%i men who march through Corinth leave it %s', (men, holder) => {
    const game = new Example();
    expect(
      game
        .go(game.add(UNION, 'shiloh', men), 'corinth', 'tupelo')
        .play()
        .holder('corinth'),
    ).toBe(holder);
  });

  it('any infantry retake their own city, and any troops keep it', () => {
    const game = front();
    game.add(REBEL, 'nashville', 100);
    game.go(game.add(UNION, 'shiloh', 9000), 'corinth', 'tupelo');
    game
      .go(game.add(REBEL, 'florence-al', { cavalry: 100 }, { order: move('corinth'), spent: -2 }), 'corinth')
      .play();
    expect([game.holder('nashville'), game.holder('corinth')]).toEqual(['confederate', 'confederate']);
  });

  it('boats take nothing in passing, even where the turn ends', () => {
    const game = new Example();
    const force = game.add(UNION, 'cairo', 6000);
    game.go(
      force,
      ...['columbus-ky', 'new-madrid', 'osceola', 'marion', 'memphis', 'helena', 'arkansas-post'].map(
        (area) => `river:${area}`,
      ),
    );
    expect([game.play().where(force), game.told('taken')]).toEqual(['helena', []]);
    expect(game.play().told('taken')).toMatchObject([{ area: areaOf('arkansas-post') }]);
  });
});

describe('squadrons', () => {
  it('sail 100 miles a turn, on rivers only, and stop at an enemy fort', () => {
    const game = new Example();
    const squadron = game.ships(UNION, 'paducah', 'ironclad');
    expect(() => game.sail(squadron, 'hopkinsville')).toThrow('no-way');
    expect(() => game.sail(squadron, 'henry-donelson', 'nashville')).toThrow('enemy-fort');
    expect(game.sail(squadron, 'henry-donelson').play().told('sailed')).toMatchObject([{ day: 9 }]);
    expect(() => game.sail(squadron, 'nashville')).toThrow('enemy-fort');
    expect(game.holder('henry-donelson')).toBe('confederate');
  });

  it('combine in one area', () => {
    const game = new Example();
    const [into, squadron, far] = ['cairo', 'cairo', 'paducah'].map((area) =>
      game.ships(UNION, area, 'ironclad'),
    );
    expect(game.refusal({ type: 'combine', squadron: far, into })).toBe('apart');
    expect(game.tell({ type: 'combine', squadron, into }).state.squadrons[0].ships).toEqual([
      'ironclad',
      'ironclad',
    ]);
  });

  it.each([
    [3, 'union', 'wooden-ship', 'osceola', 'marion'],
    [2, 'confederate', 'mortar-boat', 'new-madrid', 'osceola'],
  ])(
    'fight when they meet: with a %i against a 3 the %s win, and sink a %s',
    (die, winner, sunk, ...places) => {
      const game = new Example();
      const [blue, grey] = [
        game.ships(UNION, 'new-madrid', 'ironclad', 'mortar-boat'),
        game.ships(REBEL, 'osceola', 'cottonclad', 'wooden-ship'),
      ];
      expect(game.sail(blue, 'osceola').play(die, 3).told('naval')).toMatchObject([
        { rolls: { union: { total: die + 4 }, confederate: { total: 6 } }, winner, sunk: [sunk] },
      ]);
      expect([game.where(blue), game.where(grey), ...game.scored()]).toEqual([
        ...places,
        `${winner} ships 2`,
      ]);
    },
  );

  it('are lost if they are beaten with nowhere to go, for at most 15 points', () => {
    const game = new Example().set('forts', 'henry-donelson', 0);
    game.ships(REBEL, 'nashville', ...Array(8).fill('wooden-ship'));
    game.sail(game.ships(UNION, 'henry-donelson', 'ironclad'), 'nashville').play(6, 1);
    expect([game.state.squadrons.length, game.scored()]).toEqual([1, ['union ships 15']]);
  });

  it('cannot get past a fort by being beaten back to it', () => {
    const game = new Example();
    const blue = game.ships(UNION, 'paducah', 'wooden-ship', 'wooden-ship');
    game.sail(blue, 'henry-donelson').play().ships(REBEL, 'paducah', 'ironclad');
    game.sail(blue, 'paducah').play(1, 6);
    expect([
      game.where(blue),
      sailingsFrom(game.scenario, game.state.board, game.state.squadrons[0]).has(areaOf('nashville')),
    ]).toEqual(['henry-donelson', false]);
  });
});
