import { describe, expect, it } from 'vitest';
import { clashTerm } from '../../../../src/games/departments/rules/cavalry';
import { areaOf, Example, front, move, OHIO, raid, REBEL, UNION } from './support/example';

describe('scouting', () => {
  it.each([
    [400, undefined],
    [500, { men: null, detail: null }],
    [1000, { men: 9000, detail: null }],
    [1500, { men: 9000, detail: { generals: ['General 1'], brigades: { infantry: 3, artillery: 1 } } }],
  ])('%i troopers beside 7,700 men see %j, and their team-mates nothing', (cavalry, seen) => {
    const game = front();
    game.add(UNION, 'nashville', { cavalry });
    game.add(REBEL, 'murfreesboro', { infantry: 7200, artillery: 500 });
    expect([game.play().sighting(UNION, 'murfreesboro'), game.sighting(OHIO, 'murfreesboro')]).toMatchObject([
      seen,
      undefined,
    ]);
  });

  it('a smaller party does not blur what a larger has seen', () => {
    const game = front();
    game.add(UNION, 'nashville', { cavalry: 1500 });
    game.add(UNION, 'sparta', { cavalry: 1000 });
    game.add(REBEL, 'murfreesboro', 6000);
    expect(game.play().sighting(UNION, 'murfreesboro')?.detail).not.toBeNull();
  });

  it('a clash adds 1 a full 1,000 troopers, to 4, and their and their general’s experience', () => {
    const game = front();
    const term = (cavalry: number, battles: number) =>
      clashTerm(
        [game.force(game.add(UNION, 'cairo', { cavalry }, { troops: { battles }, general: { battles } }))],
        false,
      );
    expect([term(1900, 1), term(6000, 1), term(1000, 0), term(1000, 4)]).toEqual([1, 4, -1, 3]);
  });

  /** Cavalry face each other between Nashville and Murfreesboro. */
  function vedettes(clashes = 0) {
    const game = front();
    game.add(UNION, 'nashville', { cavalry: 1500 });
    game.add(REBEL, 'murfreesboro', { cavalry: 1500 }, { clashes });
    return game;
  }

  it('on a tie neither sees, and a loser keeps his last count', () => {
    const game = vedettes().play(3, 3);
    expect([game.sighting(UNION, 'murfreesboro')?.men, game.sighting(REBEL, 'nashville')?.men]).toEqual([
      null,
      null,
    ]);
    expect(game.play(6, 1).play(1, 6).sighting(UNION, 'murfreesboro')).toMatchObject({ men: 3000, turn: 3 });
  });

  it('after three turns of clashes cavalry rests for one, neither scouting nor screening', () => {
    const game = vedettes(2).play(3, 3).play();
    expect([game.sighting(UNION, 'murfreesboro'), game.sighting(REBEL, 'nashville')]).toMatchObject([
      { turn: 3, men: 3000 },
      { turn: 2, men: null },
    ]);
    expect(game.play(3, 3).told('vedettes')).toHaveLength(2);
  });
});

describe('a raid', () => {
  function raiders(cavalry = 1500) {
    const game = front();
    return { game, force: game.add(UNION, 'nashville', { cavalry }) };
  }

  it('is for cavalry alone, on enemy land within 150 miles', () => {
    const { game, force } = raiders();
    expect(
      ['chattanooga', 'knoxville', 'bowling-green'].map((area) => game.refuses(force, raid(area))),
    ).toEqual([null, 'too-far', 'not-enemy']);
    expect(
      game.refuses(game.add(UNION, 'nashville', { infantry: 100, cavalry: 1500 }), raid('tullahoma')),
    ).toBe('not-cavalry');
  });

  it('may not cross neutral Kentucky', () => {
    const refusal = (neutral: boolean) => {
      const game = new Example({ neutral });
      return game.refuses(game.add(UNION, 'cairo', { cavalry: 1500 }), raid('jackson-tn'));
    };
    expect([refusal(false), refusal(true)]).toEqual([null, 'too-far']);
  });

  it('within 75 miles takes a turn, does 1 damage, burns a depot and takes no land', () => {
    const { game, force } = raiders();
    expect(game.order(force, raid('tullahoma')).play().told('raided', REBEL)).toMatchObject([
      { rolls: null, damage: 1, burnt: true },
    ]);
    expect([game.force(force), game.holder('tullahoma')]).toMatchObject([
      { away: 0, area: areaOf('nashville') },
      'confederate',
    ]);
  });

  it('does 2 with 3,000 men, and spares a depot that 3,000 guard', () => {
    const { game, force } = raiders(3000);
    game.add(REBEL, 'tullahoma', 3000);
    expect(game.order(force, raid('tullahoma')).play().told('raided')).toMatchObject([
      { damage: 2, burnt: false },
    ]);
  });

  it('further off strikes in the first of two turns, deaf to orders, and comes back to the nearest friendly area', () => {
    const { game, force } = raiders();
    game.go(game.add(REBEL, 'murfreesboro', 3000), 'nashville');
    expect(game.order(force, raid('stevenson')).play().told('raided')).toHaveLength(1);
    expect([game.told('contact'), game.refuses(force, move('sparta'))]).toEqual([[], 'raiding']);
    expect([game.play().told('raided'), game.where(force)]).toEqual([[], 'bowling-green']);
  });

  it('is resisted by the largest cavalry in or beside the target, and loses a fifth unless it wins', () => {
    const { game, force } = raiders();
    game.add(REBEL, 'tullahoma', { cavalry: 500 });
    const large = game.add(REBEL, 'stevenson', { cavalry: 3000 });
    expect(game.order(force, raid('tullahoma')).play(5, 3).told('raided')).toMatchObject([
      { rolls: { union: { total: 6 }, confederate: { total: 6 } }, lost: 300, damage: 0, burnt: false },
    ]);
    game.tell({ type: 'resist', force: large, resists: false }).order(force, raid('tullahoma'));
    expect(game.play(3, 3).told('raided')).toMatchObject([
      { rolls: { confederate: { total: 3 } }, lost: 0, damage: 1 },
    ]);
  });

  it('ruins Confederate rail at 3, and stops at 2 on the Union’s', () => {
    const { game, force } = raiders(3000);
    game.set('damage', 'tullahoma', 2).set('damage', 'munfordville', 1).order(force, raid('tullahoma'));
    game
      .order(game.add(REBEL, 'mill-springs', { cavalry: 3000 }), raid('munfordville'))
      .hold(REBEL, 'mill-springs')
      .play();
    expect(game.told('rail', 'table').map(({ damage }) => damage)).toEqual([3, 2]);
  });
});
