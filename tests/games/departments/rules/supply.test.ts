// Lines, hunger, works and the winter.
import { describe, expect, it } from 'vitest';
import { realLines } from '../../../../src/games/departments/rules/supply';
import { areaOf, Example, front, GULF, move, OHIO, raid, REBEL, UNION, work } from './support/example';

const feeds = (game: Example, area: string) =>
  realLines(game.scenario, game.state, game.state.departments[UNION]).depots.has(areaOf(area));
const hungryIn = (game: Example) =>
  game
    .play()
    .told('hungry')
    .map(({ lost }) => lost);

describe('who needs a line', () => {
  it.each([
    ['sparta', 9900, []],
    ['sparta', 10_000, [500]],
    ['cleveland', 30_000, []],
    ['cleveland', 30_100, [1500]],
  ])('at %s, %i men with none lose %j', (area, men, lost) => {
    const game = new Example();
    game.add(UNION, area, men);
    expect(hungryIn(game)).toEqual(lost);
  });

  it('forces within 25 miles count together, and each needs its own department’s depot', () => {
    const game = new Example();
    game.add(UNION, 'cairo', 6000);
    game.add(OHIO, 'paducah', 6000);
    expect(hungryIn(game)).toEqual([]);
    game.add(OHIO, 'columbus-ky', 4000);
    expect(hungryIn(game)).toEqual([200]);
  });
});

