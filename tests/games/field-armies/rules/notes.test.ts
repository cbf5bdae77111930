import { describe, expect, it } from 'vitest';
import { noteOn } from '../../../../src/games/field-armies/rules/seen-in-boxes';
import { NO_LUCK } from './support/assault';
import { type Example, example } from './support/example';
import { lettersOf } from './support/notation';
import { commit, consult, march, removeUnit, roll, takeHits } from './support/orders';

const noted = (game: Example, army: string) => lettersOf(noteOn(game.sleigh(army))?.units ?? []);

/** Army A has more than Ord can lead, and is held off by army E in a tie. */
const start = () =>
  example({
    roads: 'base-camp-town-hill-rear',
    union: { base: 'B II Cox(2)', camp: 'A IIICA Ord(2,2) Ames(1,1)' },
    confederate: { town: 'E IIII Lee(2,2)' },
  }).withMarkers('A', 'A', 'A', 'A');

const attack = (game: Example, units: string, reserve: string) =>
  game.play(march('A', 'town')).play(commit(units, reserve)).until('reveal');
const tied = () =>
  attack(start(), 'IC', 'I')
    .play(roll, ...NO_LUCK, 1, 3)
    .whileAt('hits');

describe('the enemy’s note of an army', () => {
  it('keeps the survivors of an earlier battle that stayed in the box', () => {
    const game = tied();
    expect(noted(game, 'A')).toBe('iC');
    attack(game, 'IA', 'I')
      .play(roll, ...NO_LUCK, 1, 3)
      .whileAt('hits');
    // The infantry may be the same unit, brought up to strength.
    expect(noted(game, 'A')).toBe('iCA');
  });

  it('keeps a unit that bad fortune sent back to the box', () => {
    const game = attack(start(), 'IC', 'I').play(roll, 1, 6, 3, 3).play(removeUnit('C'), 3, 1);
    expect(noted(game.play(takeHits('I')), 'A')).toBe('iC');
  });

  it('goes with it into the army that it joins', () => {
    expect(noted(tied().play(consult).play(march('A', 'base')), 'B')).toBe('iC');
  });

  it('is not carried into the next battle once the army has split', () => {
    const game = tied()
      .play(consult)
      .play(march('A', 'base', 'C Ames'));
    expect(noteOn(game.sleigh('A'))).toMatchObject({ units: [], parts: [{ share: 0.5 }] });
    attack(game, 'IA', 'I')
      .play(roll, ...NO_LUCK, 1, 3)
      .whileAt('hits');
    expect(noted(game, 'A')).toBe('iA');
  });
});
