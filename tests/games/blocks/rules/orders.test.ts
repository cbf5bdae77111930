import { describe, expect, it } from 'vitest';
import { movesFor } from '../../../../src/games/blocks/rules/marches';
import { fire } from '../../scripted-dice';
import { example } from './support/example';
import { entrench, fight, march, marchOn, pair, rail, sail, shift, withdraw } from './support/orders';

describe('a march', () => {
  it('costs 1 CAP a block', () => {
    const game = example({ cap: 2, union: { camp: 'II 12, V 12, VI 12' } });
    expect(game.refusal(march('II V VI', 'ford town hill'))).toBe('too-little-cap');
    expect(game.play(march('II V', 'ford town hill')).cap).toBe(0);
    expect(game.refusal(march('VI', 'ford'))).toBe('too-little-cap');
  });

  it('is the block’s one order of the turn', () => {
    const game = example({ union: { camp: 'II 12, V 12' } }).play(march('II', 'ford'));
    for (const order of [
      march('II', 'town'),
      shift('II', 'town'),
      marchOn('II', 'town'),
      entrench('II'),
      march('V V', 'ford'),
    ]) {
      expect(game.refusal(order)).toBe('already-ordered');
    }
    expect(game.pass(2).refusal(march('II', 'town'))).toBeNull();
  });

  it('is refused by name', () => {
    const game = example({
      union: { camp: 'II 12', ford: 'V 12, Wilson cavalry 3' },
      confederate: { town: 'Ewell 12' },
    });
    expect(game.refusal(march('Ewell', 'hill'))).toBe('not-your-block');
    expect(game.refusal(march('II', 'hill'))).toBe('no-link');
    expect(game.refusal(march('II V', 'ford'))).toBe('not-together');
    expect(game.refusal(march('V', 'town hill'))).toBe('enemy-in-the-way');
    expect(game.refusal(march('Wilson', 'town'))).toBe('cavalry-cannot-attack');
    expect(game.play(march('V', 'town')).refusal(march('Wilson', 'town'))).toBe('cavalry-cannot-attack');
  });

  it('ends where it meets the enemy', () => {
    const game = example({ union: { camp: 'II 12' }, confederate: { ford: 'Ewell 12' } }).play(
      march('II', 'ford'),
    );
    expect(game.refusal(marchOn('II', 'town'))).toBe('already-ordered');
    expect(game.pass().asked).toBe('union next-battle');
  });
});

describe('a paired march (S)', () => {
  it('moves any two blocks for 1 CAP: the first pays, and the second goes free', () => {
    const game = example({ cap: 1, union: { camp: 'II 12, VI 12', rear: 'V 12' } });
    expect(game.play(pair('II', 'ford town')).cap).toBe(0);
    expect(game.play(pair('V', 'mill hill')).cap).toBe(0);
    expect(game.refusal(pair('VI', 'ford town'))).toBe('too-little-cap');
  });

  it('does not carry an unused half into the next turn', () => {
    const game = example({ cap: 1, union: { camp: 'II 12, V 12' } }).play(pair('II', 'ford town'));
    expect(game.pass(2).play(pair('V', 'ford town')).cap).toBe(0);
  });

  it('is what a stack is offered first, where it is cheapest', () => {
    const game = example({ union: { camp: 'II 12, V 12' } });
    const moves = movesFor(game.scenario, game.view('union'), [game.block('II'), game.block('V')]);
    expect(moves).toEqual(
      [shift('II V', 'ford'), pair('II V', 'ford town'), march('II V', 'ford town hill')].map((said) =>
        said(game),
      ),
    );
  });
});

describe('a shift (S)', () => {
  it('moves any number of blocks (R) one link for no CAP', () => {
    const game = example({ cap: 0, union: { camp: 'II 12, V 12, Wilson cavalry 3' } });
    expect(game.refusal(shift('II', 'ford town'))).toBe('too-far');
    expect(game.play(shift('II V', 'ford')).play(shift('Wilson', 'ford')).where('II V Wilson')).toBe(
      'ford ford ford',
    );
  });

  it('neither starts nor joins a battle', () => {
    const game = example({ union: { camp: 'II 12, V 12' }, confederate: { ford: 'Ewell 12' } });
    expect(game.refusal(shift('II', 'ford'))).toBe('shift-cannot-attack');
    expect(game.play(march('V', 'ford')).refusal(shift('II', 'ford'))).toBe('shift-cannot-attack');
  });

  it('leaves the block to defend as usual', () => {
    const game = example({ union: { camp: 'II 12' }, confederate: { town: 'Ewell 6' } });
    game.play(shift('II', 'ford')).pass().play(march('Ewell', 'ford')).pass();
    expect(game.play(fight('ford'), fire(2), fire(4, 1), 1).sp('Ewell')).toEqual([5]);
  });
});

