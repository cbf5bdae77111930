// Each `fire(dice, hits)` is checked against the volley that the rules roll: the attacker's, then the defender's.
import { describe, expect, it } from 'vitest';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, fightOn, mainForce, march, pair, withdraw } from './support/orders';

const fortress = (town: number) => ({ fortresses: { town } });
const suddenDeath = { objectives: [{ area: 'town', suddenDeath: true }] };

describe('opening a battle', () => {
  it('is done by the attacker, on the table, in the order that he picks', () => {
    const game = example({
      union: { ford: 'II 12, V 12' },
      confederate: { camp: 'Jones 1', town: 'Ewell 12' },
    });
    game.play(march('II', 'camp')).play(march('V', 'town')).pass();
    expect([game.moment.holder, game.offeredAreas]).toEqual(['table', ['camp', 'town']]);
    expect(game.refusal(fight('ford'))).toBe('not-offered');
    game.play(fight('town'), fire(4), fire(4));
    expect(game.refusal(fight('camp'))).toBe('not-now');
    expect([game.play(withdraw, fire(1)).asked, game.offeredAreas]).toEqual(['union next-battle', ['camp']]);
  });

  it('reveals every block and leader there, and no others', () => {
    const game = assault('II 12', 'Ewell 12, Hampton cavalry 3', {
      confederate: { rear: 'Hood 8' },
      leaders: [
        { name: 'Early', side: 'confederate', area: 'town' },
        { name: 'Lee', side: 'confederate', area: 'rear' },
      ],
    });
    expect(game.view('table').faces).toEqual([]);
    const { faces, leaders } = game.play(fight('town'), fire(4), fire(4)).view('table');
    expect(faces.map(({ id }) => id)).toEqual(game.ids('II Ewell Hampton'));
    expect(leaders).toEqual([game.id('Ewell'), 'hidden']);
  });
});

describe('arrival (S)', () => {
  /** II Corps comes from the camp, and V Corps so many links by the other road. */
  const converging = (links: number, main = 'II 6') =>
    example({
      roads: 'camp-town-rear far-farm-wood-town',
      union: { camp: main, [['wood', 'farm', 'far'][links - 1]]: 'V 12 jackson' },
      confederate: { town: 'Ewell 9' },
    })
      .play(march('II', 'town'))
      .play(march('V', ['farm', 'wood', 'town'].slice(-links).join(' ')))
      .pass()
      .play(fight('town'));

  it('lets the attacker name either link’s group the main force', () => {
    const game = converging(1);
    expect([game.asked, game.offered.length]).toEqual(['union main-force', 2]);
    expect(game.refusal(mainForce('Ewell'))).toBe('not-offered');
    expect(game.play(mainForce('V'), 4, fire(4), fire(3)).state.battle?.joined).toEqual(game.ids('V'));
  });

  it.each([
    [1, 3],
    [2, 2],
    [3, 1],
  ])('brings in a block that came %i links on a die up to %i, and on one more each round', (links, most) => {
    const joined = (game: ReturnType<typeof converging>) => game.event('arrival')?.joined;
    expect(joined(converging(links).play(mainForce('II'), most, fire(6), fire(3)))).toBe(true);
    const late = () => converging(links).play(mainForce('II'), most + 1, fire(2), fire(3));
    expect(joined(late().nextRound(most + 1, fire(6), fire(3)))).toBe(true);
    const later = () => late().nextRound(most + 2, fire(2), fire(3));
    expect(joined(later().nextRound(most + 2, fire(6), fire(3)))).toBe(true);
    expect(joined(later().nextRound(most + 3, fire(2), fire(3)))).toBe(false);
  });

  it('rolls no more for a block that has joined', () => {
    const game = converging(1).play(mainForce('II'), 1, fire(6), fire(3)).nextRound(fire(6), fire(3));
    expect(game.event('arrival')).toBeUndefined();
  });

  it('treats blocks that came by one link as one force, wherever they began', () => {
    const game = example({ union: { camp: 'II 6', ford: 'V 6' }, confederate: { town: 'Ewell 9' } });
    game.play(march('II', 'ford town')).play(march('V', 'town')).pass();
    expect(game.play(fight('town'), fire(4), fire(3)).asked).toBe('union press-on');
  });

  it('spares a block that never joined from hits and from pursuit fire', () => {
    const game = converging(2).play(mainForce('II'), 6, fire(2), fire(3, 1), 1).play(withdraw, fire(1, 1));
    expect([game.sp('II V'), game.where('II V')]).toEqual([[4, 12], 'camp wood']);
  });

  it('ends the attack when every attacker in the fight is lost', () => {
    const game = converging(1, 'II 1').play(mainForce('II'), 6, fire(1), fire(3, 3));
    expect([game.where('II V Ewell'), game.sp('V'), game.asked]).toEqual([
      'lost wood town',
      [12],
      'confederate orders',
    ]);
  });
});

