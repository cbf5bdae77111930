import { describe, expect, it } from 'vitest';
import type { Idea } from '../../../../src/ai/general';
import { openRetreats } from '../../../../src/games/blocks/rules/retreat';
import { example } from '../rules/support/example';
import { lead, march } from '../rules/support/orders';
import { command, planFor } from './support';

const town = { area: 'town', vp: 5 };

const capitalInDanger = () =>
  example({
    roads: 'town-lane-camp-capital-ford-hill-rear',
    union: { camp: 'II 10' },
    confederate: { hill: 'Hill 12' },
    unionHolds: ['capital'],
    objectives: [
      { area: 'capital', suddenDeath: true },
      { area: 'town', vp: 2 },
    ],
  });

describe.each(['normal', 'hard'] as const)('the %s general', (level) => {
  it('walks into an open capital', () => {
    const game = example({
      union: { camp: 'II 6' },
      confederate: { rear: 'Hill 12' },
      objectives: [{ area: 'hill', suddenDeath: true }],
    });
    expect(planFor(game, level)[0]).toMatchObject({
      path: ['camp', 'ford', 'town', 'hill'].map((a) => game.area(a)),
    });
  });

  it('covers his own capital before he goes after a town', () => {
    const game = capitalInDanger();
    command(game, level);
    expect(['capital', 'ford']).toContain(game.where('II'));
  });

  it('leaves a corps in one town when he marches on the next', () => {
    const game = example({
      roads: 'camp-town-mill-fort-town fort-rear',
      fortresses: { fort: 3 },
      union: { town: 'II 8, V 8, IX 8, X 8' },
      confederate: { mill: 'Pickett 4', fort: 'Hill 8, Gordon 6' },
      objectives: [
        { area: 'town', vp: 10 },
        { area: 'mill', vp: 4 },
      ],
      turns: 7,
    });
    command(game, level);
    expect(game.where('II V IX X')).toContain('town');
  });

  it('will not throw a lone corps at a fortress', () => {
    const game = example({
      fortresses: { town: 3 },
      union: { ford: 'II 10' },
      confederate: { town: 'Guard garrison 4, Hill 8' },
      objectives: [town],
    });
    command(game, level);
    expect(game.where('II')).not.toBe('town');
  });

  it('will not throw a handful of men at a corps for the sake of attacking', () => {
    const game = example({
      union: { ford: 'Cadets 1' },
      confederate: { town: 'Hill 6' },
      objectives: [{ area: 'town', vp: 1 }],
      turns: 2,
    });
    command(game, level);
    expect(game.where('Cadets')).not.toBe('town');
  });

  it('joins scattered corps for one attack', () => {
    const game = example({
      roads: 'camp-ford-town-rear mill-ford',
      union: { camp: 'II 9', mill: 'V 9', ford: 'VI 9' },
      confederate: { town: 'Hill 11' },
      objectives: [town],
    });
    command(game, level);
    expect(game.where('II V VI')).toBe('town town town');
  });

  it('goes round a trench line to the town behind it', () => {
    const game = example({
      roads: 'camp~ford-town camp-mill-hill-town',
      union: { camp: 'II 12' },
      confederate: { ford: 'Hill 12 entrenched' },
      objectives: [town],
      turns: 2,
    });
    command(game, level);
    expect(game.where('II')).toBe('town');
  });

  it('closes all of the enemy’s roads before he attacks', () => {
    const game = example({
      roads: 'ford-town-hill-rear town-mill-rear ford-hill ford-mill',
      union: { ford: 'II 12, V 12, Buford cavalry 1, Gregg cavalry 1' },
      confederate: { town: 'Hill 12' },
      turns: 1,
    });
    command(game, level);
    const view = game.view('union');
    expect(game.where('II V')).toContain('town');
    expect(openRetreats(game.scenario, view, view.origins, 'confederate', game.area('town'))).toEqual([]);
  });

  it.each(['Early', 'Hill', 'Ewell'])(
    'keeps Lee with the main army when a corps goes off alone, if he began with %s',
    (mount) => {
      const game = example({
        roads: 'town-lane-mill-camp-ford',
        first: 'confederate',
        union: { ford: 'II 12 entrenched, V 12 entrenched' },
        confederate: { camp: 'Early 3, Hill 9, Ewell 9' },
        unionHolds: ['town'],
        leaders: [{ name: 'Lee', side: 'confederate', area: 'camp', rating: 9, reaction: 6 }],
        objectives: [
          { area: 'town', vp: 3 },
          { area: 'camp', vp: 6 },
        ],
        turns: 1,
        victory: { par: -2, substantive: 4, decisive: 8 },
      });
      if (game.mountOf('Lee') !== mount) game.play(lead('Lee', mount));
      command(game, level);
      expect(game.where('Early Hill Ewell')).toContain('town');
      expect(game.where(game.mountOf('Lee')!)).toBe('camp');
    },
  );

  it('digs in before a stronger enemy', () => {
    const game = example({
      union: { ford: 'II 9, V 9' },
      confederate: { hill: 'Hill 12, Ewell 12' },
      objectives: [{ area: 'ford', vp: 5 }],
    });
    command(game, level);
    expect([game.block('II').entrenched, game.block('V').entrenched]).toEqual([true, true]);
  });

  it('takes the railroad to a town that he could not march to in time', () => {
    const game = example({
      roads: 'camp=a=b=c=d=town-ford-hill',
      union: { camp: 'II 10' },
      confederate: { hill: 'Hill 6' },
      unionHolds: ['a', 'b', 'c', 'd', 'town'],
      objectives: [{ area: 'town', suddenDeath: true }],
    });
    expect(command(game, level)).toMatchObject([{ orders: [{ order: 'rail' }] }]);
  });

  it('lands behind the enemy', () => {
    const game = example({
      roads: 'camp-ford-hill-mill-rear-town',
      ports: ['camp', 'town'],
      union: { camp: 'II 10' },
      confederate: { ford: 'Hill 8 entrenched' },
      objectives: [town],
    });
    command(game, level);
    expect(game.where('II')).toBe('town');
  });

  it('foresees a landing, and will not leave a port open for a lesser town', () => {
    const game = example({
      roads: 'camp-a-b-c-d-e-f-g-h-town-lane-mill-depot',
      ports: ['camp', 'town'],
      first: 'confederate',
      turns: 3,
      union: { camp: 'II 6' },
      confederate: { town: 'Hill 10' },
      unionHolds: ['depot'],
      objectives: [
        { area: 'town', vp: 8 },
        { area: 'depot', vp: 3 },
      ],
    });
    command(game, level);
    expect(game.where('Hill')).toBe('town');
  });

  it('probes before he plans, and looks at what he finds', () => {
    const game = example({ union: { ford: 'II 12, Buford cavalry 3' }, confederate: { town: 'Hill 6' } });
    expect(planFor(game, level)).toEqual([
      { type: 'probe', block: game.id('Buford'), area: game.area('town') },
    ]);
  });

  it('raids while there is time to come back, and not after', () => {
    const raids = (turns: number) => {
      const game = example({
        union: { camp: 'II 6, Buford cavalry 3' },
        confederate: { rear: 'Hill 6' },
        turns,
      });
      command(game, level);
      return game.where('Buford') === 'raiding';
    };
    expect([raids(10), raids(2)]).toEqual([true, false]);
  });

  it('stays put when there is nothing to gain', () => {
    const game = example({ union: { camp: 'II 6' }, trenches: false });
    expect(command(game, level)).toEqual([]);
  });

  it('backs up an attack that a player has begun', () => {
    const game = example({
      union: { ford: 'II 9, V 9, VI 9' },
      confederate: { town: 'Hill 12' },
      objectives: [town],
    });
    command(game.play(march('II', 'town')), level);
    expect(game.where('II V VI')).toBe('town town town');
  });
});

