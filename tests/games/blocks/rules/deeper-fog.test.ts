import { describe, expect, it } from 'vitest';
import { readCampaign } from '../../../../src/campaign/read';
import { MAPS } from '../../../../src/campaign/catalogue';
import { diceFrom } from '../../random-games';
import { always, draw, fire } from '../../scripted-dice';
import { CAMPAIGNS, foggy, VALLEY } from './support/campaigns';
import { example } from './support/example';
import { endOrders, feint, fight, march, marchOn, probe, raid, type Said, shift } from './support/orders';

describe('a dummy', () => {
  const bluff = () =>
    example({
      union: { camp: 'II 6, Ghost dummy' },
      unionHolds: ['ford', 'town'],
      confederate: { rear: 'Hill 6' },
      cap: 1,
    });

  it('marches through its own areas for no CAP, and the enemy sees an ordinary march', () => {
    const [real, sham] = [bluff().play(march('II', 'ford town')), bluff().play(feint('Ghost', 'ford town'))];
    expect([real.cap, sham.cap]).toEqual([0, 1]);
    expect(sham.told('confederate')).toEqual(real.told('confederate'));
    expect(sham.view('confederate')).toEqual(real.view('confederate'));
  });

  it('leaves them only with a real block, and never attacks or raids', () => {
    const game = bluff();
    expect(game.refusal(feint('Ghost', 'ford town hill'))).toBe('dummy-stays-home');
    expect(game.refusal(raid('Ghost'))).toBe('cavalry-only');
    const together: Said = (g) => ({
      type: 'move',
      orders: [
        { block: g.id('II'), order: 'march' },
        { block: g.id('Ghost'), order: 'feint' },
      ],
      path: ['camp', 'ford', 'town', 'hill'].map((area) => g.area(area)),
    });
    expect(game.refusal(together)).toBeNull();
    const near = example({ union: { camp: 'Ghost dummy' }, confederate: { ford: 'Hill 6' } });
    expect(near.refusal(feint('Ghost', 'ford'))).toBe('dummy-stays-home');
  });

  it('vanishes when the enemy walks in, who may march on', () => {
    const game = example({ union: { camp: 'II 6' }, confederate: { ford: 'Ghost dummy entrenched' } });
    game.play(march('II', 'ford'));
    expect(game.told('union').map(({ type }) => type)).toContain('dummy-found');
    expect(game.events.some(game.referee.rules.reveals)).toBe(true);
    game.play(marchOn('II', 'town hill'));
    expect([game.where('Ghost II'), game.vp.union]).toEqual(['lost hill', 0]);
  });

  it('beside real defenders stays hidden until the battle opens, and takes no part', () => {
    const game = example({ union: { camp: 'II 6' }, confederate: { ford: 'Hill 3, Ghost dummy' } });
    game.play(march('II', 'ford')).play(endOrders);
    expect(game.where('Ghost')).toBe('ford');
    game.play(fight('ford'), fire(2), fire(1));
    expect([game.where('Ghost'), game.event('battle-opened')?.combatants.length]).toEqual(['lost', 2]);
  });

  it('is found by a plain probe', () => {
    const game = example({ union: { camp: 'Buford cavalry 3' }, confederate: { ford: 'Ghost dummy' } });
    expect(game.play(probe('Buford', 'ford'), 1).where('Ghost')).toBe('lost');
  });
});

