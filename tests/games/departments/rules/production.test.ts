// Production, recruits and events.
import { describe, expect, it } from 'vitest';
import { priceOf } from '../../../../src/games/departments/rules/items';
import { scaleOf } from '../../../../src/games/departments/rules/points';
import { projectsFor, yieldOf } from '../../../../src/games/departments/rules/production';
import { type Item, ITEMS } from '../../../../src/games/departments/rules/state';
import { WESTERN_WAR } from './support/campaigns';
import { areaOf, Example, GENERAL, MISSOURI, move, NO_1, OHIO, REBEL, UNION } from './support/example';

const wish = (game: Example, department: number, ...wishes: Item[]) =>
  game.tell({ type: 'wishes', department, wishes });
const planned = (game: Example, id: number) =>
  projectsFor(game.scenario, game.state, game.state.departments[id]).map(({ item }) => item);
/** The department finishes an item in the turn that is played. */
function finish(game: Example, id: number, item: Item, city: string) {
  game.state.departments[id].projects = [{ item, done: 9999, cities: [areaOf(city)] }];
  return game.play();
}

describe('production', () => {
  it('has the printed prices', () => {
    expect(
      Object.fromEntries(ITEMS.map((item) => [item, [priceOf('union', item), priceOf('confederate', item)]])),
    ).toEqual({
      rifles: [400, 400],
      cavalry: [2400, 1000],
      artillery: [1200, 2000],
      rails: [200, 400],
      pontoons: [600, 600],
      engineers: [1000, null],
      'siege-guns': [2000, null],
      repeaters: [2000, null],
      transport: [600, 800],
      'wooden-ship': [800, 800],
      'mortar-boat': [1000, null],
      cottonclad: [null, 1200],
      ironclad: [2000, 3000],
    });
    expect(() => wish(new Example(), REBEL, 'siege-guns')).toThrow('cannot-make');
  });

  it('a city yields its value, times 2, 3 and 4 for the Union and 1, 1.5 and 2 for the Confederacy', () => {
    const yields = (id: number, city: string) =>
      [1, 18, 37].map((turn) => yieldOf(WESTERN_WAR.scenario, turn, id, areaOf(city)));
    expect([yields(UNION, 'cairo'), yields(REBEL, 'corinth')]).toEqual([
      [40, 60, 80],
      [20, 30, 40],
    ]);
  });

  it('cities keep to an item until it is done, and it then goes to the end of the list', () => {
    const game = new Example();
    const force = game.add(UNION, 'cairo', 6000);
    wish(wish(game, UNION, 'rifles').play(), UNION, 'artillery', 'rifles', 'cavalry')
      .play()
      .play();
    expect(game.view(UNION).departments[0].projects).toMatchObject([{ item: 'rifles', done: 390 }]);
    expect(
      game
        .play()
        .force(force)
        .brigades.map(({ rifled }) => rifled),
    ).toEqual([true, false]);
    expect([game.state.departments[UNION].wishes, game.told('produced', OHIO)]).toEqual([
      ['artillery', 'cavalry', 'rifles'],
      [],
    ]);
  });

  it('only a river city makes ships, which are launched there; the others take the next item', () => {
    const game = new Example();
    game.add(UNION, 'cairo', 3000);
    expect(wish(game, UNION, 'ironclad', 'rifles').play().state.departments[UNION].projects).toMatchObject([
      { item: 'rifles', done: 90 },
      { item: 'ironclad', done: 40 },
    ]);
    expect(finish(game, UNION, 'ironclad', 'cairo').state.squadrons).toMatchObject([
      { area: areaOf('cairo'), ships: ['ironclad'] },
    ]);
    expect(finish(game, UNION, 'transport', 'cairo').state.departments[UNION].transports).toBe(2);
  });

  it('a captured city yields nothing', () => {
    const game = new Example();
    game.add(UNION, 'grenada', 6000);
    expect(wish(game.play(), UNION, 'rifles').play().state.departments[UNION].projects).toMatchObject([
      { done: 130 },
    ]);
  });

  it('gear goes to the largest force that lacks it, and a new brigade joins an army', () => {
    const game = new Example();
    const forces = [3000, 6000, 9000].map((men) =>
      game.add(UNION, 'cairo', men, { gear: men === 9000 ? ['siege-guns'] : [] }),
    );
    expect(finish(game, UNION, 'siege-guns', 'cairo').told('produced')).toMatchObject([
      { who: { id: forces[1] } },
    ]);
    for (const arm of ['cavalry', 'artillery', 'engineers'] as const) finish(game, UNION, arm, 'cairo');
    expect(
      game
        .force(forces[2])
        .brigades.slice(3)
        .map(({ men }) => men),
    ).toEqual([1500, 500, 500]);
  });

  it('rails are made only while there is damage, and mend 1', () => {
    const game = wish(new Example(), UNION, 'rails');
    expect(planned(game, UNION)).toEqual([]);
    expect(game.set('damage', 'centralia', 2).play().play().told('rail')).toMatchObject([
      { damage: 1, mended: true },
    ]);
  });

  it('the Union makes two sets of pontoons a quarter, and the Confederacy one', () => {
    const more = (id: number, city: string, made: number, turn = 1) => {
      const game = wish(new Example({ turn }), id, 'pontoons');
      for (let count = 0; count < 3; count++) game.add(id, city, 3000);
      for (let count = 0; count < made; count++) finish(game, id, 'pontoons', city);
      return planned(game, id).length;
    };
    expect([
      more(UNION, 'cairo', 1),
      more(UNION, 'cairo', 2),
      more(REBEL, 'memphis', 1),
      more(REBEL, 'memphis', 1, 4),
    ]).toEqual([1, 0, 0, 1]);
  });

  it.each<[Item, number, number]>([
    ['ironclad', REBEL, 18],
    ['repeaters', UNION, 37],
  ])('%s wait for their year', (item, id, first) => {
    const plans = [first - 1, first].map((turn) => {
      const game = wish(new Example({ turn }), id, item);
      game.add(id, 'marion', 3000);
      return planned(game, id);
    });
    expect(plans).toEqual([[], [item]]);
  });
});