describe('dice', () => {
  const opening = (attackers: string, defenders: string, sketch: object, attack: number, defence: number) =>
    assault(attackers, defenders, sketch).play(fight('town'), fire(attack), fire(defence));

  it.each([
    ['one for each 3 SP, rounded up', 'II 12, V 10, VI 9', 'Ewell 4, Hill 3, Jones 1', {}, 11, 4],
    [
      'one for battle cavalry',
      'Sheridan battle-cavalry',
      'Guard garrison 4, Stuart battle-cavalry',
      {},
      1,
      3,
    ],
    [
      'only the six strongest',
      'A 1, B 4, C 4, D 4, E 4, F 4, G 7',
      'H 1, I 4, J 4, K 4, L 4, M 4, N 4',
      {},
      13,
      12,
    ],
    ['one more in a trench, one fewer against it', 'II 12, V 12', 'Ewell 12 entrenched', {}, 6, 5],
    ['works when half the SP are entrenched', 'II 12', 'Ewell 6 entrenched, Hill 6', {}, 3, 5],
    ['no works when fewer are', 'II 12', 'Ewell 5 entrenched, Hill 6', {}, 4, 5],
    ['two more in a fortress, up to its capacity (P)', 'II 12', 'Ewell 3, Hill 3, Hood 3', fortress(2), 3, 7],
    ['the fortress instead of the trench (P)', 'II 12', 'Ewell 3 entrenched', fortress(2), 3, 3],
    ['fortress places for the unentrenched first', 'II 12', 'Ewell 6 entrenched, Hill 3', fortress(1), 3, 6],
    ['river and works together', 'II 12', 'Ewell 3 entrenched', { roads: 'camp~town' }, 2, 2],
    ['never fewer than one a block', 'II 3, V 1', 'Ewell 3 entrenched', { roads: 'camp~town' }, 2, 2],
  ])('are %s', (_, attackers, defenders, sketch, attack, defence) => {
    const { volleys } = opening(attackers, defenders, sketch, attack, defence).event('round') ?? {};
    const working = [volleys?.union, volleys?.confederate].map((volley) =>
      volley?.terms.reduce((total, term) => total + term.dice, 0),
    );
    expect(working).toEqual([attack, defence]);
  });

  it.each([
    ['river', 'camp~town'],
    ['mountain', 'camp^town'],
  ])('are one fewer a block over a %s, in round one only (P)', (kind, roads) => {
    const game = opening('II 12, V 12', 'Ewell 12', { roads }, 6, 4);
    expect(game.event('round')?.volleys.union.terms[1]).toMatchObject({ reason: 'crossing', over: { kind } });
    game.nextRound(fire(8), fire(4));
  });

  it('ignore a river crossed earlier in the march (P)', () => {
    const game = example({
      roads: 'camp~ford-town',
      union: { camp: 'II 12' },
      confederate: { town: 'Ewell 12' },
    });
    expect(game.play(march('II', 'ford town')).pass().play(fight('town'), fire(4), fire(4)).asked).toBe(
      'union press-on',
    );
  });

  it('are one fewer a block after a paired march, in round one only (S)', () => {
    const game = example({ union: { camp: 'II 12, V 12' }, confederate: { ford: 'Ewell 12' } });
    game.play(pair('II V', 'ford')).pass().play(fight('ford'), fire(6), fire(4));
    expect(game.nextRound(fire(8), fire(4)).state.battle?.round).toBe(2);
  });

  it('stay one fewer against works in every round', () => {
    expect(
      opening('II 12', 'Ewell 12 entrenched', {}, 3, 5).nextRound(fire(3), fire(5)).state.battle?.round,
    ).toBe(2);
  });
});

