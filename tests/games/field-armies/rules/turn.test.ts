import { describe, expect, it } from 'vitest';
import { seasonOf, yearOf } from '../../../../src/games/field-armies/rules/calendar';
import { example } from './support/example';
import { lay, march, marker, pass, passRest, redoubt } from './support/orders';

const FRONT = { union: { camp: 'A II' }, confederate: { rear: 'E II' } };

describe('a turn', () => {
  it('is a season, and turn 5 is spring 1862 (S)', () => {
    expect([1, 4, 5, 7, 17].map((turn) => `${seasonOf(turn)} ${yearOf(turn)}`)).toEqual([
      'spring 1861',
      'winter 1861',
      'spring 1862',
      'autumn 1862',
      'spring 1865',
    ]);
  });

  it('runs through its phases in order (S)', () => {
    const track = { union: { upgrades: 1, promotions: 1 } };
    const game = example({ ...FRONT, turn: 5, track, kentucky: 'town', depots: { union: 'camp' } }, 1);
    expect(game.events.map(({ type }) => type).slice(2)).toEqual(['turn-began', 'kentucky', 'drew', 'drew']);
    expect(game.until('redoubts').event('resources')).toBeDefined();
    game.until('depots').until('removal');
    expect(game.event('depots-paid')).toBeUndefined();
    expect(game.withMarkers('A').asked).toBe('union activation');
    game.until('union upgrades').until('union promotions').until('union reinforcements');
    expect(game.until('union garrisons').board.turn).toBe(5);
  });

  it('musters second whoever lays the next card first, so that he keeps the device', () => {
    const game = example(FRONT).until('confederate garrisons').play(pass);
    expect([game.board.turn, game.asked]).toEqual([8, 'confederate card']);
    expect(game.until('reinforcements').asked).toBe('confederate reinforcements');
    expect(game.until('union garrisons').play(pass).asked).toBe('union card');
  });

  it('skips redoubts, depots and removals for a side that passes the rest', () => {
    const game = example({ ...FRONT, depots: { union: 'ford' } }).until('redoubts');
    game.play(passRest).play(pass);
    expect(game.asked).toBe('confederate depots');
    expect(game.play(pass).asked).toBe('union markers');
  });

  it('refuses an action of another step, and a private one to anybody else', () => {
    const game = example(FRONT);
    expect(game.refusal(pass)).toBe('not-now');
    expect(game.refusal(lay(1), 'confederate')).toBe('not-now');
    expect(game.refusal(lay(1), 'table')).toBe('not-now');
    expect(game.until('markers').refusal(redoubt('camp'))).toBe('not-now');
  });
});

describe('Kentucky', () => {
  const BORDER = { ...FRONT, kentucky: 'ford town', cities: { town: 2 }, turns: 8 };
  const joined = (turn: number) =>
    [1, 2, 3, 4, 5, 6].map((die) => example({ ...BORDER, turn }, die).board.kentucky);

  it('is not rolled for on turn 1', () => {
    const game = example({ ...BORDER, turn: 1 });
    expect([game.board.kentucky, game.holder('ford')]).toEqual([null, null]);
  });

  it.each([2, 3, 4])('joins the Union on 1 or 2 and the Confederacy on 6, on turn %i', (turn) => {
    expect(joined(turn)).toEqual(['union', 'union', null, null, null, 'confederate']);
  });

  it('must choose on turn 5', () => {
    expect(joined(5)).toEqual(['union', 'union', 'union', 'union', 'confederate', 'confederate']);
  });

  it('is rolled for every turn until it has chosen, and never after (S)', () => {
    const game = example({ ...BORDER, turn: 2 }, 3);
    game.until('union garrisons').play(pass, 4);
    expect(game.event('kentucky')).toMatchObject({ die: 4, joined: null });
    game.until('confederate garrisons').play(pass, 2);
    expect([game.holder('ford'), game.holder('town')]).toEqual(['union', 'union']);
    game.until('union garrisons').play(pass);
    expect([game.board.turn, game.event('kentucky')]).toEqual([5, undefined]);
  });

  it('is driven to the other side by the first army to enter it', () => {
    const game = example({ ...BORDER, turn: 1 })
      .withMarkers('A')
      .play(march('A', 'ford'));
    expect(game.event('kentucky')).toMatchObject({ joined: 'confederate', invaded: true });
    expect([game.holder('ford'), game.holder('town')]).toEqual(['union', 'confederate']);
  });

  it('may be marched through, though no such march is offered', () => {
    const game = example({ ...BORDER, turn: 1 }).withMarkers('A');
    const ends = game.offered.flatMap((o) => (o.type === 'move' ? game.names(o.path.slice(-1)) : []));
    expect(ends).toEqual(['ford', 'town']);
    expect(game.play(march('A', 'ford town hill')).board.kentucky).toBe('confederate');
  });
});

describe('random events', () => {
  it('give each player a second card, and he lays one of the two and keeps the other (S)', () => {
    const game = example(FRONT);
    expect([game.hand('union'), game.hand('confederate')]).toEqual([
      [1, 3],
      [2, 4],
    ]);
    expect(game.refusal(lay(2))).toBe('not-yours');
    game.play(lay(3)).play(lay(2), 3, 3, 3, 3);
    expect([game.hand('union'), game.hand('confederate')]).toEqual([[1], [4]]);
    expect([game.endTurn().hand('union'), game.hand('confederate')]).toEqual([
      [1, 6],
      [4, 5],
    ]);
  });

  it('have the Union lay first on turn 7 (S), and on every odd turn', () => {
    expect([5, 6, 7, 8].map((turn) => example({ ...FRONT, turn }).asked)).toEqual([
      'union card',
      'confederate card',
      'union card',
      'confederate card',
    ]);
  });

  it('come from the year’s deck (S), though a held card outlasts its year', () => {
    const game = example({ ...FRONT, turn: 8 }).endTurn();
    const years = game.hand('union').map((number) => game.scenario.campaign.cards[number - 1].year);
    expect(years).toEqual([1862, 1863]);
    expect(game.refusal(lay(game.hand('union')[0]))).toBeNull();
  });
});

