// Examples for each card effect on movement and battle.
import { expect, it } from 'vitest';
import { assault } from './support/assault';
import { effect, IN_THE_FIELD, tested } from './support/effects';
import { example } from './support/example';
import * as say from './support/orders';

const FRONT = { union: { camp: 'A II' }, confederate: { rear: 'E II' } };
const WAYS = {
  ...FRONT,
  roads: 'camp=ford-town-hill-mill-rear',
  north: 'camp ford',
  river: 'camp ford',
  ports: 'camp ford',
};
const GOING = { foot: say.march, rail: say.rail, river: say.steam, sea: say.sail };

effect('no-movement', (card) => {
  it.each(['rail', 'river', 'sea'])('closes one way: %s', (way) => {
    const game = example({ ...WAYS, ...card('union', { way }) })
      .withMarkers('A')
      .play(say.consult);
    for (const [each, go] of Object.entries(GOING)) {
      expect(game.refusal(go('A', 'ford'))).toBe(each === way ? 'way-closed' : null);
    }
  });
});

effect('way-cost', (card) => {
  it('changes the cost of a whole move', () => {
    const cost = (way: string, by: number) =>
      example({ ...WAYS, ...card('union', { way, by }) })
        .withMarkers('A')
        .play(say.march('A', 'ford town hill'))
        .event('moved')?.rp;
    expect([cost('foot', 2), cost('foot', -1), cost('rail', 2)]).toEqual([5, 2, 3]);
  });

  it('can make a move free, even to a side with no RP', () => {
    const game = example({ ...WAYS, track: { union: { rp: 2 } }, ...card('union', { way: 'rail', by: -2 }) });
    expect(game.withMarkers(...'AAAA').rp.union).toBe(0);
    expect(game.play(say.rail('A', 'ford')).rp.union).toBe(0);
  });
});

effect('short-marches', (card) => {
  it('limits the areas of a march', () => {
    const game = example({ ...FRONT, ...card('union', { areas: 2 }) }).withMarkers('A');
    expect(game.refusal(say.march('A', 'ford town hill'))).toBe('too-far');
    game.play(say.march('A', 'ford town'));
  });

  it('offers a dearer road over the mountains when the cheap one is too long', () => {
    const roads = 'camp-ford-town-hill-mill camp^gap^hill rear';
    const game = example({ ...FRONT, roads, ...card('union', { areas: 3 }) }).withMarkers('A');
    expect(game.play(say.march('A', 'gap hill mill')).event('moved')?.rp).toBe(5);
  });
});

effect('river-barred', (card) => {
  const turtles = { ...card('confederate'), river: 'camp town' };

  it('keeps Confederate armies from crossing the navigable river (S), or travelling on it', () => {
    const game = example({ roads: 'camp%town~hill', confederate: { town: 'E II' }, ...turtles }).withMarkers(
      'E',
    );
    expect(game.refusal(say.march('E', 'camp'))).toBe('river-barred');
    expect(game.refusal(say.steam('E', 'camp'))).toBe('river-barred');
    expect(game.refusal(say.march('E', 'hill'))).toBeNull();
  });

  it('takes away their bonus against a landing from the river, but not from the sea', () => {
    const bonus = (go: typeof say.sail) =>
      example({ ...FRONT, ...turtles, confederate: { town: 'E II' }, ports: 'camp town' })
        .withMarkers('A')
        .play(say.consult)
        .play(go('A', 'town'))
        .until('hits')
        .terms('confederate').crossing;
    expect([bonus(say.steam), bonus(say.sail)]).toEqual([0, 4]);
  });

  it('takes away their bonus for that river (S), but not for a creek', () => {
    const bonus = (roads: string) =>
      assault('II', 'II', { roads, ...turtles })
        .until('hits')
        .terms('confederate').crossing;
    expect([bonus('camp%town-hill'), bonus('camp~town-hill')]).toEqual([0, 4]);
  });
});

effect('battle', (card) => {
  const added = (side: 'union' | 'confederate', more: object) =>
    assault('II', 'II', { regions: { east: 'town', west: 'camp' }, ...card(side, { by: 2, ...more }) })
      .until('hits')
      .terms(side).card ?? 0;

  it('changes a side’s value, in the role and the region that it names', () => {
    expect([added('union', {}), added('confederate', { by: -1 })]).toEqual([2, -1]);
    expect([added('union', { role: 'attack' }), added('union', { role: 'defence' })]).toEqual([2, 0]);
    expect([added('union', { region: 'east' }), added('union', { region: 'west' })]).toEqual([2, 0]);
  });
});

it('has an example of each of these effects', () => {
  expect(tested).toEqual(expect.arrayContaining(IN_THE_FIELD));
});