describe('a line', () => {
  it('runs 75 miles by road, and less if part is by rail', () => {
    const game = front().hold(UNION, 'murfreesboro');
    expect(['henry-donelson', 'tullahoma', 'sparta'].map((area) => feeds(game, area))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('has a last road link of 25 miles or less off a railroad free', () => {
    const game = new Example().hold(UNION, 'decatur', 'corinth').depots(UNION, 'decatur');

    game.add(REBEL, 'florence-al', 100);
    expect([feeds(game, 'shiloh'), feeds(game, 'tupelo')]).toEqual([true, false]);
  });

  it.each<[string, (game: Example) => unknown]>([
    ['enemy troops', (game) => game.add(REBEL, 'bowling-green', 100)],
    ['enemy land', (game) => game.hold(REBEL, 'bowling-green')],
    ['damaged rail', (game) => game.set('damage', 'bowling-green', 1)],
  ])('is cut by %s', (_, cut) => {
    const game = front().depots(UNION, 'munfordville');
    expect(feeds(game, 'nashville')).toBe(true);
    cut(game);
    expect(feeds(game, 'nashville')).toBe(false);
  });

  it('by river passes enemy land, but not enemy troops', () => {
    const game = front().depots(UNION, 'paducah');
    expect(feeds(game, 'nashville')).toBe(true);
    game.add(REBEL, 'henry-donelson', 100);
    expect(feeds(game, 'nashville')).toBe(false);
  });
});

describe('depots', () => {
  it('one outside a base needs a line to a working depot, when it is built and after', () => {
    const game = new Example().hold(UNION, 'nashville', 'murfreesboro').depots(UNION, 'cairo');
    const force = game.add(UNION, 'nashville', 3000);
    expect(game.refuses(force, work('depot'))).toBe('no-line');
    game.depots(UNION, 'munfordville').order(force, work('depot')).play();
    expect([feeds(game, 'tullahoma'), feeds(game.set('damage', 'munfordville', 1), 'tullahoma')]).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    ['a city of its own side', 'lexington'],
    ['a port, for the Union', 'mobile'],
  ])('one in %s needs none, may be built by the hungry, and feeds them at once', (_, city) => {
    const game = new Example().hold(UNION, city);
    const force = game.add(UNION, city, 12_000, { hungry: 1 });
    expect([hungryIn(game.order(force, work('depot'))), game.force(force).hungry]).toEqual([[], 0]);
  });

  it('one that is captured burns', () => {
    const game = front();
    game.add(UNION, 'tullahoma', 100);
    expect(game.play().told('depot-lost', REBEL)).toMatchObject([{ area: areaOf('tullahoma') }]);
    expect([game.state.departments[REBEL].depots, game.told('depot-lost', GULF)]).toEqual([[], []]);
  });
});

describe('hunger', () => {
  /** 12,000 at Sparta, a mile beyond their line from Nashville. */
  function starving(traits = {}) {
    const game = front().hold(UNION, 'sparta');
    return { game, force: game.add(UNION, 'sparta', 12_000, traits) };
  }

  it('comes when the rations are eaten, and costs 5% a turn', () => {
    const { game } = starving({ rations: 28 });
    expect([1, 2, 3, 4].map(() => hungryIn(game))).toEqual([[], [], [600], [600]]);
  });

  it('halts a march, and allows only one that goes straight to supply', () => {
    const { game, force } = starving();
    expect(game.go(force, 'knoxville').play().told('halted')).toMatchObject([{ reason: 'hungry' }]);
    const orders = [
      move('knoxville'),
      work('dig'),
      move('chattanooga', 'sparta', 'nashville'),
      move('chattanooga', 'stevenson', 'tullahoma', 'murfreesboro'),
      move('murfreesboro', 'nashville'),
      null,
    ];
    expect(orders.map((order) => game.refuses(force, order))).toEqual([
      'hungry',
      'hungry',
      'hungry',
      'hungry',
      null,
      null,
    ]);
  });

  it('is not shed by joining a force that is still eating its rations', () => {
    const { game, force } = starving();
    const fed = game.add(UNION, 'sparta', 3000, { rations: 56 });
    expect(game.play().go(fed, 'knoxville').merge(force, fed).force(fed)).toMatchObject({
      hungry: 1,
      order: null,
    });
  });

  /** The depot that fed 12,000 at Bowling Green has been burnt, and their nearest is at Cincinnati. */
  function burnt() {
    const game = new Example().depots(UNION, 'munfordville', 'cincinnati');
    const force = game.add(UNION, 'bowling-green', 12_000, { rations: 56 });
    game
      .play()
      .order(game.add(REBEL, 'mill-springs', { cavalry: 100 }), raid('munfordville'))
      .play();
    return { game, force };
  }

  it('a force whose depot is destroyed must fall back on the nearest', () => {
    const { game, force } = burnt();
    expect(game.told('falling-back')).toMatchObject([{ to: areaOf('cincinnati') }]);
    expect([null, work('dig'), move('nashville')].map((order) => game.refuses(force, order))).toEqual(
      Array(3).fill('falling-back'),
    );
  });

  it('it cannot stay by losing its general and getting him back', () => {
    const { game, force } = burnt();
    const led = game.detach(force, 1, game.force(force).generals[0].id);
    expect(game.merge(led, force).play().where(force)).toBe('munfordville');
  });

  it('with no depot left, it falls back on a city', () => {
    const game = new Example().depots(UNION);
    game.add(UNION, 'hopkinsville', 12_000, { depot: areaOf('paducah') });
    expect(game.play().told('falling-back')).toMatchObject([{ to: areaOf('bowling-green') }]);
  });
});

describe('works', () => {
  it('digging gives fieldworks, which are lost on leaving', () => {
    const game = new Example();
    const force = game.add(UNION, 'carbondale', 3000);
    expect(game.order(force, work('dig')).play().force(force)).toMatchObject({
      fieldworks: true,
      order: null,
    });
    expect(game.refuses(force, work('dig'))).toBe('nothing-to-do');
    expect(game.go(force, 'cairo').play().force(force).fieldworks).toBe(false);
  });

  it('in a city it makes a fort: 1,000 a brigade, 3,000 for engineers, and at most 10,000 a turn however many dig', () => {
    const game = new Example();
    const room = () => game.play().view('table').board.forts[areaOf('cairo')];
    game.order(game.add(UNION, 'cairo', { infantry: 9000, engineers: 500 }), work('dig'));
    expect(room()).toBe(6000);
    game.order(game.add(UNION, 'cairo', 18_000), work('dig'));
    expect(room()).toBe(16_000);
  });

  it('a stockpile grows by 14 days to 56, where there is a line', () => {
    const game = front();
    const force = game.add(UNION, 'nashville', 3000, { rations: 28 });
    game.order(force, work('stockpile'));
    expect([1, 2, 3].map(() => game.play().force(force).rations)).toEqual([42, 56, 56]);
    expect(game.refuses(game.add(UNION, 'sparta', 3000), work('stockpile'))).toBe('no-line');
  });

  it('repair mends 1 damage, or 2 with engineers, but not rail that is gone', () => {
    const game = new Example()
      .set('damage', 'cairo', 2)
      .set('damage', 'chicago', 2)
      .set('damage', 'memphis', 3);
    game
      .order(game.add(UNION, 'cairo', 3000), work('repair'))
      .order(game.add(UNION, 'chicago', { engineers: 500 }), work('repair'));
    expect(game.play().told('rail', 'table')).toMatchObject([{ damage: 1 }, { damage: 0 }]);
    expect(game.refuses(game.add(REBEL, 'memphis', 3000), work('repair'))).toBe('nothing-to-do');
  });
});

describe('winter', () => {
  it('is announced a turn ahead, and takes a tenth of a force that moves or is outside a city', () => {
    const game = new Example({ turn: 15 });
    const forces = ['cairo', 'carbondale', 'paducah'].map((area) => game.add(UNION, area, 6000));
    expect(game.play().told('winter-coming')).toMatchObject([{ turn: 16 }]);
    game.play().go(forces[2], 'columbus-ky').play();
    expect(forces.map(game.men)).toEqual([6000, 5400, 5400]);
  });

  it('finds besiegers outside the city', () => {
    const game = new Example({ turn: 17 });
    const blue = game.add(UNION, 'corinth', 9000, { stance: 'hold' });
    game.add(REBEL, 'corinth', 3000, { besieged: true, rations: 14 });
    expect(game.play().told('wintered')).toMatchObject([{ who: { id: blue }, lost: 900 }]);
  });
});
