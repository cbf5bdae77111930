import { describe, expect, it } from 'vitest';
import type { Viewer } from '../../../../src/engine/side';
import type { Event } from '../../../../src/games/field-armies/rules/events';
import { narrate } from '../../../../src/games/field-armies/ui/narrate';
import { isPrivateNews } from '../../../../src/games/field-armies/ui/news';
import { whyNoRaid } from '../../../../src/games/field-armies/rules/special/cavalry-raids';
import { whyNoCruise } from '../../../../src/games/field-armies/rules/special/flotillas';
import { shipped } from '../rules/support/campaigns';
import { Example, example } from '../rules/support/example';
import { consult, gunboats, ride } from '../rules/support/orders';
import type { Sketch } from '../rules/support/sketch';

const linesOf = (game: Example, events: readonly Event[]) =>
  narrate(game.scenario, events).map(({ side, text, faces = [] }) => [side, text, ...faces]);
const read = (game: Example, viewer: Viewer) => linesOf(game, game.told(viewer));

describe('a raid', () => {
  const raider = (units: string) =>
    example({
      roads: 'camp-ford-town=hill=mill=rear=far',
      union: { camp: `A ${units}` },
      confederate: { hill: 'E Ic' },
      depots: { confederate: 'town' },
      rules: [{ rule: 'cavalry-raids', reach: 4, points: 0 }],
    })
      .withMarkers('A', 'A', 'E')
      .play(consult);

  it('that is thwarted shows the raider both dice and his loss, but not the pursuer’s steps', () => {
    expect(read(raider('Ic').play(ride('A', 'town'), 4, 5), 'union')).toEqual([
      ['union', 'The cavalry of Union army A raided town: a die of 4 plus strength 1 makes 5.', 4],
      [
        'confederate',
        'Confederate army E’s cavalry thwarted it: a die of 5 plus its hidden strength reached the raiders’ 5.',
        5,
      ],
      ['union', 'The raiders took 1 hit: a weakened cavalry unit is lost.'],
    ]);
  });

  it('shows the pursuer his own die, and the table none', () => {
    const game = raider('IC').play(ride('A', 'town'), 2, 1);
    expect(read(game, 'confederate').at(-1)).toEqual([
      'confederate',
      'Confederate army E’s cavalry pursued the raiders at town: a die of 1 plus strength 1 makes 2, too little to catch them.',
      1,
    ]);
    expect(read(game, 'union')).toEqual([
      [
        'union',
        expect.stringContaining('to no effect: a die of 2 plus strength 2 makes 4, and it had to beat 4.'),
        2,
      ],
    ]);
    expect(read(game, 'table')).toEqual([
      ['union', 'The cavalry of Union army A raided town, to no effect.'],
    ]);
  });

  it('is refused with the reason for that area', () => {
    const game = raider('IC');
    const why = (area: string) => whyNoRaid(game.scenario, game.board, game.sleigh('A'), game.area(area));
    expect(['camp', 'hill', 'rear'].map(why)).toEqual([
      'The Confederacy does not hold it.',
      'An enemy army stands there.',
      'It is more than 4 links away.',
    ]);
  });
});

describe('gunboats', () => {
  const river = (sketch: Sketch = {}) =>
    example({
      roads: 'cairo-camp bend-town delta-rear',
      river: 'cairo bend town bluff delta',
      union: { cairo: 'A II' },
      confederate: { rear: 'E II' },
      cities: { town: 1 },
      rules: [
        {
          rule: 'flotillas',
          sides: { union: { base: 'cairo', strength: 3 }, confederate: { base: 'delta', strength: 2 } },
        },
      ],
      ...sketch,
    }).withMarkers('A', 'A');

  it('fight with a die against each side’s name, and the loser’s fate is told', () => {
    expect(read(river().play(gunboats('A', 'delta'), 3, 4), 'table').slice(1)).toEqual([
      ['union', 'Union gunboats attacked: 3 + strength 3 makes 6.', 3],
      ['confederate', 'Confederate gunboats defended: 4 + strength 2 makes 6.', 4],
      [
        'confederate',
        'Confederate gunboats won at delta, as the defender in a tie. The Union flotilla lost 1 strength and fell back to cairo, with 2 left.',
      ],
    ]);
  });

  it('of an older game still have their dice the right way round', () => {
    const game = river().play(gunboats('A', 'delta'), 1, 6);
    const older = game.events.map((event) => ({ ...event, fight: undefined }));
    expect(linesOf(game, older).slice(1, 3)).toEqual([
      ['union', 'Union gunboats attacked.', 1],
      ['confederate', 'Confederate gunboats defended.', 6],
    ]);
  });

  it('are refused with the reason for that area', () => {
    const game = river({ forts: 'town' });
    const why = (area: string) => whyNoCruise(game.scenario, game.board, 'union', game.area(area));
    expect(['cairo', 'camp', 'town', 'bluff'].map(why)).toEqual([
      'The gunboats are there already.',
      'It is not a river landing.',
      'It is an enemy fortification.',
      'An enemy fortification or flotilla is in the way.',
    ]);
  });
});

describe('in Memphis', () => {
  const game = new Example(shipped('memphis-1862'));
  const hungry = (army: number, hits?: number): Event => ({
    type: 'attrition',
    side: 'union',
    army,
    cause: 'supply',
    own: hits === undefined ? null : { hits },
  });
  const texts = (...events: Event[]) => narrate(game.scenario, events).map(({ text }) => text);

  it('the first turn is turn 1', () => {
    expect(texts(game.event('turn-began')!)).toEqual(['Turn 1 · Autumn 1862']);
  });

  it('armies that suffer together share a line', () => {
    expect([
      texts(hungry(0), hungry(2)),
      texts(hungry(0, 1), hungry(2, 1)),
      texts(hungry(0, 2), hungry(2, 1)),
    ]).toEqual([
      ['Union armies A and C are out of supply.'],
      ['Union armies A and C are out of supply, and each took 1 hit.'],
      ['Union armies A and C are out of supply: A took 2 hits and C took 1 hit.'],
    ]);
  });

  it('units that scatter in a retreat on the table are their owner’s news', () => {
    const merged = (surplus: number): Event => ({
      type: 'merged',
      side: 'union',
      army: 0,
      into: 1,
      own: { surplus },
    });
    expect([merged(2), merged(0)].map(isPrivateNews)).toEqual([true, false]);
  });

  it('a battle’s dice are named, in the order of its values', () => {
    const values = { union: 8, confederate: 10 };
    const dice = { union: 2, confederate: 5 };
    const fought: Event = {
      type: 'fought',
      side: null,
      area: 0,
      values,
      dice,
      winner: 'confederate',
      significant: false,
    };
    expect(linesOf(game, [fought])).toEqual([
      [null, expect.stringContaining('10 to 8. Dice: Confederate 5, Union 2.'), 5, 2],
    ]);
  });
});
