import { describe, expect, it } from 'vitest';
import { NO_LUCK } from './support/assault';
import { type Example, example } from './support/example';
import { consult, gunboats, march, roll, sail, steam } from './support/orders';
import type { Sketch } from './support/sketch';

const river = (sketch: Sketch = {}, strength = 2) =>
  example({
    roads: 'cairo-camp bank%bend-town delta-rear',
    river: 'cairo bend town bluff delta',
    union: { cairo: 'A II' },
    confederate: { rear: 'E II' },
    cities: { town: 1 },
    rules: [
      {
        rule: 'flotillas',
        sides: { union: { base: 'cairo', strength: 3 }, confederate: { base: 'delta', strength } },
      },
    ],
    ...sketch,
  });

const afloat = (game: Example) =>
  Object.values(game.board.flotillas!).map((each) => each && `${game.names([each.area])} ${each.strength}`);

describe('gunboats', () => {
  it('start at their bases, and steam for a marker and 1 RP', () => {
    const game = river().withMarkers('A', 'A');
    const { union } = game.rp;
    expect(afloat(game)).toEqual(['cairo 3', 'delta 2']);
    expect(afloat(game.play(gunboats('A', 'bluff')))).toEqual(['bluff 3', 'delta 2']);
    expect([game.rp.union, game.sleigh('A').markers]).toEqual([union - 1, 1]);
  });

  it('open the river past an enemy city (S)', () => {
    const game = river().withMarkers('A', 'A');
    expect(game.refusal(steam('A', 'bend town bluff'))).not.toBeNull();
    expect(game.play(gunboats('A', 'town')).play(steam('A', 'bend town bluff')).where('A')).toBe('bluff');
  });

  it('close the river to the enemy’s boats, and its crossing to his armies (S)', () => {
    const sketch = { confederate: { bank: 'E II', town: 'F II' }, holds: { union: '' } };
    const game = river(sketch).withMarkers('A', 'A', 'E', 'F');
    game.play(gunboats('A', 'bend'));
    expect(game.refusal(march('E', 'bend'))).toBe('river-barred');
    expect(game.refusal(steam('F', 'bend cairo'))).not.toBeNull();
    expect(river(sketch).withMarkers('E', 'F').refusal(march('E', 'bend'))).toBeNull();
  });

  it('cannot pass an enemy fortification', () => {
    const game = river({ forts: 'town' }).withMarkers('A');
    expect(['bend', 'town', 'bluff'].map((area) => game.refusal(gunboats('A', area)))).toEqual([
      null,
      'no-cruise',
      'no-cruise',
    ]);
  });

  it.each([
    ['river', steam('A', 'bend town')],
    ['sea', sail('A', 'town')],
  ])('cancel the bonus for defending against a landing by %s', (_, move) => {
    const landing = (covered: boolean) => {
      const game = river({ confederate: { town: 'E II' }, ports: 'cairo town' }).withMarkers('A', 'A');
      if (covered) game.play(gunboats('A', 'town'));
      return game
        .play(consult)
        .play(move)
        .until('reveal')
        .play(roll, ...NO_LUCK, 3, 3)
        .terms('confederate').crossing;
    };
    expect([landing(false), landing(true)]).toEqual([4, 0]);
  });

  it('fight by a die and their strength, and a beaten attacker goes back the weaker', () => {
    const game = river().withMarkers('A').play(gunboats('A', 'delta'), 3, 4);
    expect(afloat(game)).toEqual(['cairo 2', 'delta 2']);
  });

  it('are driven to their base, or sunk if beaten there', () => {
    const game = river().withMarkers('E', 'E', 'A', 'E').play(gunboats('E', 'bend'));
    expect(afloat(game.play(gunboats('A', 'bend'), 3, 3))).toEqual(['bend 3', 'delta 1']);
    const cornered = river().withMarkers('A').play(gunboats('A', 'delta'), 3, 3);
    expect([afloat(cornered), cornered.event('gunboats-fought')?.sunk]).toEqual([['delta 3', null], true]);
  });

  it('are refitted in spring, and not before', () => {
    const game = river().withMarkers('A').play(gunboats('A', 'delta'), 1, 6);
    expect([afloat(game.endTurn())[0], afloat(game.endTurn())[0]]).toEqual(['cairo 2', 'cairo 3']);
  });
});
