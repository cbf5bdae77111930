// Examples for each effect that a card can have, but for those on movement and battle.
import { expect, it } from 'vitest';
import { Effect } from '../../../../src/games/field-armies/rules/effects';
import { assault, NO_LUCK } from './support/assault';
import { effect, IN_THE_FIELD, tested } from './support/effects';
import { example } from './support/example';
import * as say from './support/orders';
import type { Sketch } from './support/sketch';

const FRONT = { union: { camp: 'A II' }, confederate: { rear: 'E II' } };

effect('kentucky', (card) => {
  const polk = card('union', { otherwise: [{ effect: 'lose-marker', side: 'confederate' }] });

  it('brings neutral Kentucky in, and does nothing more', () => {
    const game = example({ ...FRONT, ...polk, kentucky: 'town', turn: 1 }).withMarkers('E');
    expect([game.holder('town'), game.sleigh('E').markers]).toEqual(['union', 1]);
  });

  it('has its other effect if Kentucky has chosen', () => {
    const game = example({ ...FRONT, ...polk, kentucky: 'town' }, 6).withMarkers('E', 'E');
    expect([game.holder('town'), game.sleigh('E').markers]).toEqual(['confederate', 1]);
  });
});

effect('rp', (card) => {
  it('falls on the side that it names, whoever lays it, for one turn', () => {
    const game = example({ ...FRONT, ...card('confederate', { by: 3 }) }).until('redoubts');
    expect(game.rp).toEqual({ union: 10, confederate: 13 });
    expect(game.endTurn().until('redoubts').rp.confederate).toBe(10);
  });

  it('leaves at least 2', () => {
    const game = example({ ...FRONT, ...card('union', { by: -6 }), track: { union: { rp: 5 } } });
    expect(game.until('redoubts').rp.union).toBe(2);
  });
});

effect('units', (card) => {
  it.each([
    [2, 'iiic'],
    [-3, 'c'],
  ])('changes the infantry that arrives by %i', (by, arrived) => {
    const track = { union: { infantry: 1, cavalry: 1 } };
    const game = example({ ...FRONT, ...card('union', { arm: 'infantry', by }), track });
    expect(game.until('union reinforcements').waiting('union')).toBe(arrived);
  });
});

effect('experience', (card) => {
  it('makes weakened units full in any season', () => {
    const game = example({ ...FRONT, ...card('union', { units: 2 }), union: { camp: 'A iii' } });
    expect(game.until('upgrades').refusal(say.upgrade({ A: 'iii' }))).toBe('bad-pick');
    expect(game.play(say.upgrade({ A: 'ii' })).units('A')).toBe('IIi');
  });
});

effect('score', (card) => {
  it('gives VP for good', () => {
    expect(
      example({ ...FRONT, ...card('union', { vp: 3 }) })
        .endTurn()
        .endTurn().board.cardVp,
    ).toBe(3);
    expect(example({ ...FRONT, ...card('confederate', { vp: 2 }) }).endTurn().board.cardVp).toBe(-2);
  });
});

/** Equal armies fight, and the Union wins by `margin`. */
const winningBy = (margin: number, sketch: Sketch) =>
  assault('IIII Grant(2,4) Ord(1)', 'IIII', sketch)
    .until('reveal')
    .play(say.roll, ...NO_LUCK, 1 + margin, 1);

effect('win-for-vp', (card) => {
  it('pays for a significant victory, and no less', () => {
    const paid = (margin: number) => winningBy(margin, card('union', { vp: 3 })).endTurn().board.cardVp;
    expect([3, 4].map(paid)).toEqual([0, 3]);
  });
});

effect('win-or-sack', (card) => {
  it('sacks a senior commander unless the Union wins a significant victory (S)', () => {
    expect(winningBy(4, card('union')).endTurn().leader('A')).toBe('Grant');
    const game = winningBy(3, card('union')).until('confederate sack').play(say.sack('A'));
    expect([game.planRunner('A'), game.board.step]).toEqual([['Ord'], 'reinforcements']);
  });

  it('is met by a significant victory in defence', () => {
    const game = example({
      union: { camp: 'A IIII Grant(2,4)' },
      confederate: { ford: 'E II' },
      ...card('union'),
    });
    game.withMarkers('E').play(say.march('E', 'camp')).endTurn();
    expect(game.board.gone).toEqual([]);
  });
});

effect('sack', (card) => {
  const union = { camp: 'A II Grant(2,2) Buell(1,2)', ford: 'B II Ord(2)', town: 'C II Pope(1,1)' };

  it('lets the enemy pick at once, among the seniors on sleighs', () => {
    const game = example({ ...FRONT, union, ...card('union') }).until('confederate sack');
    expect(game.offered).toEqual([say.sack('A')(game), say.sack('C')(game)]);
    expect(game.refusal(say.sack('B'))).toBe('bad-pick');
    expect(game.play(say.sack('A'), ...NO_LUCK).leader('A')).toBe('Buell');
  });

  it('puts a stand-in of CR 1 in place of a last commander, until another comes', () => {
    const game = example({ ...FRONT, union, ...card('union') }).until('sack');
    game.play(say.sack('C'), ...NO_LUCK);
    expect([game.leader('C'), game.span('C')]).toEqual(['Stand-in', 1]);
    game
      .withMarkers('A')
      .play(say.consult)
      .play(say.send('Buell', 'A', 'C'));
    expect(game.planRunner('C')).toEqual(['Buell']);
  });

  it('asks nothing if no senior is on a sleigh', () => {
    const game = example({ ...FRONT, ...card('union') }).play(say.lay(1));
    expect(game.play(say.lay(2), ...NO_LUCK).board.step).toBe('redoubts');
  });
});

