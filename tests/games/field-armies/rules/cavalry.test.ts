import { describe, expect, it } from 'vitest';
import { isWrecked } from '../../../../src/games/field-armies/rules/state';
import { diceFrom } from '../../random-games';
import { example } from './support/example';
import { consult, depot, passRest, rail, ride } from './support/orders';
import type { Sketch } from './support/sketch';

describe('a cavalry raid', () => {
  const RULES = [
    { rule: 'points', start: { union: 0, confederate: 0 }, menPerHit: 1000 },
    { rule: 'cavalry-raids', reach: 3, points: 5 },
  ];
  const raider = (units = 'IC', sketch: Sketch = {}) =>
    example({
      roads: 'camp-ford-town=hill=mill=rear',
      union: { camp: `A ${units}` },
      confederate: { rear: 'E II' },
      depots: { confederate: 'town' },
      rules: RULES,
      turn: 5,
      ...sketch,
    })
      .withMarkers('A', 'A', 'E')
      .play(consult);

  it('burns a depot for a marker and 1 RP, while the army stays where it is (S)', () => {
    const game = raider();
    const { union } = game.rp;
    game.play(ride('A', 'town'), 3);
    expect([game.hasDepot('town'), game.where('A'), game.holder('town')]).toEqual([
      false,
      'camp',
      'confederate',
    ]);
    expect([game.rp.union, game.sleigh('A').markers]).toEqual([union - 1, 1]);
    expect(game.event('earned')).toMatchObject({ side: 'union', source: 'raid', points: 5 });
  });

  it('must beat 4 with a die and its steps, or 6 at a garrison', () => {
    expect(raider().play(ride('A', 'town'), 2).hasDepot('town')).toBe(true);
    const guarded = (die: number) =>
      raider('IC', { garrisons: { confederate: 'town' } }).play(ride('A', 'town'), die);
    expect([guarded(4).hasDepot('town'), guarded(5).hasDepot('town')]).toEqual([true, false]);
  });

  it('stops the trains, and the depot’s rebuilding, to the end of the next turn (S)', () => {
    const game = raider().play(ride('A', 'town'), 6);
    expect(game.refusal(rail('E', 'mill hill town'))).toBe('track-broken');
    expect(game.refusal(rail('E', 'mill hill'))).toBeNull();
    expect(game.endTurn().until('confederate depots').refusal(depot('town'))).toBe('raided');
    expect(isWrecked(game.play(passRest).endTurn().board, game.area('town'))).toBe(false);
  });

  it('is thwarted, with a hit, by enemy cavalry within two links that rolls as well (S)', () => {
    const pursued = (die: number) =>
      raider('IC', { confederate: { mill: 'E Ic' } }).play(ride('A', 'town'), 4, die);
    expect([pursued(5).hasDepot('town'), pursued(5).units('A')]).toEqual([true, 'Ic']);
    expect([pursued(4).hasDepot('town'), pursued(4).units('A')]).toEqual([false, 'IC']);
    expect(
      raider('IC', { confederate: { rear: 'E ICC' } })
        .play(ride('A', 'town'), 4)
        .hasDepot('town'),
    ).toBe(false);
  });

  it('needs cavalry, and a depot or a railroad in reach', () => {
    expect(raider('II').refusal(ride('A', 'town'))).toBe('needs-cavalry');
    expect(['ford', 'hill', 'mill'].map((area) => raider().refusal(ride('A', area)))).toEqual([
      'nothing-to-raid',
      null,
      'nothing-to-raid',
    ]);
  });

  it('cannot use a crossing that gunboats close', () => {
    const across = (base: string) =>
      raider('IC', {
        roads: 'camp%ford-town=hill=mill=rear',
        river: 'camp ford delta',
        rules: [
          ...RULES,
          {
            rule: 'flotillas',
            sides: { union: { base: 'camp', strength: 1 }, confederate: { base, strength: 1 } },
          },
        ],
      }).refusal(ride('A', 'town'));
    expect([across('delta'), across('ford')]).toEqual([null, 'nothing-to-raid']);
  });

  it('tells the enemy neither its strength nor its die', () => {
    const game = raider().play(ride('A', 'town'), 3);
    const told = (viewer: 'union' | 'confederate') =>
      game.told(viewer).find((e) => e.type === 'cavalry-raided');
    expect([told('union')?.own, told('confederate')?.own]).toEqual([{ die: 3, steps: 2, guard: 4 }, null]);
  });
});

describe('reconnaissance', () => {
  const scouted = (units: string, enemy = 'IIIIa', area = 'town', ...dice: number[]) =>
    example(
      {
        union: { camp: `A ${units}` },
        confederate: { [area]: `E ${enemy} Lee(2,2) Hood(2)` },
        rules: [{ rule: 'reconnaissance', reach: 2 }],
      },
      ...dice,
    );
  const reports = (...scene: Parameters<typeof scouted>) => scouted(...scene).view('union').own?.reports;

  it('tells more the larger it is: a rough size, the number of units, and then the box (S)', () => {
    expect(reports('Ic')).toMatchObject([{ size: [4, 7], box: null }]);
    expect(reports('IC')).toMatchObject([{ size: [5, 5], box: null }]);
    expect(reports('ICc')).toMatchObject([{ box: scouted('ICc').box('E') }]);
  });

  it('needs cavalry within reach', () => {
    expect([reports('II'), reports('ICC', 'II', 'hill')]).toEqual([[], []]);
  });

  it('sees nothing through enemy cavalry that rolls as well', () => {
    expect(reports('IC', 'IIc', 'town', 3, 4, 1, 6)).toMatchObject([{ size: null, box: null }]);
    expect(reports('IC', 'IIc', 'town', 3, 3, 1, 6)).toMatchObject([{ size: [3, 3] }]);
  });

  it('is told to nobody else', () => {
    const game = scouted('ICc');
    expect(game.told('union').map(({ type }) => type)).toContain('scouted');
    for (const viewer of ['confederate', 'table'] as const)
      expect(game.told(viewer).map(({ type }) => type)).not.toContain('scouted');
  });

  it('is believed by whoever imagines the enemy', () => {
    const game = scouted('ICc');
    const { state } = game.referee.imagine(game.view('union'), diceFrom(1));
    expect(state.secrets.confederate.boxes[game.id('E')]?.units).toEqual(game.box('E').units);
  });
});
