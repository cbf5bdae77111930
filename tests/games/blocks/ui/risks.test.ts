import { describe, expect, it } from 'vitest';
import { reachAt, riskRulesOf } from '../../../../src/games/blocks/ui/risks';
import { type Example, example } from '../rules/support/example';
import { endOrders, march, react, type Said, shift } from '../rules/support/orders';
import type { Sketch } from '../rules/support/sketch';

const roads = 'camp-ford-town-hill-mill-rear-far';
const riskOf = (game: Example, said: Said) =>
  riskRulesOf(game.scenario, game.view(game.moment.holder)).riskOf([said(game)])!;
const warnings = (game: Example, said: Said) =>
  riskOf(game, said)
    .warnings()
    .map(({ text }) => text);
const threat = (game: Example, said: Said) => (riskOf(game, said).threat as () => string)();

function reach(sketch: Sketch, from: string) {
  const game = example({ roads, ...sketch });
  const { areas, caveat } = reachAt(game.scenario, game.view('union'), game.area(from))!;
  const marks = areas.map(
    ({ area, attack, doubtful }) => `${game.nameOf(area)}${attack ? '!' : ''}${doubtful ? '?' : ''}`,
  );
  return [marks.join(' '), caveat];
}

describe('the reach of an enemy stack', () => {
  it('infantry goes three links, and stops at whom it attacks', () => {
    expect(reach({ union: { camp: 'II 12' }, confederate: { far: 'Hill 12' } }, 'far')).toEqual([
      'rear mill hill',
      false,
    ]);
    expect(reach({ union: { mill: 'II 12' }, confederate: { far: 'Hill 12' } }, 'far')[0]).toBe('rear mill!');
  });

  it('a face-down block that may be cavalry might go a fourth, but not into an attack', () => {
    const confederate = { far: 'Hill 12, Stuart cavalry 3' };
    expect(reach({ union: { camp: 'II 12' }, confederate }, 'far')).toEqual([
      'rear mill hill town?',
      'Dashed: only with cavalry or fast marchers.',
    ]);
    expect(reach({ union: { town: 'II 12' }, confederate }, 'far')[0]).toBe('rear mill hill');
  });

  it('a block that the player has followed from the start is known not to be cavalry', () => {
    const confederate = { far: 'Hill 12', town: 'Stuart cavalry 3' };
    const game = example({ roads, union: { camp: 'II 12' }, confederate });
    const doubts = (log?: typeof game.events) =>
      reachAt(game.scenario, game.view('union'), game.area('far'), log)!.areas.some(
        ({ doubtful }) => doubtful,
      );
    expect([doubts(), doubts(game.told('union'))]).toEqual([true, false]);
  });

  it('a cavalry screen may not hold him', () => {
    const union = { rear: 'Wilson cavalry 3', mill: 'II 12' };
    expect(reach({ union, confederate: { far: 'Hill 12' } }, 'far')).toEqual([
      'rear! mill!?',
      'Dashed: only if he slips past your cavalry.',
    ]);
  });

  it('a garrison goes nowhere, and nor does anyone after the last turn', () => {
    const sketch = { union: { camp: 'II 12' }, confederate: { far: 'Guard garrison 4', mill: 'Hill 12' } };
    expect(reach(sketch, 'far')).toEqual(['', 'Nothing here can move.']);
    const last = example({ roads, ...sketch, turns: 1, first: 'confederate' }).pass();
    expect(reachAt(last.scenario, last.view('union'), last.area('mill'))?.caveat).toMatch(/no turn left/);
  });
});

describe('the threat to a planned move', () => {
  const game = () => example({ roads, union: { ford: 'II 12' }, confederate: { far: 'Hill 12, Ewell 12' } });

  it('one corps seldom holds against two, as the rulebook’s table has it', () => {
    expect(threat(game(), march('II', 'town hill mill'))).toMatch(
      /^If the 2 blocks at far attack you here, you hold about (5|10|15)% of the time\.$/,
    );
  });

  it('four links off, it is out of their reach', () => {
    expect(threat(game(), shift('II', 'town'))).toMatch(/^No enemy/);
  });

  it('cavalry alone is given no odds', () => {
    const riders = example({ roads, union: { ford: 'Wilson cavalry 3' }, confederate: { far: 'Hill 12' } });
    expect(threat(riders, march('Wilson', 'town hill'))).toMatch(/^The block at far could drive you/);
  });
});

