// The printed example of play, turn 7, on the shipped campaign and map.
import { describe, expect, it } from 'vitest';
import { networkOf } from '../../../../src/games/field-armies/rules/depots';
import { isFortification } from '../../../../src/games/field-armies/rules/scenario';
import { draw } from '../../scripted-dice';
import { shipped } from './support/campaigns';
import { Example } from './support/example';
import { lettersOf, unitIn } from './support/notation';
import * as say from './support/orders';

const memphis = shipped('memphis-1862');

/** The draws that deal these cards, in this order. */
function dealing(...numbers: number[]) {
  const deck = memphis.campaign.cards.filter(({ year }) => year === 1862).map(({ number }) => number);
  return numbers.map((number) => {
    const place = deck.indexOf(number);
    deck.splice(place, 1);
    return draw(place);
  });
}

const steps: ((game: Example) => void)[] = [];

/** Each step replays those before it, so that it can be run alone. */
function step(name: string, play: (game: Example) => void) {
  const soFar = steps.push(play);
  it(name, () => {
    const game = new Example(memphis, ...dealing(17, 12, 16, 14));
    for (const each of steps.slice(0, soFar)) each(game);
  });
}

describe('the worked example (S)', () => {
  step('opens in autumn 1862, with Kentucky in the Union and sleighs D and H free', (game) => {
    expect(game.board).toMatchObject({ turn: 7, kentucky: 'union' });
    expect(game.event('kentucky')).toBeUndefined();
    expect(['A', 'B', 'D', 'E', 'G', 'H'].map((army) => game.where(army))).toEqual([
      ...['cairo', 'little-rock', null],
      ...['memphis', 'columbus-ky', null],
    ]);
    expect(['A', 'C', 'E', 'G'].map((army) => game.leader(army))).toEqual([
      ...['Rosecrans', 'Wilson'],
      ...['Bragg', 'A. S. Johnston'],
    ]);
  });

  step('has Snapping Turtles! laid first, then War Order No. 1, for 14 RP and 9', (game) => {
    expect([game.hand('union'), game.hand('confederate')]).toEqual([
      [17, 16],
      [12, 14],
    ]);
    expect(game.asked).toBe('union card');
    game.play(say.lay(17)).play(say.lay(14), 5, 3, 4, 4);
    expect(game.board.laid.map(({ card }) => memphis.campaign.cards[card].title)).toEqual([
      'Snapping Turtles!',
      'War Order No. 1',
    ]);
    expect(game.all('resources')).toMatchObject([
      { side: 'union', base: 12, total: 14 },
      { side: 'confederate', base: 9, total: 9 },
    ]);
  });

  step('builds a redoubt at Memphis for 1 RP, and refuses one at Columbus and at Henry/Donelson', (game) => {
    expect(game.asked).toBe('confederate redoubts');
    game.play(say.redoubt('memphis'));
    expect(game.sleigh('E').redoubt).toBe(true);
    expect(game.rp).toEqual({ union: 14, confederate: 8 });
    expect(game.asked).toBe('union redoubts');
    expect(game.play(say.pass).asked).toBe('confederate redoubts');
    expect(game.refusal(say.redoubt('columbus-ky'))).toBe('has-redoubt');
    expect(isFortification(game.scenario, game.area('henry-donelson'))).toBe(true);
    expect(game.refusal(say.redoubt('henry-donelson'))).toBe('garrison-cannot-build');
    game.play(say.pass);
  });

  step('puts a depot in Little Rock, linked by way of Springfield', (game) => {
    expect(game.asked).toBe('union depots');
    game.play(say.depot('little-rock'));
    const { scenario, board } = game;
    const [springfield, littleRock] = game.areas('springfield-mo little-rock');
    expect(scenario.home[springfield]).toBe('union');
    expect([...networkOf(scenario, board, 'union').lines.keys()]).toEqual(
      expect.arrayContaining([springfield, littleRock]),
    );
    // The map has other roads to Little Rock, so this hop is traced with nothing else to start from.
    const sides = { ...scenario.sides, union: { ...scenario.sides.union, sources: [springfield] } };
    const hop = networkOf({ ...scenario, sides }, { ...board, depots: [littleRock] }, 'union');
    expect(game.names(hop.lines.get(littleRock) ?? [])).toMatch(/^springfield-mo .* little-rock$/);
    expect(game.asked).toBe('confederate depots');
    expect(game.play(say.pass).asked).toBe('union depots');
    game.play(say.pass);
  });

  step('bills each side 3 RP for its depots, and finds every army in supply', (game) => {
    game.play(say.pass).play(say.pass);
    expect(game.all('depots-paid')).toMatchObject([
      { side: 'union', linked: 6, cut: 0, rp: 3 },
      { side: 'confederate', linked: 3, cut: 1, rp: 3 },
    ]);
    expect(game.rp).toEqual({ union: 11, confederate: 5 });
    expect(game.board.sleighs.filter((sleigh) => sleigh && !sleigh.supplied)).toEqual([]);
  });

  step('charges 3 RP for five markers and 2 for four, leaving 8 and 3', (game) => {
    expect(game.asked).toBe('union markers');
    const turnAbout = ['A', 'G', 'B', 'G', 'C', 'confederate A', 'union E', 'confederate B', 'union E'];
    for (const army of turnAbout) game.play(say.marker(army));
    game.play(say.pass).play(say.pass);
    expect(game.rp).toEqual({ union: 8, confederate: 3 });
    expect(game.asked).toBe('union activation');
  });

  step('marches A down the west bank to Memphis for 4 RP, unstopped by G', (game) => {
    game.play(say.march('A', 'new-madrid osceola marion memphis'));
    expect(game.event('moved')).toMatchObject({ rp: 4, attack: true });
    expect(game.rp.union).toBe(4);
    expect([game.where('A'), game.sleigh('A').markers]).toEqual(['marion', 0]);
  });

  step('gives Rosecrans a span of 6, and Bragg one of 3 with Beauregard ignored', (game) => {
    expect([game.span('A'), game.span('E')]).toEqual([6, 3]);
    expect(game.refusal(say.commit('IIiiiCA Hancock Canby', 'c'))).toBe('beyond-span');
    game.play(say.commit('IIiiCA Hancock Canby', 'c'));
    expect(game.refusal(say.commit('Iica Beauregard', 'i'))).toBe('not-yours');
    expect(game.refusal(say.commit('Iica Early', 'i'))).toBe('beyond-span');
    game.play(say.commit('Ica Early', 'i'));
  });

  step('adds a weakened Union cavalry, and takes the Confederate cavalry away', (game) => {
    game.play(say.roll, 5, 2, 1, 4);
    expect(game.event('fortune', 'union')?.fortune).toMatchObject({ luck: 'good', unit: unitIn('c') });
    expect(game.asked).toBe('union fortune');
    game.play(say.removeUnit('c'), 4, 6);
    expect(lettersOf(game.field('union').units)).toBe('IIiiCcA');
    expect(lettersOf(game.field('confederate').units)).toBe('Ia');
  });

  step('counts 11 + 4 and a die for 19, against 3 + 2 + 4 and a die for 15, with no river bonus', (game) => {
    expect(game.terms('union')).toEqual({ full: 8, weakened: 3, arms: 4, die: 4 });
    expect(game.terms('confederate')).toEqual({
      full: 2,
      weakened: 1,
      arms: 2,
      redoubt: 4,
      crossing: 0,
      die: 6,
    });
    expect(game.field('confederate').terms).toContainEqual({ name: 'crossing', value: 0, cancelled: 4 });
    expect(game.event('fought')).toMatchObject({
      values: { union: 19, confederate: 15 },
      winner: 'union',
      significant: true,
    });
  });

  step('deals 3 hits of the 4, and takes 1 back on a full-strength infantry', (game) => {
    expect([game.field('confederate').hits, game.field('union').hits]).toEqual([3, 1]);
    game.play(say.takeHits('I'));
    expect(game.event('hits-taken', 'confederate')).toMatchObject({ hits: 3, eliminated: 2 });
    expect([game.units('A'), game.units('E')]).toEqual(['IiiiiCcA', 'iiic']);
  });

  step('sends E back 2 areas to Corinth without its redoubt, and lets A into Memphis', (game) => {
    expect(game.asked).toBe('confederate retreat');
    expect(game.refusal(say.retreat('grand-junction'))).toBe('no-route');
    game.play(say.retreat('grand-junction corinth'));
    expect(game.event('attrition')).toBeUndefined();
    expect([game.where('E'), game.sleigh('E').redoubt]).toEqual(['corinth', false]);
    game.play(say.advance);
    expect([game.where('A'), game.holder('memphis')]).toEqual(['memphis', 'union']);
    expect(game.sleigh('A').redoubt).toBe(false);
  });

  step('bars G from crossing to Cairo, though nobody defends it', (game) => {
    expect(game.asked).toBe('confederate activation');
    expect(game.garrison('cairo')).toBeNull();
    expect(game.refusal(say.march('G', 'cairo'))).toBe('river-barred');
    expect(game.refusal(say.steam('G', 'cairo'))).toBe('river-barred');
  });

  step('splits G, and marches H 2 areas on Memphis for 2 RP while one marker stays', (game) => {
    game.play(say.consult).play(say.march('G', 'jackson-tn memphis', 'IIiiicaa a-s-johnston Cleburne Hood'));
    expect(game.event('moved')).toMatchObject({ army: game.id('H'), rp: 2, attack: true });
    expect(game.rp.confederate).toBe(1);
    expect([game.leader('G'), game.leader('H')]).toEqual(['A. P. Hill', 'A. S. Johnston']);
    expect([game.sleigh('G').markers, game.sleigh('H').markers]).toEqual([1, 0]);
    expect([game.where('G'), game.units('G'), game.sleigh('G').redoubt]).toEqual(['columbus-ky', 'ii', true]);
  });

  step(
    'fights the second battle with spans of 6 and 7, an added infantry, and a Union value of 9 + 4',
    (game) => {
      expect([game.span('A'), game.span('H')]).toEqual([6, 7]);
      game.play(say.commit('IIiicaa Cleburne Hood', 'i')).play(say.commit('IiiiCA Hancock Canby', 'c'));
      game.play(say.roll, 6, 2, 3, 3, 1, 6);
      expect(game.all('fortune')).toMatchObject([
        { side: 'confederate', fortune: { luck: 'good', unit: unitIn('i') } },
        { side: 'union', fortune: { luck: null, unit: null } },
      ]);
      expect(game.terms('union')).toEqual({ full: 6, weakened: 3, arms: 4, die: 6 });
    },
  );

  step('leaves A in Memphis, and H falling back with 6 units', (game) => {
    game.play(say.takeHits('IIii')).play(say.takeHits('IC')).play(say.retreat('shiloh'));
    expect([game.where('A'), game.units('A').length]).toEqual(['memphis', 8]);
    expect([game.where('H'), game.units('H').length]).toEqual(['shiloh', 6]);
  });

  step('splits B, and marches D 3 areas to make A 12 units, which frees D’s sleigh', (game) => {
    game.play(say.consult);
    const toMemphis = (part: string) => say.march('B', 'clarendon marion memphis', part);
    expect(game.refusal(toMemphis('IIIC'))).toBe('needs-commander');
    expect(game.refusal(toMemphis('IIIIC Buell'))).toBe('too-many-units');
    game.play(toMemphis('IIIC Buell'));
    expect(game.events).toMatchObject([
      { type: 'split', army: game.id('D'), from: game.id('B') },
      { type: 'moved', army: game.id('D'), rp: 3 },
      { type: 'merged', army: game.id('D'), into: game.id('A') },
    ]);
    expect([game.units('A').length, game.leader('A'), game.where('D')]).toEqual([12, 'Rosecrans', null]);
    expect(game.planRunner('A')).toContain('Buell');
    expect(game.planRunner('B')).toEqual(['Halleck', 'Banks']);
  });

  step('sacks nobody, since War Order No. 1 is met, and has no combat experience in autumn', (game) => {
    game.play(say.discardAll).play(say.discardAll);
    expect(game.board.gone).toEqual([]);
    expect(game.asked).toBe('union reinforcements');
  });

  step('ends with the printed numbers of units in every army', (game) => {
    expect([...'ABCEGH'].map((army) => game.units(army).length)).toEqual([12, 4, 4, 4, 2, 6]);
  });

  step('offers garrisons in the two captured cities, Little Rock and Memphis', (game) => {
    game.until('union garrisons');
    const offered = game.offered.flatMap((o) =>
      o.type === 'garrison' ? game.board.sleighs[o.army]!.area : [],
    );
    const captured = [...new Set(offered)].filter((area) => game.scenario.home[area] === 'confederate');
    expect(game.names(captured)).toBe('memphis little-rock');
    game.play(say.garrison('A', 'i')).play(say.garrison('B', 'i'));
    expect([game.garrison('memphis'), game.garrison('little-rock')]).toEqual(['i', 'i']);
  });
});