describe('recruits', () => {
  const { sides } = WESTERN_WAR.scenario.campaign;
  const mustering = () =>
    new Example({
      turn: 4,
      campaign: { sides: { union: sides.union, confederate: { ...sides.confederate, recruits: {} } } },
    });

  it('come in June with a general, to the best city or the one named, with half a die of weeks to drill', () => {
    const game = mustering();
    expect(() => game.tell({ type: 'muster', department: UNION, area: areaOf('st-louis') })).toThrow(
      'not-a-city',
    );
    game
      .tell({ type: 'muster', department: UNION, area: areaOf('cairo') })
      .play(GENERAL, 1, GENERAL, 3, GENERAL, 6);
    expect(game.told('mustered')).toMatchObject([
      { area: areaOf('louisville'), drill: 1, who: { men: 12_000 } },
      { area: areaOf('cairo'), drill: 2 },
      { area: areaOf('st-louis'), drill: 3 },
    ]);
    expect(game.play().told('mustered')).toEqual([]);
  });

  it('are a garrison in a department that has six forces, and their general joins one of those', () => {
    const game = mustering();
    for (let count = 0; count < 6; count++) game.add(UNION, 'cairo', 100);
    game.play(GENERAL, 1, GENERAL, 1, GENERAL, 1);
    expect(game.view(UNION).forces.map(({ generals }) => generals.length)).toEqual([2, 1, 1, 1, 1, 1, 0]);
  });
});

describe('Kentucky', () => {
  const RAISED = [...GENERAL, 1, ...GENERAL, 1];
  const brigadesIn = (game: Example) => game.told('mustered').map(({ brigades }) => brigades.infantry);
  const { kentucky, victory } = WESTERN_WAR.scenario.campaign;

  it.each([
    [3, 'union', [6, 4]],
    [4, 'confederate', [3, 7]],
  ] as const)(
    'declares on 1 September: a %i gives it to the %s, and its brigades split %j',
    (die, side, split) => {
      const game = new Example({ turn: 9, neutral: true }).play();
      expect(game.holder('louisville')).toBeNull();
      game.play(die, RAISED);
      expect([game.holder('louisville'), game.scored(), brigadesIn(game)]).toEqual([
        side,
        [`${side} kentucky 150`],
        split,
      ]);
      expect(scaleOf(game.scenario, game.state.board).par).toBe(kentucky!.par[side]);
    },
  );

  it('goes at once to the enemy of a side that marches in, which gets no allowance in par', () => {
    const game = new Example({ neutral: true });
    game.go(game.add(UNION, 'cairo', 3000), 'paducah').play(RAISED);
    expect([game.told('kentucky'), brigadesIn(game)]).toMatchObject([
      [{ side: 'confederate', violated: true, day: 8 }],
      [2, 8],
    ]);
    expect(scaleOf(game.scenario, game.state.board).par).toBe(victory.par);
  });

  it('rolls if both sides enter on one day', () => {
    const game = new Example({ neutral: true });
    game
      .go(game.add(UNION, 'cairo', 3000), 'paducah')
      .add(REBEL, 'henry-donelson', 3000, { order: move('hopkinsville'), spent: 1 });
    expect(game.play(1, RAISED).told('kentucky')).toMatchObject([{ side: 'union', violated: false, die: 1 }]);
  });

  it('lets boats pass, but not those who are stopped in its waters and stay', () => {
    const game = new Example({ neutral: true });
    const force = game.add(UNION, 'cairo', 3000);
    game.ships(REBEL, 'henry-donelson', 'wooden-ship');
    game.go(force, 'river:paducah', 'river:henry-donelson').play();
    expect([game.where(force), game.holder('paducah')]).toEqual(['paducah', null]);
    expect(game.go(force, 'river:cairo').play().holder('paducah')).toBeNull();
    game.go(force, 'river:paducah', 'river:henry-donelson').play();
    expect(game.play(RAISED).told('kentucky')).toMatchObject([{ side: 'confederate', day: 1 }]);
  });
});

describe('other events', () => {
  it('Missouri rises once, on a 1 or 2, while Confederates hold three of its cities', () => {
    const game = new Example({ campaign: { missouri: { region: 'missouri' } } })
      .hold(NO_1, 'rolla', 'ironton')
      .play();
    expect(game.hold(NO_1, 'springfield-mo').play(3).told('missouri')).toEqual([]);
    expect(game.play(2, GENERAL, 1).told('mustered', NO_1)).toMatchObject([
      { area: areaOf('rolla'), brigades: { infantry: 4 } },
    ]);
    expect(game.play().told('mustered')).toEqual([]);
  });

  it('an emergency brings four seasoned brigades once, before 1863, to a Union that has lost cities worth 60', () => {
    const { sides } = new Example().scenario.campaign;
    const campaign = { sides: { ...sides, union: { ...sides.union, emergency: 60 } } };
    const losing = (turn: number) => new Example({ turn, campaign }).hold(NO_1, 'st-louis', 'jefferson-city');
    const game = losing(1).play().hold(NO_1, 'new-madrid').play(GENERAL);
    expect(game.view(MISSOURI).forces).toMatchObject([{ brigades: Array(4).fill({ battles: 1, drill: 0 }) }]);
    expect(game.play().told('emergency')).toEqual([]);
    expect(losing(37).hold(NO_1, 'new-madrid').play().told('emergency')).toEqual([]);
  });
});
