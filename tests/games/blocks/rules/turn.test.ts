import { describe, expect, it } from 'vitest';
import { always } from '../../scripted-dice';
import { example } from './support/example';
import { endOrders, fightOn, march, raid, returnTo, shift } from './support/orders';

describe('the turn', () => {
  it.each([
    ['union', 'confederate'],
    ['confederate', 'union'],
  ] as const)('is played by the %s and then the %s, as the campaign says', (first, second) => {
    const game = example({ union: { camp: 'II 12' }, first });
    const now = () => `${game.state.turn} ${game.asked}`;
    expect(now()).toBe(`1 ${first} orders`);
    game.pass();
    expect(now()).toBe(`1 ${second} orders`);
    game.pass();
    expect(now()).toBe(`2 ${first} orders`);
  });

  it('runs upkeep as arrivals and events, raiders, supply, replacements, CAP', () => {
    const game = example(
      {
        union: { camp: 'II 6, Wilson cavalry 3', rear: 'IX 8 turn 3', hill: 'V 5' },
        sources: { union: ['camp'] },
        replacements: 1,
        rules: [{ rule: 'going-home', side: 'union', turn: 3, steps: 2, exempt: ['v', 'ix'] }],
        leaders: [{ name: 'Grant', side: 'union', area: 'camp', rating: 8 }],
        commanders: { union: 'Grant' },
      },
      always(1),
    );
    game.play(raid('Wilson'), 1).pass().play(endOrders, always(1)).pass(2);
    expect(game.events.map(({ type }) => type)).toEqual(['turn-began', 'arrived', 'sighted', 'went-home']);
    game.play(returnTo('Wilson', 'ford'), 4, always(1));
    expect(game.events.map(({ type }) => type)).toEqual([
      'raider-returned',
      'unsupplied',
      'unsupplied',
      'replaced',
      'cap-rolled',
    ]);
  });

  it('refuses an action out of its step, or from the wrong hands', () => {
    const game = example({ union: { camp: 'II 12' } });
    expect(game.refusal(fightOn)).toBe('not-now');
    expect(game.refusal(endOrders, 'confederate')).toBe('not-your-decision');
    expect(game.refusal(endOrders, 'table')).toBe('not-your-decision');
  });
});

describe('a scheduled arrival', () => {
  it('comes on in its side’s upkeep of its turn, and may march at once', () => {
    const game = example({ confederate: { rear: 'Pickett 8 turn 2' } }).pass();
    expect(game.refusal(march('Pickett', 'mill'))).toBe('not-your-block');
    expect(game.pass().where('Pickett')).toBe('due');
    expect(game.pass().where('Pickett')).toBe('rear');
    expect(game.play(march('Pickett', 'mill')).where('Pickett')).toBe('mill');
  });

  it('waits while the enemy stands in its area', () => {
    const game = example({ union: { rear: 'II 12' }, confederate: { rear: 'Pickett 8 turn 1' } }).pass();
    expect(game.where('Pickett')).toBe('due');
    game.pass().play(shift('II', 'mill')).pass();
    expect([game.where('Pickett'), game.holder('rear')]).toEqual(['rear', 'confederate']);
  });
});

describe('CAP', () => {
  const commanded = (rating: number, dice: number[]) =>
    example(
      {
        cap: 5,
        union: { camp: 'II 12' },
        leaders: [{ name: 'Chief', side: 'union', area: 'camp', rating }],
        commanders: { union: 'Chief' },
      },
      ...dice,
    );

  it.each([
    ['Lee', 9],
    ['Grant', 8],
    ['Meade', 7],
    ['Hooker', 6],
  ])('are the campaign’s figure (S), and one more when %s rolls %i or less (P)', (_, rating) => {
    expect(commanded(rating, [4, rating - 4]).cap).toBe(6);
    expect(commanded(rating, [4, rating - 3]).cap).toBe(5);
  });

  it('are lost if unspent', () => {
    expect(commanded(8, [1, 1]).pass().play(endOrders, 6, 6).cap).toBe(5);
  });

  it('are kept from the enemy, as is the roll', () => {
    const [lucky, unlucky] = [commanded(8, [1, 1]), commanded(8, [6, 6])];
    expect(lucky.view('confederate')).toEqual(unlucky.view('confederate'));
    expect(lucky.told('confederate')).toEqual(unlucky.told('confederate'));
  });
});
