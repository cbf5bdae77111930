import { describe, expect, it } from 'vitest';
import { rules } from '../../../../src/games/daily-marches/rules';
import { type Example, example } from './support/example';
import { assault, attack, dig, march, move, pass, rest } from './support/orders';
import { CAVALRY, confederate, leader, road, union, type Sketch } from './support/sketch';

const TWO = [union('tyler', 3, '4410'), confederate('gordon', 7, '4420')];

describe('the initiative', () => {
  it.each([
    [4, 3, 'union'],
    [3, 4, 'confederate'],
    [6, 6, 'confederate'],
  ])('on a Union %d and a Confederate %d goes to the %s', (own, theirs, side) => {
    expect(example({ units: TWO }, own, theirs).asked).toBe(`${side} initiative`);
  });

  it('is no use for moving the other side’s units, and nor is a march for starting another', () => {
    const game = example({ units: TWO }, 6, 1);
    const view = rules.view(game.scenario, game.state, 'table');
    expect(rules.refusal(game.scenario, view, march('gordon')(game))).toBe('not-yours');
    expect(game.refusal(move('tyler', '4411'))).toBe('not-now');
    expect(game.play(march('tyler'), 1).refusal(march('tyler'))).toBe('not-now');
  });

  it('is not rolled when one side cannot act, and then one pass ends the day', () => {
    const game = example({
      units: [union('tyler', 3, '4410'), confederate('gordon', 7, '4420', { fatigue: 4 })],
    });
    expect(game.told('initiative')).toMatchObject([{ side: 'union', dice: null }]);
    expect(game.refusal(rest)).toBe('not-offered');
    expect(game.play(pass).state.turn).toBe(2);
  });

  it('gives way to night when neither side can act', () => {
    const game = example({ units: TWO.map((unit) => ({ ...unit, fatigue: 3 })) });
    expect(game.play(dig('tyler')).play(dig('gordon')).state.turn).toBe(2);
  });

  it('is refused to a unit at fatigue 4', () => {
    const game = example({ units: [...TWO, union('spent', 3, '4410', { fatigue: 4 })] });
    expect([game.refusal(march('spent')), game.refusal(dig('spent'))]).toEqual(['too-tired', 'too-tired']);
  });
});

describe('a side that rests', () => {
  const resting = (more: Partial<Sketch> = {}) =>
    example({
      units: [union('tyler', 3, '4418'), confederate('gordon', 7, '4414')],
      roads: [road('4414-4417')],
      ...more,
    })
      .give('union')
      .play(rest)
      .play(march('gordon'), 6);
  const isRolled = (game: Example) => game.told('initiative')[0].dice !== null;

  it('goes on passing while the enemy keeps away', () => {
    const game = resting().play(move('gordon', '4415 4416'));
    expect(isRolled(game)).toBe(false);
    expect(game.play(pass).state).toMatchObject({ turn: 2, resting: { union: false } });
  });

  it('wakes when its zone is entered', () => {
    expect(isRolled(resting().play(move('gordon', '4415-4417')))).toBe(true);
  });

  it('wakes when an objective is taken', () => {
    const game = resting({
      control: 'union',
      scoring: [{ for: 'control', side: 'union', hexes: '4415', vp: 1 }],
    });
    expect(isRolled(game.play(move('gordon', '4415')))).toBe(true);
  });

  it('wakes when it is attacked, even by an assault that fails', () => {
    const facing = () =>
      example({
        units: [union('tyler', 3, '4418'), confederate('gordon', 3, '4417')],
        leaders: [leader('early', 'confederate', 'gordon')],
      })
        .give('union')
        .play(rest);
    expect(facing().play(march('gordon'), 1).play(attack('gordon', '4418'), 1, 6).state.resting.union).toBe(
      false,
    );
    expect(isRolled(facing().play(assault('early', 'gordon', '4418'), 6))).toBe(true);
  });
});

describe('digging', () => {
  it('raises the works a step for 1 fatigue, as far as breastworks, with no extended march', () => {
    const game = example({ units: [union('tyler', 3, '4410')] });
    const steps = [1, 2, 3].map(() => game.play(dig('tyler')).unit('tyler').works);
    expect(steps).toEqual(['abatis', 'breastworks-begun', 'breastworks']);
    expect(game.unit('tyler').fatigue).toBe(3);
    expect(game.refusal(dig('tyler'))).toBe('not-offered');
  });

  it('is only for infantry, and only in a campaign that has it', () => {
    const units = [union('horse', 2, '4410', CAVALRY), union('guns', 2, '4410', { arm: 'artillery' })];
    expect(units.map(({ id }) => example({ units }).refusal(dig(id)))).toEqual([
      'not-offered',
      'not-offered',
    ]);
    expect(example({ units: TWO, digging: false }).refusal(dig('tyler'))).toBe('not-offered');
  });

  it('is kept by a march in place, and lost by leaving', () => {
    const game = example({ units: TWO }).play(dig('tyler'));
    expect(game.play(march('tyler'), 3).play(move('tyler')).unit('tyler').works).toBe('abatis');
    expect(game.play(march('tyler'), 3, 1).play(move('tyler', '4411')).unit('tyler').works).toBe('none');
  });
});

describe('night', () => {
  it('raises fresh infantry’s works a step, as far as a fort, in any year', () => {
    const game = example({
      units: [union('tyler', 3, '4410'), union('horse', 2, '4410', CAVALRY)],
      turns: 7,
      digging: false,
    });
    const steps = Array.from({ length: 6 }, () => game.night().unit('tyler').works);
    expect(steps).toEqual(['abatis', 'breastworks-begun', 'breastworks', 'fort-begun', 'fort', 'fort']);
    expect(game.unit('horse').works).toBe('none');
  });

  it.each([
    // Fatigue at dusk and at dawn; still shaken; exhausted if it was not, and if it was.
    [0, 0, false, false, false],
    [1, 0, false, false, false],
    [2, 0, false, false, true],
    [3, 0, true, true, true],
    [4, 1, true, true, true],
  ])('takes fatigue %d to %d', (dusk, fatigue, shaken, ifFresh, ifExhausted) => {
    const game = example({
      units: [
        union('fresh', 3, '4410', { fatigue: dusk, disorganised: true }),
        union('worn', 3, '4410', { fatigue: dusk, exhausted: true }),
      ],
    });
    game.set('fresh', { demoralised: true }).night();
    expect(game.unit('fresh')).toMatchObject({
      fatigue,
      disorganised: shaken,
      demoralised: shaken,
      exhausted: ifFresh,
    });
    expect(game.unit('worn').exhausted).toBe(ifExhausted);
  });

  it('does not follow the last day, which is scored as it ends', () => {
    const game = example({ units: [union('tyler', 3, '4410', { fatigue: 3 })], turns: 1 }).night();
    expect(game.state).toMatchObject({ step: 'over', result: { winner: 'union', level: 'substantive' } });
    expect(game.unit('tyler').fatigue).toBe(3);
    expect(game.refusal(pass)).toBe('not-now');
  });
});
