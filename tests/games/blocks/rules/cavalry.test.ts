import { describe, expect, it } from 'vitest';
import { draw, fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { fight, march, marchOn, pair, probe, raid, returnTo, shift } from './support/orders';

describe('a raid (S)', () => {
  const riding = (raider: string) => example({ union: { town: `II 12, ${raider}` } });
  const dueBack = (raider: string) => riding(raider).play(raid('Raider'), 1).pass(4);

  it.each([1, 6])('costs 1 CAP, and on a %i keeps the block away one turn more than that', (die) => {
    const game = riding('Raider cavalry 3').play(raid('Raider'), die);
    expect([game.where('Raider'), game.cap]).toEqual(['raiding', 9]);
    expect(game.pass(2 * die).asked).toBe('union orders');
    expect([game.pass(2).asked, game.state.turn]).toEqual(['union raiders', 1 + die + 1]);
  });

  it.each([
    ['cavalry 3', 3, 1, 'hill', 0],
    ['cavalry 3', 4, 0, 'hill', 0],
    ['cavalry 2', 3, 0, 'hill', 0],
    ['cavalry 3', 5, 0, 'lost', 0],
    ['cavalry 3', 6, 0, 'lost', 0],
    ['battle-cavalry', 4, 1, 'hill', 3],
    ['battle-cavalry', 5, 0, 'hill', 2],
    ['battle-cavalry', 6, 0, 'hill', 2],
  ])('by %s that rolls %i scores %i VP, and ends: %s', (raider, die, vp, where, sp) => {
    const game = dueBack(`Raider ${raider}`).play(returnTo('Raider', 'hill'), die);
    expect([game.vp, game.where('Raider'), game.sp('Raider')]).toEqual([
      { union: vp, confederate: 0 },
      where,
      [sp],
    ]);
  });

  it('returns next to infantry or a garrison, in an area free of the enemy (R)', () => {
    const game = example({
      roads: 'camp-ford-town-hill-mill-rear-wood-farm',
      union: { ford: 'II 12, Raider cavalry 3', hill: 'Guard garrison 2', wood: 'Sheridan battle-cavalry' },
      confederate: { camp: 'Ewell 12' },
    });
    expect(game.play(raid('Raider'), 1).pass(4).offeredAreas).toEqual(['mill', 'town']);
    expect(game.refusal(returnTo('Raider', 'camp'))).toBe('not-offered');
  });

  it('waits a turn when there is no such area (R)', () => {
    const game = example({ union: { camp: 'II 12, Raider cavalry 3' }, confederate: { ford: 'Ewell 12' } });
    expect(game.play(raid('Raider'), 1).pass(4).asked).toBe('union orders');
    expect(game.pass().play(shift('Ewell', 'town')).pass().asked).toBe('union raiders');
  });

  it('keeps the date of return from the enemy', () => {
    const [short, long] = [1, 6].map((die) => riding('Raider cavalry 3').play(raid('Raider'), die));
    expect(short.told('confederate')).toEqual(long.told('confederate'));
    expect(short.pass(4).view('confederate')).toEqual(long.pass(4).view('confederate'));
  });

  it('scores nothing if the game ends first', () => {
    const game = example({ turns: 2, union: { town: 'II 12, Raider cavalry 3' } }).play(raid('Raider'), 1);
    expect([game.pass(4).asked, game.vp.union]).toEqual(['nobody over', 0]);
  });

  it('is refused by name', () => {
    const game = riding('Raider cavalry 3');
    expect(game.refusal(raid('II'))).toBe('cavalry-only');
    expect(game.play(shift('Raider', 'hill')).refusal(raid('Raider'))).toBe('already-ordered');
    expect(example({ cap: 0, union: { town: 'Raider cavalry 3' } }).refusal(raid('Raider'))).toBe(
      'too-little-cap',
    );
  });
});

describe('a probe', () => {
  const facing = (scout: string, enemy: string) =>
    example({ union: { ford: scout }, confederate: { town: enemy } });
  const seen = (game: ReturnType<typeof example>) =>
    game.view('union').faces.map(({ id }) => game.scenario.units[id].name);

  it.each([
    ['cavalry 3', 3],
    ['cavalry 2', 2],
    ['battle-cavalry', 4],
  ])('by %s is free, and reveals a block on a die under %i (S)', (scout, rating) => {
    const probing = (die: number) => facing(`Scout ${scout}`, 'Ewell 12').play(probe('Scout', 'town'), die);
    expect([seen(probing(rating - 1)), probing(rating - 1).cap]).toEqual([['Ewell'], 10]);
    expect(seen(probing(rating))).toEqual([]);
  });

  it('takes no Confederate bonus, which is for screens (S)', () => {
    const game = facing('II 12', 'Hampton cavalry 3').pass().play(probe('Hampton', 'ford'), 3);
    expect(game.block('II').faceUp).toBe(false);
  });

  it('reveals one face-down block, at random', () => {
    const game = facing('Scout cavalry 3, Wilson cavalry 3', 'Ewell 12, Hill 12, Hood 8');
    expect(seen(game.play(probe('Scout', 'town'), 1, draw(1)))).toEqual(['Hill']);
    expect(seen(game.play(probe('Wilson', 'town'), 1, draw(1)))).toEqual(['Hill', 'Hood']);
  });

  it('comes once a turn, before or after the block’s order', () => {
    const game = facing('Scout cavalry 3', 'Ewell 12').play(probe('Scout', 'town'), 6);
    expect(game.refusal(probe('Scout', 'town'))).toBe('already-probed');
    game.play(shift('Scout', 'camp')).pass(2).play(shift('Scout', 'ford'));
    expect(seen(game.play(probe('Scout', 'town'), 1))).toEqual(['Ewell']);
  });

  it('is screened first (R), by Confederates at 1 off the die (S)', () => {
    const screened = () => facing('Scout cavalry 3', 'Imboden cavalry 2');
    expect(seen(screened().play(probe('Scout', 'town'), 3))).toEqual([]);
    expect(seen(screened().play(probe('Scout', 'town'), 4, 1))).toEqual(['Imboden']);
  });

  it('tells the same whether it failed or was foiled', () => {
    const failed = facing('Scout cavalry 3', 'Ewell 12').play(probe('Scout', 'town'), 6);
    const foiled = facing('Scout cavalry 3', 'Imboden cavalry 2').play(probe('Scout', 'town'), 1);
    expect([failed.told('union'), failed.view('union')]).toEqual([
      foiled.told('union'),
      foiled.view('union'),
    ]);
  });

  it('is refused by name', () => {
    const game = example({
      union: { ford: 'II 12, Scout cavalry 3, Wilson cavalry 3' },
      confederate: { town: 'Ewell 12', hill: 'Hood 8' },
    });
    expect(game.refusal(probe('II', 'town'))).toBe('cavalry-only');
    expect(game.refusal(probe('Scout', 'hill'))).toBe('no-link');
    expect(game.refusal(probe('Scout', 'camp'))).toBe('nothing-hidden');
    expect(game.play(probe('Scout', 'town'), 1).refusal(probe('Wilson', 'town'))).toBe('nothing-hidden');
  });
});

describe('a screen', () => {
  const picket = (cavalry: string, sketch = {}) =>
    example({ union: { camp: 'II 12, V 12' }, confederate: { ford: cavalry }, ...sketch });

  it.each([
    ['Screen cavalry 2', 3],
    ['Imboden cavalry 2, Screen cavalry 3', 4],
    ['Screen battle-cavalry', 5],
  ])('of Confederates (%s) holds on a die up to %i (S), and falls back without a battle', (cavalry, most) => {
    const held = picket(cavalry).play(march('II', 'ford'), most);
    expect(held.refusal(marchOn('II', 'town'))).toBe('already-ordered');
    expect([held.where('II Screen'), held.holder('ford'), held.pass().asked]).toEqual([
      'ford town',
      'union',
      'confederate orders',
    ]);
    const failed = picket(cavalry).play(march('II', 'ford'), most + 1);
    expect([failed.where('Screen'), failed.refusal(marchOn('II', 'town'))]).toEqual(['town', null]);
  });

  it.each([
    [3, true],
    [4, false],
  ])('of Union cavalry rated 3 that rolls %i holds: %s', (die, held) => {
    const game = example({
      first: 'confederate',
      union: { ford: 'Wilson cavalry 3' },
      confederate: { town: 'Ewell 12' },
    });
    expect(game.play(march('Ewell', 'ford'), die).event('screened')?.held).toBe(held);
  });

  it('that holds stops every block that enters this turn', () => {
    const game = picket('Screen cavalry 2', {
      roads: 'camp-ford-town ford-wood',
      sources: { confederate: ['town'] },
    });
    expect(game.play(march('II', 'ford'), 1).refusal(march('V', 'ford wood'))).toBe('screened');
    expect(game.refusal(march('V', 'ford'))).toBeNull();
    expect(game.pass(2).refusal(march('V', 'ford wood'))).toBeNull();
  });

  it('that fails leaves the mover the rest of its move for nothing, and no more', () => {
    const game = picket('Screen cavalry 2', {
      roads: 'camp-ford-town ford-wood-farm-mill',
      sources: { confederate: ['town'] },
    });
    expect(game.play(march('II', 'ford'), 6).refusal(marchOn('II', 'wood farm mill'))).toBe('too-far');
    expect([game.play(marchOn('II', 'wood farm')).where('II'), game.cap]).toEqual(['farm', 9]);
  });

  it('that fails does not wipe out the links already marched: the block still straggles (S)', () => {
    const game = example({
      union: { camp: 'II 12' },
      confederate: { town: 'Screen cavalry 2', hill: 'Ewell 12' },
    });
    game.play(march('II', 'ford town'), 6).play(marchOn('II', 'hill')).pass();
    expect(game.play(fight('hill'), 6, fire(4), fire(4)).sp('II')).toEqual([11]);
  });

  it('that fails does not lift the penalty of a paired march (S)', () => {
    const game = example({
      union: { camp: 'II 12' },
      confederate: { ford: 'Screen cavalry 2', town: 'Ewell 12' },
    });
    game.play(pair('II', 'ford'), 6).play(marchOn('II', 'town')).pass();
    expect(game.play(fight('town'), fire(3), fire(4)).asked).toBe('union press-on');
  });

  it.each(['east', 'west'])('falls back towards supply in the %s', (source) => {
    const roads = 'camp-ford east-wood-ford-farm-west';
    const game = picket('Screen cavalry 2', { roads, sources: { confederate: [source] } }).play(
      march('II', 'ford'),
      1,
    );
    expect(game.where('Screen')).toBe(source === 'east' ? 'wood' : 'farm');
  });

  it('is lost with nowhere to go, and battle cavalry then counts as a surrender', () => {
    const game = picket('Screen cavalry 2, Stuart battle-cavalry', { roads: 'camp-ford' }).play(
      march('II V', 'ford'),
      1,
    );
    expect([game.where('Screen Stuart'), game.vp.union]).toEqual(['lost lost', 1]);
  });

  it('is not thrown by cavalry that stands with a garrison', () => {
    const game = picket('Screen cavalry 2, Guard garrison 1').play(march('II', 'ford'));
    expect([game.where('Screen'), game.pass().asked]).toEqual(['ford', 'union next-battle']);
  });
});

describe('cavalry that cannot fight', () => {
  it('rolls no dice, takes no hits and retreats with its side', () => {
    const game = assault('II 12', 'Ewell 6, Hampton cavalry 3').play(
      fight('town'),
      fire(4, 1),
      fire(2),
      6,
      fire(1, 1),
    );
    expect([game.where('Ewell Hampton'), game.sp('Ewell')]).toEqual(['rear rear', [4]]);
  });

  it('retreats when the last fighting block beside it is gone', () => {
    const game = assault('II 12', 'Jones 1, Hampton cavalry 3').play(fight('town'), fire(4, 4), fire(1));
    expect(game.where('II Jones Hampton')).toBe('town lost rear');
  });
});