describe('a rail move', () => {
  const line = { roads: 'wood-a=b=c=d=e=f=g=h=i=j', unionHolds: [...'bcdefghij', 'wood'] };
  const union = { a: 'II 12, V 12, Sheridan battle-cavalry' };

  it('carries one infantry block a turn up to 8 links for 1 CAP', () => {
    const game = example({ ...line, union });
    expect(game.refusal(rail('II', 'b c d e f g h i j'))).toBe('too-far');
    expect(game.refusal(rail('II V', 'b'))).toBe('one-rail-move');
    game.play(rail('II', 'b c d e f g h i'));
    expect([game.where('II'), game.cap]).toEqual(['i', 9]);
    expect(game.refusal(rail('V', 'b'))).toBe('one-rail-move');
    expect(game.pass(2).refusal(rail('V', 'b'))).toBeNull();
  });

  it('needs infantry and a railroad', () => {
    const game = example({ ...line, union });
    expect(game.refusal(rail('Sheridan', 'b'))).toBe('infantry-only');
    expect(game.refusal(rail('II', 'wood'))).toBe('no-railroad');
  });

  it('neither enters enemy country nor attacks', () => {
    const game = example({
      roads: 'town=a=b=c',
      union,
      unionHolds: ['c'],
      confederate: { town: 'Ewell 12' },
    });
    for (const way of ['b', 'b c', 'town'])
      expect(game.refusal(rail('II', way))).toBe('railroad-not-friendly');
  });
});

describe('a sea move', () => {
  const ports = ['camp', 'hill', 'rear'];

  it('takes a block from a friendly port to any port for 2 CAP (P), a second for 3 more (S), and no third', () => {
    const game = example({ ports, union: { camp: 'II 12, V 12, VI 12' } });
    expect(game.play(sail('II', 'rear')).cap).toBe(8);
    expect(game.play(sail('V', 'hill')).cap).toBe(5);
    expect([game.where('II V'), game.holder('rear'), game.holder('town')]).toEqual([
      'rear hill',
      'union',
      'confederate',
    ]);
    expect(game.refusal(sail('VI', 'rear'))).toBe('no-third-by-sea');
    expect(game.pass(2).play(sail('VI', 'rear')).cap).toBe(8);
  });

  it('is refused by name (P)', () => {
    const game = example({
      cap: 4,
      ports,
      union: { camp: 'II 12, V 12', ford: 'VI 12' },
      confederate: { rear: 'Ewell 12' },
    });
    expect(game.refusal(sail('II', 'town'))).toBe('not-a-port');
    expect(game.refusal(sail('VI', 'hill'))).toBe('not-a-port');
    expect(game.refusal(sail('II V', 'hill'))).toBe('too-little-cap');
    expect(game.pass().refusal(sail('Ewell', 'hill'))).toBe('union-only');
  });

  it('lands on the enemy as if over a river, and re-embarks when beaten', () => {
    const game = example({ ports, union: { camp: 'II 12' }, confederate: { rear: 'Ewell 12' } });
    game.play(sail('II', 'rear')).pass().play(fight('rear'), fire(3), fire(4)).nextRound(fire(4), fire(4));
    expect(game.play(withdraw, fire(1)).where('II')).toBe('camp');
  });
});

describe('entrenching', () => {
  const union = { camp: 'II 12, Guard garrison 2, Sheridan battle-cavalry' };

  it.each(['II', 'Guard'])('costs %s 1 CAP, and the enemy sees the trench', (block) => {
    const game = example({ union }).play(entrench(block));
    expect([game.block(block).entrenched, game.cap]).toEqual([true, 9]);
    expect(game.view('confederate').backs.filter((back) => back.entrenched)).toHaveLength(1);
  });

  it('is an order, and lasts until the block leaves', () => {
    const game = example({ union }).play(entrench('II'));
    expect(game.refusal(shift('II', 'ford'))).toBe('already-ordered');
    expect(game.pass(2).refusal(entrench('II'))).toBe('already-entrenched');
    expect(game.play(shift('II', 'ford')).block('II').entrenched).toBe(false);
  });

  it('is refused by name', () => {
    expect(example({ union, trenches: false }).refusal(entrench('II'))).toBe('no-trenches');
    expect(example({ union, cap: 0 }).refusal(entrench('II'))).toBe('too-little-cap');
    expect(example({ union }).refusal(entrench('Sheridan'))).toBe('cavalry-cannot-dig');
  });
});

describe('straggling (S)', () => {
  const forcedMarch = (block: string, way: string) => {
    const field = way.split(' ').at(-1) ?? '';
    const game = example({ union: { camp: block }, confederate: { [field]: 'Ewell 12' } });
    return game.play(march('Block', way)).pass();
  };

  it('takes a step on a 6 from infantry that came 3 links, as the battle opens', () => {
    expect(
      forcedMarch('Block 10', 'ford town hill').play(fight('hill'), 6, fire(3), fire(4)).sp('Block'),
    ).toEqual([9]);
    expect(
      forcedMarch('Block 10', 'ford town hill').play(fight('hill'), 5, fire(4), fire(4)).sp('Block'),
    ).toEqual([10]);
  });

  it.each([
    ['infantry that came 2 links', 'Block 3', 'ford town', 'town'],
    ['Jackson’s blocks', 'Block 3 jackson', 'ford town hill mill', 'mill'],
    ['battle cavalry', 'Block battle-cavalry', 'ford town hill mill', 'mill'],
  ])('spares %s', (_, block, way, field) => {
    expect(forcedMarch(block, way).play(fight(field), fire(1), fire(4)).event('straggled')).toBeUndefined();
  });

  it('can end an attack before a shot is fired', () => {
    const game = forcedMarch('Block 1', 'ford town hill').play(fight('hill'), 6);
    expect([game.where('Block Ewell'), game.asked]).toEqual(['lost hill', 'confederate orders']);
  });
});