effect('lose-commander', (card) => {
  const losing = card('confederate', { commander: 'jackson' });

  it('takes him out of his army', () => {
    const game = example({ ...FRONT, ...losing, confederate: { rear: 'E II Lee(3,3) Jackson(3)' } });
    expect(game.until('redoubts').planRunner('E')).toEqual(['Lee']);
  });

  it.each<[string, Sketch]>([
    ['waiting for a post', { arrivals: { confederate: 'Jackson(3)' } }],
    ['on his way back', { confederate: { rear: 'E i Jackson(3)' }, sources: { confederate: '' } }],
  ])('finds him %s', (_, sketch) => {
    const nothing = [{ effect: 'no-movement', side: 'confederate', way: 'sea' }];
    const cards = [nothing, nothing, ...(losing.cards ?? [])];
    const game = example({ ...FRONT, ...sketch, cards }).until('confederate reinforcements', 8);
    expect([game.board.gone, game.waiting('confederate')]).toEqual([[game.commander('Jackson')], '']);
  });

  it('keeps him from arriving', () => {
    const game = example({ ...FRONT, ...losing, arrivals: { confederate: 'Jackson(3) Hood(2)' } });
    expect(game.until('confederate reinforcements').waiting('confederate')).toBe('Hood');
  });
});

effect('free-redoubts', (card) => {
  it('pays for so many', () => {
    const game = example({ union: { camp: 'A I', ford: 'B I' }, ...card('union', { count: 1 }) });
    expect(game.until('redoubts').play(say.redoubt('camp')).rp.union).toBe(10);
    expect(game.play(say.redoubt('ford')).rp.union).toBe(9);
  });
});

effect('free-markers', (card) => {
  it('pays for so many', () => {
    const spent = (count: number) =>
      10 - example({ ...FRONT, ...card('union', { count: 3 }) }).withMarkers(...'A'.repeat(count)).rp.union;
    expect([3, 4, 5, 6].map(spent)).toEqual([0, 1, 1, 2]);
  });
});

effect('lose-marker', (card) => {
  it('loses the first marker, which is paid for and counts towards moving first (S)', () => {
    const game = example({ ...FRONT, ...card('confederate') }).withMarkers(...'AAEEE');
    expect([game.sleigh('E').markers, game.rp.confederate]).toEqual([2, 8]);
    expect(game.asked).toBe('confederate activation');
  });
});

effect('depot-raid', (card) => {
  const LINE = { ...FRONT, union: { camp: 'A II', ford: 'B II' }, sources: { union: 'camp' } };
  const depots = { union: 'ford town hill' };

  it('lets the enemy burn a depot with no army, which cannot be rebuilt that turn', () => {
    const game = example({ ...LINE, depots, north: 'camp town', ...card('union') }).until('confederate raid');
    expect(game.offeredAreas).toEqual(['hill', 'town']);
    expect(game.refusal(say.raid('ford'))).toBe('bad-pick');
    expect(game.play(say.raid('town'), ...NO_LUCK).hasDepot('town')).toBe(false);
    expect(game.until('union depots').refusal(say.depot('town'))).toBe('raided');
    expect(game.endTurn().until('union depots').refusal(say.depot('town'))).toBeNull();
  });

  it('keeps to its region', () => {
    const game = example({
      ...LINE,
      depots,
      regions: { west: 'hill' },
      ...card('union', { region: 'west' }),
    });
    expect(game.until('raid').offeredAreas).toEqual(['hill']);
  });
});

effect('supply-reach', (card) => {
  const supplied = (area: string, by: number) =>
    example({
      union: { [area]: 'A II' },
      north: 'camp',
      sources: { union: 'camp' },
      ...card('union', { by }),
    })
      .until('markers')
      .sleigh('A').supplied;

  it('lengthens or shortens the line of supply', () => {
    expect([supplied('rear', 1), supplied('town', -2), supplied('hill', -2)]).toEqual([true, true, false]);
  });
});

effect('attrition', (card) => {
  it('gives a hit to each army in its region, but never takes a last unit', () => {
    const union = { camp: 'A II', ford: 'B i', town: 'C II' };
    const game = example({
      ...FRONT,
      union,
      regions: { swamp: 'camp ford rear' },
      ...card('union', { region: 'swamp' }),
    });
    game.until('markers');
    expect([...'ABCE'].map((army) => game.units(army))).toEqual(['Ii', 'i', 'II', 'II']);
    // Or the enemy would know which army is down to its last step.
    expect(game.told('confederate').filter(({ type }) => type === 'attrition')).toHaveLength(2);
  });
});

effect('exposed', (card) => {
  it('shows the largest army’s box, and no other', () => {
    const game = example({ union: { camp: 'A II', ford: 'B iic Ord(1) Reno(1)' }, ...card('union') });
    const { sleighs } = game.until('redoubts').view('confederate').board;
    expect([sleighs[0]?.seen, sleighs[1]?.seen]).toEqual([null, { ...game.box('B'), turn: 7 }]);
    expect(game.told('table')).toContainEqual(
      expect.objectContaining({ type: 'exposed', box: game.box('B') }),
    );
  });
});

it('has an example of every effect', () => {
  expect([...new Set([...tested, ...IN_THE_FIELD])].sort()).toEqual(
    Effect.options.map(({ entries }) => entries.effect.literal).sort(),
  );
});
