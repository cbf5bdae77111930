import { describe, expect, it } from 'vitest';
import { armiesFedFrom } from '../../../../src/games/field-armies/rules/depot-effects';
import { reachOfArmy, riskRulesOf } from '../../../../src/games/field-armies/ui/risks';
import type { Viewer } from '../../../../src/engine/side';
import { type Example, example } from '../rules/support/example';
import { depot, discardAll, march, pass, passRest, type Said } from '../rules/support/orders';

const riskOf = (game: Example, said: Said, viewer: Viewer = 'union') =>
  riskRulesOf(game.scenario, game.view(viewer)).riskOf([said(game)])!;
const warnings = (game: Example, said: Said) =>
  riskOf(game, said)
    .warnings()
    .map(({ text }) => text);
const threat = (game: Example, said: Said, viewer?: Viewer) =>
  (riskOf(game, said, viewer).threat as () => string)();

const poor = { confederate: { rp: 3 } };

describe('the reach of an enemy army', () => {
  const begun = (turns = 4) =>
    example({ union: { ford: 'A II' }, confederate: { rear: 'E II' }, track: poor, turns });
  function reach(game: Example) {
    const { who, areas, caveat } = reachOfArmy(game.scenario, game.view('union'), game.sleigh('E'))!;
    return [who, areas.map(({ area, attack }) => game.names([area]) + (attack ? '!' : '')).join(' '), caveat];
  }

  it('with a marker, it goes as far as his RP will take it', () => {
    expect(reach(begun().withMarkers('A', 'E'))).toEqual(['This turn, with 2 RP, it', 'mill hill', '']);
  });

  it('with none it must wait for next turn, whose RP are not yet known', () => {
    expect(reach(begun().withMarkers('A'))).toEqual([
      'Next turn, with 2 RP, it',
      'mill hill',
      'Dice and cards may give it more RP, or fewer.',
    ]);
    expect(reach(begun(1).withMarkers('A'))[2]).toMatch(/cannot move again/);
  });

  it('an army in its way is one that it can attack', () => {
    const game = example({ union: { ford: 'A II' }, confederate: { rear: 'E II' } }).withMarkers('A', 'E');
    expect(reach(game)[1]).toBe('mill hill town ford!');
  });
});

describe('the threat to a planned move', () => {
  const begun = (union: string, confederate: string) =>
    example({ union: { camp: union }, confederate: { rear: confederate }, track: poor }).withMarkers(
      'A',
      'E',
    );

  it('gives the odds of holding against the army that can come', () => {
    const forward = march('A', 'ford town hill');
    expect(threat(begun('A II', 'E II'), forward)).toBe(
      'If his army E at rear attacks you here, you hold about 55% of the time.',
    );
    expect(threat(begun('A i', 'E IICA'), forward)).toMatch(/you almost always lose/);
  });

  it('says so when nobody can', () => {
    expect(threat(begun('A II', 'E II'), march('A', 'ford town'))).toMatch(/^No enemy army/);
  });

  it('gives the table no odds, which would tell of the box', () => {
    expect(threat(begun('A II', 'E II'), march('A', 'ford town hill'), 'table')).toBe(
      'His army E at rear could attack you here. Open your boxes for the odds.',
    );
  });
});

describe('warnings', () => {
  it('a weak attack is warned, and a strong one is not', () => {
    const attack = (union: string, confederate: string) =>
      warnings(
        example({ union: { ford: union }, confederate: { town: confederate } }).withMarkers('A'),
        march('A', 'town'),
      );
    expect(attack('A i', 'E IICA')).toEqual(['This attack will very likely fail.']);
    expect(attack('A IICA', 'E i')).toEqual([]);
  });

  it('an army at the end of a road has no retreat, whether it attacks or is attacked', () => {
    const attacker = example({ union: { camp: 'A II' }, confederate: { ford: 'E II' } }).withMarkers('A');
    expect(warnings(attacker, march('A', 'ford'))).toEqual([expect.stringMatching(/^No retreat: if badly/)]);
    const defender = example({ union: { ford: 'A II' }, confederate: { mill: 'E II' } }).withMarkers(
      'A',
      'E',
    );
    expect(warnings(defender, march('A', 'camp'))).toEqual([expect.stringMatching(/^No retreat from there/)]);
    expect(warnings(defender, march('A', 'town'))).toEqual([]);
  });

  it('a capital is not to be left empty within the enemy’s reach', () => {
    const begun = (union: string) =>
      example({
        roads: 'back-side-camp-ford-town-hill',
        union: { [union]: 'A II' },
        north: 'back side camp',
        confederate: { hill: 'E II' },
        cities: { camp: 5 },
        capital: 'camp',
      }).withMarkers('A', 'E');
    const open = ['camp is left empty, and his army E at hill can reach it.'];
    expect(warnings(begun('camp'), march('A', 'side'))).toEqual(open);
    expect(warnings(begun('camp'), march('A', 'ford'))).toEqual([]);
    expect(warnings(begun('camp'), discardAll)).toEqual([]);
    expect(warnings(begun('back'), discardAll)).toEqual(open);
  });

  describe('of hunger', () => {
    const begun = (area: string) =>
      example({
        roads: 'camp-ford-town-hill-mill-rear-far end-beyond',
        union: { [area]: 'A II' },
        north: 'camp ford town hill mill rear far',
        confederate: { beyond: 'E II' },
        sources: { union: 'camp' },
        cities: { ford: 0, hill: 0 },
        turn: 5,
      });

    it('come with a march beyond supply', () => {
      const game = begun('hill').withMarkers('A');
      expect(warnings(game, march('A', 'mill rear'))).toEqual([expect.stringMatching(/supply/)]);
      expect(warnings(game, march('A', 'mill'))).toEqual([]);
    });

    it('come with a pass while a depot would feed the army, and name one that would', () => {
      const game = begun('far').until('union depots');
      const hungry = ['Army A will lose men to hunger unless you open a depot: try hill.'];
      expect([warnings(game, pass), warnings(game, passRest)]).toEqual([hungry, hungry]);
      const fed = (site: string) => armiesFedFrom(game.scenario, game.board, game.area(site));
      expect([fed('ford'), fed('hill')]).toEqual([[], [game.id('A')]]);
      expect(warnings(game.play(depot('hill')).until('union depots'), pass)).toEqual([]);
    });

    it('come when he gives up the marker, or the chance of one, that could bring it back', () => {
      const left = ['Army A will go hungry, but could still march back into supply.'];
      expect(warnings(begun('far').until('union markers'), pass)).toEqual(left);
      expect(warnings(begun('far').withMarkers('A'), discardAll)).toEqual(left);
      expect(warnings(begun('hill').withMarkers('A'), discardAll)).toEqual([]);
    });
  });
});