describe('leaders (S)', () => {
  const meade = (area: string) => [{ name: 'Meade', side: 'union' as const, area, defence: 1 }];
  const hooker = (area: string) => [
    { name: 'Hooker', side: 'union' as const, area, battleDie: [1, 1, 2, 0, 0, -2] },
  ];
  const defending = (leaders: ReturnType<typeof meade | typeof hooker>) =>
    example({
      first: 'confederate',
      leaders,
      union: { camp: 'VI 12', ford: 'II 6, V 6' },
      confederate: { town: 'Ewell 12' },
    })
      .play(march('Ewell', 'ford'))
      .pass();
  const added = (game: ReturnType<typeof example>) =>
    game.event('round')?.volleys.union.terms.find(({ reason }) => reason === 'leader')?.dice ?? 0;

  it('Meade adds one die to the side’s total when defending', () => {
    expect(added(defending(meade('ford')).play(fight('ford'), fire(4), fire(5)))).toBe(1);
  });

  it('Meade adds nothing to an attack', () => {
    expect(
      added(assault('II 12', 'Ewell 12', { leaders: meade('camp') }).play(fight('town'), fire(4), fire(4))),
    ).toBe(0);
  });

  it.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 0],
    [5, 0],
    [6, -2],
  ])('Hooker’s %i changes the total by %i, for every round (R), in attack or defence', (die, change) => {
    const game = assault('II 6, V 6', 'Ewell 12', { leaders: hooker('camp') });
    game.play(fight('town'), die, fire(4 + change), fire(4));
    expect(added(game.nextRound(fire(4 + change), fire(4)))).toBe(change);
    expect(added(defending(hooker('ford')).play(fight('ford'), die, fire(4), fire(4 + change)))).toBe(change);
  });

  it('Hooker at his worst leaves his side one die', () => {
    const game = assault('II 3', 'Ewell 3', { leaders: hooker('camp') }).play(
      fight('town'),
      6,
      fire(1, 1),
      fire(1),
      1,
    );
    expect(game.sp('Ewell')).toEqual([2]);
  });

  it('neither does anything from the next area', () => {
    for (const leaders of [meade('camp'), hooker('camp')]) {
      expect(added(defending(leaders).play(fight('ford'), fire(4), fire(4)))).toBe(0);
    }
  });
});

describe('hits', () => {
  it('fall one at a time on whichever block is then strongest', () => {
    const game = assault('II 12, V 12', 'Hood 4, Ewell 12, Hill 10').play(
      fight('town'),
      fire(8, 4),
      fire(10, 4),
    );
    expect(game.sp('Hood Ewell Hill II V')).toEqual([4, 9, 9, 10, 10]);
  });

  it('do not reach a block behind the line, which steps up next round', () => {
    const game = assault('II 12, V 12', 'A 1, B 1, C 1, D 1, E 1, F 1, G 1', fortress(1));
    game.play(fight('town'), fire(6), fire(8)).nextRound(fire(6, 6), fire(8));
    expect(game.sp('A B C D E F G').filter(Boolean)).toEqual([1]);
    expect(game.nextRound(fire(6, 1), fire(3)).holder('town')).toBe('union');
  });

  it('are simultaneous, and control does not change if neither side is left', () => {
    const game = assault('II 1', 'Jones 1').play(fight('town'), fire(1, 1), fire(1, 1));
    expect([game.where('II Jones'), game.holder('town'), game.event('battle-ended')?.winner]).toEqual([
      'lost lost',
      'confederate',
      null,
    ]);
  });
});