describe('warnings', () => {
  it('a brigade against two corps is warned, and two corps against a brigade are not', () => {
    const weak = example({ union: { ford: 'II 3' }, confederate: { town: 'Hill 12, Ewell 12' } });
    expect(warnings(weak, march('II', 'town'))).toEqual(['This attack will very likely fail.']);
    const strong = example({ union: { ford: 'II 12, V 12' }, confederate: { town: 'Hill 3' } });
    expect(warnings(strong, march('II V', 'town'))).toEqual([]);
  });

  it('a corps at the end of a road has no retreat from an attack up it', () => {
    const game = example({ union: { ford: 'II 12' }, confederate: { hill: 'Hill 12' } });
    expect(warnings(game, shift('II', 'camp'))).toEqual([expect.stringMatching(/^No retreat/)]);
    expect(warnings(game, shift('II', 'town'))).toEqual([]);
  });

  it('a reaction into a battle with no way out is warned', () => {
    const game = example({
      roads: 'camp-town-hill ford-town',
      union: { camp: 'II 12' },
      confederate: { town: 'Hill 12', hill: 'Ewell 12' },
      leaders: [{ name: 'Lee', side: 'confederate', area: 'hill', reaction: 6 }],
    });
    game.play(march('II', 'town')).play(endOrders);
    expect(warnings(game, react('Ewell', 'town'))).toEqual([]);
    game.state.origins = ['camp', 'ford', 'hill'].map((name) => game.area(name));
    expect(warnings(game, react('Ewell', 'town'))).toEqual([expect.stringMatching(/^No retreat/)]);
  });

  describe('of a capital', () => {
    const begun = (union: string, enemyAt = 'hill') =>
      example({
        roads: `${roads} camp-side-back`,
        union: { camp: union },
        confederate: { [enemyAt]: 'Hill 12, Ewell 12' },
        objectives: [{ area: 'camp', suddenDeath: true }],
      });
    const open = 'camp is left open: the 2 blocks at hill could take it and win the game.';

    it('come with the move that empties it, and again at the end of orders', () => {
      const game = begun('II 12');
      expect(warnings(game, march('II', 'side back'))).toEqual([open]);
      expect(warnings(game, endOrders)).toEqual([]);
      expect(warnings(game.play(march('II', 'side back')), endOrders)).toEqual([open]);
    });

    it('do not come if the enemy is too far, or the move bars his way', () => {
      expect(warnings(begun('II 12', 'mill'), shift('II', 'side'))).toEqual([]);
      expect(warnings(begun('II 12'), shift('II', 'ford'))).toEqual([]);
    });

    it('come if its garrison would probably lose it', () => {
      expect(warnings(begun('II 12, Guard garrison 1'), march('II', 'side back'))).toEqual([
        expect.stringMatching(/^camp has only its garrison/),
      ]);
    });
  });

  describe('of hunger', () => {
    const sketch: Sketch = {
      roads: 'camp-ford-town-hill-mill-rear-far-farther-farthest',
      union: { town: 'II 12' },
      confederate: { farthest: 'Hill 12' },
      unionHolds: ['camp'],
      sources: { union: ['camp'] },
    };
    const start = (...dice: number[]) => example(sketch, ...dice);

    it('come with a move that ends out of supply, and not with one that mends the line', () => {
      expect(warnings(start(1), shift('II', 'hill'))).toEqual([
        expect.stringMatching(/^Out of supply there/),
      ]);
      expect(warnings(start(1), shift('II', 'ford'))).toEqual([]);
    });

    it('come at the end of orders only while a move could mend it', () => {
      const game = start(1);
      expect(warnings(game, endOrders)).toEqual([expect.stringMatching(/^Out of supply at town/)]);
      expect(warnings(game.play(shift('II', 'hill')), endOrders)).toEqual([]);
    });
  });
});