describe('resource points', () => {
  const rolling = (base: number, ...dice: number[]) =>
    example({ ...FRONT, track: { union: { rp: base } } })
      .play(lay(1))
      .play(lay(2), ...dice);

  it('are the base, plus a blue die, minus a grey one (S)', () => {
    expect(rolling(12, 6, 1, 2, 5).rp).toEqual({ union: 17, confederate: 7 });
  });

  it('are at least 2', () => {
    expect(rolling(4, 1, 6, 3, 3).rp.union).toBe(2);
  });

  it('are public, and lost if unspent', () => {
    const game = rolling(10, 6, 1, 3, 3);
    expect(game.view('table').board.accounts.union.left).toBe(15);
    expect(game.endTurn().until('redoubts').rp.union).toBe(10);
  });
});

describe('redoubts', () => {
  const LINES = { union: { camp: 'A II', ford: 'B II' }, confederate: { mill: 'E II', rear: 'F II' } };

  it('are begun by the side with fewer RP, or by the Union on a tie', () => {
    const first = (rp: number) => example({ ...LINES, track: { union: { rp } } }).until('redoubts').asked;
    expect([9, 10, 11].map(first)).toEqual(['union redoubts', 'union redoubts', 'confederate redoubts']);
  });

  it('cost 1 RP each and are built in turn, and a pass is final (S)', () => {
    const game = example(LINES).until('redoubts').play(redoubt('camp'));
    expect([game.rp.union, game.asked]).toEqual([9, 'confederate redoubts']);
    expect(game.play(redoubt('mill')).asked).toBe('union redoubts');
    game.play(pass).play(redoubt('rear'));
    expect([game.board.step, game.sleigh('B').redoubt]).toEqual(['depots', false]);
  });

  it('need a friendly army, not a garrison, and go one to an area (S)', () => {
    const union = { camp: 'A II redoubt', ford: 'B II' };
    const game = example({ ...LINES, union, garrisons: { union: 'town' } }).until('redoubts');
    expect(['camp', 'town', 'hill', 'mill'].map((area) => game.refusal(redoubt(area)))).toEqual([
      'has-redoubt',
      'garrison-cannot-build',
      'needs-army',
      'needs-army',
    ]);
    expect(game.offeredAreas).toEqual(['ford']);
  });

  it('cannot be built in a fortification', () => {
    const game = example({ ...LINES, forts: 'camp' }).until('redoubts');
    expect(game.refusal(redoubt('camp'))).toBe('is-fortification');
  });

  it('are not offered to a side with no RP left', () => {
    const union = { ...LINES.union, town: 'C II' };
    const game = example({ ...LINES, union, track: { union: { rp: 2 } } }).until('redoubts');
    game.play(redoubt('camp')).play(pass).play(redoubt('ford'));
    expect([game.rp.union, game.board.step]).toEqual([0, 'depots']);
  });

  it('stand from turn to turn, and are removed when the army leaves (S)', () => {
    const game = example(FRONT).until('redoubts').play(redoubt('camp')).endTurn();
    expect(game.sleigh('A').redoubt).toBe(true);
    game.withMarkers('A').play(march('A', 'ford')).endTurn().withMarkers('A').play(march('A', 'camp'));
    expect(game.sleigh('A').redoubt).toBe(false);
  });
});

describe('activation markers', () => {
  it('are begun by the side with the higher total RP, whatever it has spent since', () => {
    const game = example({
      ...FRONT,
      track: { confederate: { rp: 11 } },
      depots: { confederate: 'mill hill town' },
    });
    expect(game.until('markers').asked).toBe('confederate markers');
    expect(game.rp).toEqual({ union: 10, confederate: 9 });
  });

  it('cost half an RP each, rounded up, and an army may get several (S)', () => {
    const placing = (count: number) => example(FRONT).withMarkers(...new Array(count).fill('A'));
    expect([1, 2, 3, 4, 5].map((count) => 10 - placing(count).rp.union)).toEqual([1, 1, 2, 2, 3]);
    expect(placing(3).view('table').board.sleighs[0]?.markers).toBe(3);
  });

  it('are placed in turn on one’s own armies, and a pass is final (S)', () => {
    const game = example(FRONT).until('markers');
    expect(game.refusal(marker('E'))).toBe('not-yours');
    expect(game.play(marker('A')).asked).toBe('confederate markers');
    expect(game.play(pass).play(marker('A')).asked).toBe('union markers');
  });

  it('stop when the RP run out, and are then discarded unasked', () => {
    const game = example({ ...FRONT, track: { union: { rp: 2 } } }).withMarkers('A', 'A', 'A', 'A');
    expect(game.event('discarded', 'union')).toMatchObject({ markers: 4 });
    expect(game.asked).toBe('union reinforcements');
  });

  it('are used first by whoever placed more (S), or by the Union on a tie', () => {
    expect(example(FRONT).withMarkers('A', 'E', 'E').asked).toBe('confederate activation');
    expect(example(FRONT).withMarkers('A', 'E').asked).toBe('union activation');
  });
});
