import { describe, expect, it } from 'vitest';
import { rules } from '../../../../src/games/daily-marches/rules';
import { diceFrom } from '../../random-games';
import { example } from './support/example';
import { attack, deploy, force, march, move, retreat, show, stand } from './support/orders';
import { CAVALRY, confederate, leader, road, union, type Sketch } from './support/sketch';

const hiding = (more: Sketch['units'] = []) =>
  example({
    roads: [road('4410-4425')],
    units: [
      union('moor', 7, '4412'),
      confederate('jones', 2, undefined, { works: 'abatis' }),
      confederate('browne', 2),
      ...more,
    ],
    leaders: [leader('grumble', 'confederate', 'jones')],
    deployment: {
      side: 'confederate',
      around: '4420',
      within: 3,
      ready: [{ name: 'Together', hexes: ['4420', '4420'] }],
    },
    mountains: '4520',
  });
const deployed = (more?: Sketch['units']) => hiding(more).play(deploy('4418 4422'));

describe('a secret set-up', () => {
  it('puts each unit within reach of the place, and not on a mountain', () => {
    const game = hiding();
    expect(game.asked).toBe('confederate deployment');
    const bad = ['4416 4420', '4520 4420', '4420', '4420 4420 4420'];
    expect(bad.map((hexes) => game.refusal(deploy(hexes)))).toEqual(bad.map(() => 'bad-deployment'));
    expect(game.refusal(deploy('4417 4417'))).toBeNull();
  });

  it('is in nobody’s view or report but its owner’s', () => {
    const game = deployed();
    const [event] = game.told('deployed');
    for (const viewer of ['union', 'table'] as const) {
      expect(rules.view(game.scenario, game.state, viewer)).toEqual(
        rules.view(game.scenario, hiding().play(deploy('4421 4421')).state, viewer),
      );
      expect(rules.witness(event, viewer)).toMatchObject({ hexes: [] });
    }
    expect(rules.view(game.scenario, game.state, 'confederate').hiddenAt).toEqual(game.hexes('4418 4422'));
    expect(rules.witness(event, 'confederate')).toBe(event);
  });
});

describe('a hidden unit', () => {
  it('shows when an enemy comes within 2 hexes, which pauses his march there', () => {
    const game = deployed().play(march('moor'), 6).play(move('moor', '4413-4418'));
    expect(game.events.map(({ type }) => type).filter((type) => type !== 'searched')).toEqual([
      'moved',
      'revealed',
    ]);
    expect([game.unit('moor').hex, game.points]).toEqual(['4416', 2]);
    expect([game.unit('jones'), game.unit('browne')]).toMatchObject([
      { hex: '4418', works: 'abatis' },
      { hex: null },
    ]);
    expect(game.refusal(attack('moor', '4418', '4417'))).toBeNull();
  });

  it('does not rob cavalry of its chance to retire, when it pauses a march in its zone', () => {
    const game = deployed([confederate('horse', 2, '4517', CAVALRY)])
      .play(march('moor'), 6)
      .play(move('moor', '4413-4416'));
    expect([game.unit('jones').hex, game.asked]).toEqual(['4418', 'confederate retreat']);
    expect(game.play(stand).refusal(attack('moor', '4517'))).toBeNull();
  });

  it('must show before it acts, which does not spend the initiative', () => {
    const game = deployed();
    expect(game.refusal(march('browne'))).toBe('not-yours');
    expect(game.play(show('browne')).asked).toBe('confederate initiative');
    expect([game.refusal(march('browne')), game.refusal(show('browne'))]).toEqual([null, 'not-yours']);
  });

  it('digs at night, and takes in a leader who has nobody else', () => {
    const game = deployed().night();
    expect(game.unit('jones')).toMatchObject({ hex: null, works: 'breastworks-begun' });
    game.play(show('jones')).set('jones', { manpower: 1 }).play(march('jones'), 1).play(force('jones'), 1, 6);
    expect(game.riding('grumble')).toBe('browne');
  });

  it('is imagined only where the enemy has not looked', () => {
    const game = deployed().play(march('moor'), 3).play(move('moor', '4413-4415'));
    const view = rules.view(game.scenario, game.state, 'union');
    const dice = diceFrom(1);
    const guesses = Array.from(
      { length: 200 },
      () => rules.imagine(game.scenario, view, dice).hiddenAt,
    ).flat();
    expect(guesses).toContain(game.hex('4418'));
    expect(guesses).not.toContain(game.hex('4417'));
  });

  it('shows to a retreat that would come near it, which is then chosen again', () => {
    const game = deployed([confederate('gordon', 7, '4413')]).set('moor', { hex: '4414' });
    game.play(march('gordon'), 1).play(attack('gordon', '4414'), 3, 1).play(retreat('4415-4418'));
    expect([game.unit('jones').hex, game.unit('moor').hex, game.asked]).toEqual([
      '4418',
      '4414',
      'union retreat',
    ]);
    expect(game.play(retreat('4415 4416')).unit('moor').hex).toBe('4416');
  });
});
