import { describe, expect, it } from 'vitest';
import { diceFrom } from '../../random-games';
import { fire } from '../../scripted-dice';
import { assault } from './support/assault';
import { example } from './support/example';
import { draft, endDrafts, endOrders, fight, replace, sendHome, shift, withdraw } from './support/orders';

const sources = { union: ['camp'] };

describe('supply', () => {
  it('runs through friendly areas to a source', () => {
    const game = example({ sources, unionHolds: ['camp', 'ford', 'town'], union: { hill: 'II 12' } });
    expect(game.event('unsupplied')).toBeUndefined();
  });

  it.each([
    ['a link of the chain', ['camp', 'town']],
    ['the source', ['ford', 'town']],
  ])('is cut when the enemy controls %s', (_, unionHolds) => {
    expect(example({ sources, unionHolds, union: { hill: 'II 12' } }, 6).sp('II')).toEqual([11]);
  });

  it('is cut by enemy cavalry standing in a friendly fortress', () => {
    const game = example({
      roads: 'camp-ford-town ford-wood',
      fortresses: { ford: 2 },
      sources,
      unionHolds: ['camp', 'ford'],
      union: { town: 'II 12' },
      confederate: { wood: 'Hampton cavalry 3' },
    });
    game.pass().play(shift('Hampton', 'ford')).play(endOrders, 6);
    expect([game.holder('ford'), game.sp('II')]).toEqual(['union', [11]]);
  });

  it('comes from any port that the Union holds, but from none for the Confederacy', () => {
    const game = example({
      ports: ['camp', 'rear'],
      sources: { union: [], confederate: ['camp'] },
      union: { camp: 'II 12' },
      confederate: { rear: 'Ewell 12' },
    });
    expect(game.play(endOrders, 6).sp('II Ewell')).toEqual([12, 11]);
  });

  it('costs unsupplied infantry a step on a 6, and nothing else rolls (S)', () => {
    const union = { hill: 'II 12, V 12, Guard garrison 4, Wilson cavalry 3, Sheridan battle-cavalry' };
    expect(example({ sources, union }, 5, 6).sp('II V Guard Sheridan')).toEqual([12, 11, 4, 3]);
  });

  it('can take a block’s last step, which scores nothing', () => {
    const game = example({ sources, union: { hill: 'II 3' } }, 6);
    game.pass().play(endOrders, 6).pass().play(endOrders, 6);
    expect([game.where('II'), game.vp.confederate]).toEqual(['lost', 0]);
  });

  it('tells the enemy that it was infantry that went', () => {
    const game = example({ sources, union: { hill: 'II 3, Wilson cavalry 3' } }, 6);
    game.pass().play(endOrders, 6).pass().play(endOrders, 6);
    const { blocks } = game.referee.imagine(game.view('confederate'), diceFrom(1)).state;
    expect(blocks.map(({ status }) => status)).toEqual(['lost', 'afield']);
  });

  it('is rolled for in secret', () => {
    const game = example({ sources, union: { hill: 'II 12' } }, 6);
    expect(game.told('confederate').map(({ type }) => type)).toEqual(['turn-began']);
  });
});

describe('replacements', () => {
  /** Both corps lose a step in a battle on turn 1, and turn 2 begins. */
  const afterBattle = (replacements: number) =>
    assault('II 9, V 9', 'Ewell 12', { replacements })
      .play(fight('town'), fire(6), fire(4, 2), 1)
      .play(withdraw, fire(1))
      .pass();

  it('go where the player chooses', () => {
    const game = afterBattle(1);
    expect(game.asked).toBe('union replacements');
    expect(game.refusal(replace({ II: 1, V: 1 }))).toBe('bad-allocation');
    expect(game.refusal(replace({ Ewell: 1 }))).toBe('bad-allocation');
    expect(game.play(replace({ V: 1 })).sp('II V')).toEqual([8, 9]);
    expect(game.told('confederate')).toEqual([]);
  });

  it('stop at the starting strength, and are made without asking when there is one answer', () => {
    const game = afterBattle(3);
    expect([game.asked, game.sp('II V')]).toEqual(['union orders', [9, 9]]);
  });

  it('do not go to garrisons or battle cavalry', () => {
    const game = assault('II 12', 'Guard garrison 3, Stuart battle-cavalry', { replacements: 2 });
    game.play(fight('town'), fire(4, 2), fire(2), 1).play(withdraw, fire(2));
    expect([game.asked, game.sp('Guard Stuart')]).toEqual(['confederate orders', [2, 2]]);
  });

  it('do not reach an unsupplied block until its line is open again (S)', () => {
    const game = example({ sources, replacements: 1, unionHolds: ['camp'], union: { town: 'II 12' } }, 6);
    expect(game.pass().play(endOrders, 1).sp('II')).toEqual([11]);
    expect(game.play(shift('II', 'ford')).pass(2).sp('II')).toEqual([12]);
  });
});

describe('garrison drafts', () => {
  const rules = [{ rule: 'garrison-drafts', side: 'union', steps: 2 }];

  it('leave a garrison its last step (S), and take infantry past its starting strength to 12', () => {
    const game = example({ rules, union: { camp: 'Guard garrison 2, Depot garrison 4, II 11, V 8' } });
    game.play(draft('Guard', 'II'));
    expect(game.sp('Guard II')).toEqual([1, 12]);
    expect(game.refusal(draft('Guard', 'V'))).toBe('not-offered');
    expect(game.refusal(draft('Depot', 'II'))).toBe('not-offered');
    expect(game.refusal(draft('Depot', 'Guard'))).toBe('not-offered');
    expect(game.refusal(draft('II', 'V'))).toBe('not-offered');
  });

  it('need both the garrison (R) and the infantry (S) in supply', () => {
    const union = { camp: 'Depot garrison 4, II 8', hill: 'Guard garrison 4, V 8' };
    const game = example({ rules, sources, union }, 1);
    expect(game.offered).toEqual([draft('Depot', 'II')(game), endDrafts(game)]);
  });
});

describe('going home', () => {
  const goingHome = (steps: number) =>
    example({
      union: { camp: 'II 4, V 3, X 8' },
      rules: [{ rule: 'going-home', side: 'union', turn: 1, steps, exempt: ['x'] }],
    });

  it('leaves no block under 1 SP while another can pay', () => {
    const game = goingHome(4);
    expect(game.refusal(sendHome({ II: 4 }))).toBe('bad-allocation');
    expect(game.play(sendHome({ II: 3, V: 1 })).sp('II V')).toEqual([1, 2]);
  });

  it('is made without asking when there is one answer', () => {
    const game = goingHome(5);
    expect([game.asked, game.sp('II V X')]).toEqual(['union orders', [1, 1, 8]]);
  });

  it('disbands the block that the player chooses, when none can pay', () => {
    expect(
      goingHome(6)
        .play(sendHome({ II: 3, V: 3 }))
        .where('II V'),
    ).toBe('camp lost');
  });

  it('never falls on an exempt block (S), and does not tell the enemy that the army fell short', () => {
    const game = goingHome(13);
    expect(game.sp('II V X')).toEqual([0, 0, 8]);
    expect(game.told('confederate')).toContainEqual({
      type: 'went-home',
      side: 'union',
      steps: 13,
      own: null,
    });
  });
});