describe('a graded probe', () => {
  // Having moved, and rated 2, the prober adds nothing to his die.
  const scouting = (enemy = 'Hill 8, Ewell 4, Ghost dummy', rating = 2) =>
    example({
      union: { camp: `Buford cavalry ${rating}` },
      confederate: { town: enemy, rear: 'Longstreet 12, Hood 12' },
      leaders: [{ name: 'Lee', side: 'confederate', area: enemy.includes('Hill') ? 'town' : 'rear' }],
      rules: [{ rule: 'graded-probes', small: 6, medium: 18 }],
    }).play(shift('Buford', 'ford'));
  const look = probe('Buford', 'town');
  const heard = (game: ReturnType<typeof scouting>) => {
    const { arm, size, sp, leaders } = game.event('reported')!.report;
    return { arm, size, sp, leaders };
  };

  it.each([2, 3])('on a %i gives type and rough size', (die) => {
    expect(heard(scouting().play(look, die))).toEqual({
      arm: 'infantry',
      size: 'medium',
      sp: null,
      leaders: null,
    });
  });

  it('on a 4 gives a strength, up to 2 out for a medium force', () => {
    expect([0, 2, 4].map((error) => heard(scouting().play(look, 4, draw(error))).sp)).toEqual([10, 12, 14]);
    expect([0, 2].map((error) => heard(scouting('Hill 4').play(look, 4, draw(error))).sp)).toEqual([3, 5]);
  });

  it('on a 5 names the leaders too, and turns nothing up', () => {
    const game = scouting().play(look, 5, draw(2));
    expect(heard(game)).toMatchObject({ sp: 12, leaders: [game.leader('Lee')] });
    expect([game.view('union').faces, game.where('Ghost')]).toEqual([[], 'town']);
  });

  it('on a 6 shows everything', () => {
    const game = scouting().play(look, 6);
    expect(game.view('union').faces.map(({ sp }) => sp)).toEqual([8, 4]);
    expect([heard(game).leaders, game.where('Ghost')]).toEqual([[game.leader('Lee')], 'lost']);
  });

  it('on a 1 is false, and reads just as a true report of that other force would', () => {
    const lie = scouting('Hill 3').play(look, 1, draw(3), draw(1), draw(0));
    const truth = scouting('Hill 9').play(look, 2);
    expect(heard(lie)).toMatchObject({ arm: 'infantry', size: 'medium' });
    expect(lie.told('union')).toEqual(truth.told('union'));
    expect(lie.view('union')).toEqual(truth.view('union'));
  });

  it('on a 1 is never true by luck, and takes dummies for troops', () => {
    for (const enemy of ['Hill 3', 'Hill 8, Ewell 4', 'Ghost dummy']) {
      const game = scouting(enemy);
      const truth = enemy === 'Ghost dummy' ? null : heard(scouting(enemy).play(look, 2));
      for (let seed = 1; seed <= 40; seed++) {
        const draws = diceFrom(seed);
        const dice = { roll: () => 1, draw: (count: number) => draws.draw(count) };
        const { state } = game.referee.rules.apply(game.scenario, game.state, look(game), dice);
        const [{ arm, size }] = state.reports!;
        expect([arm, size]).not.toEqual([truth?.arm, truth?.size]);
        expect(state.blocks.filter(({ status }) => status === 'lost')).toEqual([]);
      }
    }
  });

  it('when true, finds out dummies that stand alone', () => {
    expect(scouting('Ghost dummy').play(look, 2).where('Ghost')).toBe('lost');
  });

  it('adds 1 for keen cavalry, and loses 2 to a screen', () => {
    expect(heard(scouting('Hill 8', 3).play(look, 3, draw(2))).sp).toBe(8);
    expect(heard(scouting('Hill 8, Stuart cavalry 4').play(look, 1, 5)).sp).toBeNull();
  });

  it('is not told to the enemy, short of everything', () => {
    const game = scouting();
    const before = game.view('confederate');
    expect(game.play(look, 5, draw(0)).told('confederate')).toEqual([]);
    expect(game.view('confederate')).toEqual(before);
  });

  it('is believed in most of the worlds that the prober imagines, but not all', () => {
    const game = scouting('Hill 2');
    game.state = { ...game.state, turn: 6 };
    const share = () =>
      Array.from({ length: 200 }, (_, seed) =>
        game.referee.rules.imagine(game.scenario, game.view('union'), diceFrom(seed)),
      ).filter(({ blocks }) => blocks[game.id('Hill')].area !== game.area('town')).length / 200;
    const before = share();
    game.play(look, 1, draw(5), draw(1), draw(0), always(1));
    expect(heard(game).size).toBe('medium');
    expect(share()).toBeGreaterThan(before + 0.3);
    expect(share()).toBeLessThan(0.95);
  });
});

describe('the option', () => {
  it('gives each side of the Valley a dummy for every two corps, and grades its probes', () => {
    const { units, grades } = foggy(VALLEY).referee.scenario;
    expect(units.filter(({ kind }) => kind === 'dummy').map(({ side }) => side)).toEqual([
      'union',
      'union',
      'confederate',
      'confederate',
    ]);
    expect(grades).toMatchObject({ small: 6, medium: 18 });
  });

  it.each(CAMPAIGNS)('makes a sound campaign of $id, and adds nothing twice', (plain) => {
    const { campaign } = foggy(plain).setup;
    expect(readCampaign(JSON.parse(JSON.stringify(campaign)), MAPS).campaign).toEqual(campaign);
    expect(foggy(foggy(plain)).setup.campaign).toEqual(campaign);
  });
});