describe('morale', () => {
  it.each([
    ['one hit more', 'II 12', 'Ewell 12', fire(4, 1), fire(4), 5],
    ['the difference in hits', 'II 12', 'Ewell 12', fire(4, 3), fire(4, 1), 4],
    ['now outnumbered 2 to 1', 'II 12', 'Ewell 7', fire(4, 1), fire(3), 3],
    ['not quite outnumbered', 'II 11', 'Ewell 7', fire(4, 1), fire(3), 5],
    ['outnumbering 2 to 1', 'II 5', 'Ewell 12', fire(2, 2), fire(4), 6],
    ['a trench no help', 'II 12', 'Ewell 12 entrenched', fire(3, 1), fire(5), 5],
  ])('breaks a side on 6 or more: %s', (_, attackers, defenders, attack, defence, breaksOn) => {
    const battle = (...dice: (number | typeof attack)[]) =>
      assault(attackers, defenders).play(fight('town'), attack, defence, ...dice);
    expect(battle(breaksOn - 1).asked).toBe('union press-on');
    expect(battle(breaksOn, fire(1)).where('II Ewell')).toBe('town rear');
  });

  it('is not rolled when the hits are equal', () => {
    expect(
      assault('II 12', 'Ewell 12').play(fight('town'), fire(4, 2), fire(4, 2)).event('morale'),
    ).toBeUndefined();
  });

  it.each([
    ['a fortress', fortress(2), 3, 6],
    ['a sudden-death objective', suddenDeath, 4, 4],
  ])('is rolled by the attackers of %s, but not by its defenders', (_, sketch, attack, defence) => {
    const battle = () => assault('II 12', 'Ewell 12', sketch);
    expect(battle().play(fight('town'), fire(attack, 3), fire(defence)).asked).toBe('union press-on');
    expect(battle().play(fight('town'), fire(attack), fire(defence, 1), 5, fire(1)).where('II')).toBe('camp');
  });
});

describe('withdrawal and nightfall', () => {
  it('lets the attacker and then the defender withdraw after rounds one and two, on the table', () => {
    const game = assault('II 12', 'Ewell 12').play(fight('town'), fire(4), fire(4));
    expect([game.asked, game.play(fightOn).asked]).toEqual(['union press-on', 'confederate stand']);
    expect([game.play(fightOn, fire(4), fire(4)).asked, game.play(fightOn).moment.holder]).toEqual([
      'union press-on',
      'table',
    ]);
    expect(game.play(withdraw, fire(1)).where('II Ewell')).toBe('town rear');
    expect(game.event('battle-ended')?.winner).toBe('union');
  });

  it.each([
    ['the attacker, short of 2 to 1', 'II 11', 'Ewell 6', {}, 4, 2, 'camp town'],
    ['the defender, at 2 to 1', 'II 12', 'Ewell 6', {}, 4, 2, 'town rear'],
    ['the attacker, facing trenches', 'II 12', 'Ewell 3 entrenched', {}, 3, 2, 'camp town'],
    ['the attacker, facing a fortress', 'II 12', 'Ewell 3', fortress(1), 3, 3, 'camp town'],
    ['the attacker, at a sudden-death objective', 'II 12', 'Ewell 3', suddenDeath, 4, 1, 'camp town'],
  ])(
    'after round three sends back %s, unpursued',
    (_, attackers, defenders, sketch, attack, defence, where) => {
      const quiet = [fire(attack), fire(defence)];
      const game = assault(attackers, defenders, sketch)
        .play(fight('town'), ...quiet)
        .nextRound(...quiet)
        .nextRound(...quiet);
      expect([game.where('II Ewell'), game.asked]).toEqual([where, 'confederate orders']);
    },
  );

  it('rolls morale before night falls, so a side that breaks in round three is pursued', () => {
    const game = assault('II 12', 'Ewell 12')
      .play(fight('town'), fire(4), fire(4))
      .nextRound(fire(4), fire(4));
    expect(game.nextRound(fire(4, 1), fire(4), 5, fire(1, 1)).sp('Ewell')).toEqual([10]);
  });
});