describe('the easy general', () => {
  it('never digs', () => {
    const game = example({
      union: { ford: 'II 9, V 9' },
      confederate: { hill: 'Hill 12, Ewell 12' },
      objectives: [{ area: 'ford', vp: 5 }],
    });
    expect(command(game, 'easy').map(({ type }) => type)).not.toContain('entrench');
  });

  it('does not forget his capital', () => {
    const game = capitalInDanger();
    command(game, 'easy');
    expect(game.where('II')).not.toMatch(/town|lane|camp/);
  });

  it('goes after a town, and forgets his rear', () => {
    const game = example({
      roads: 'town-lane-camp-depot-ford-hill',
      union: { camp: 'II 8' },
      confederate: { hill: 'Hill 12' },
      unionHolds: ['depot'],
      objectives: [
        { area: 'depot', vp: 5 },
        { area: 'town', vp: 3 },
      ],
    });
    command(game, 'easy');
    expect(game.where('II')).toBe('town');
  });
});

describe('a strategy of one idea', () => {
  const played = (idea: Idea) => {
    const game = example({
      roads: 'mill-lane-camp-wood-ford-town-rear camp-depot camp-farm',
      union: { camp: 'II 12, V 12, IX 4' },
      confederate: { town: 'Hill 6' },
      unionHolds: ['depot'],
      objectives: [
        { area: 'town', vp: 6 },
        { area: 'mill', vp: 2 },
        { area: 'depot', vp: 4 },
      ],
      turns: 2,
    });
    command(game, idea);
    return game.where('II V IX').split(' ');
  };

  it('sits still', () => expect(played('sit-still')).toEqual(['camp', 'camp', 'camp']));
  it('rushes at the richest prize', () => expect(played('rush').slice(0, 2)).toEqual(['town', 'town']));
  it('keeps one great stack', () => expect(new Set(played('great-stack')).size).toBe(1));
  it('splits up', () => expect(new Set(played('split-up')).size).toBe(3));

  it('takes only what is empty', () => {
    expect(played('take-empty')).toContain('mill');
    expect(played('take-empty')).not.toContain('town');
  });

  it('holds what it has, and takes nothing', () => {
    expect(played('hold-objectives')).toContain('depot');
    expect(played('hold-objectives').join()).not.toMatch(/town|mill/);
  });
});
