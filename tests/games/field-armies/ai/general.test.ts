import { GENERALS } from '../../../ai/generals';
import { describe, expect, it } from 'vitest';
import { think } from '../../../../src/ai/think';
import type { Style } from '../../../../src/ai/general';
import { playOut } from '../../../../src/ai/play-out';
import { playerFor, PLAYERS } from '../../../../src/ai/players';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { seedFrom } from '../../../../src/engine/dice';
import type { FieldArmyTypes } from '../../../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { type Example, example } from '../rules/support/example';
import { marker, pass } from '../rules/support/orders';

/** What the general of the side that is asked would do. */
function planOf(game: Example, style: Style = 'hard') {
  const { referee, board, state } = game;
  return think(
    GENERALS['field-armies'],
    referee,
    referee.view({ state, dice: [] }, board.active),
    style,
    seedFrom(1),
  ).actions;
}

function moveOf(game: Example, style?: Style) {
  const move = planOf(game, style).find((action) => action.type === 'move');
  return move && `${move.detach ? 'a part' : 'all'} by ${move.way} to ${game.names(move.path.slice(-1))}`;
}

const GRANT = 'A IIIICA Grant(2,2) Ord(2) Reno(2)';

describe('a general on the march', () => {
  it('takes a city that is weakly held', () => {
    const game = example({ union: { camp: GRANT }, garrisons: { confederate: 'town' }, cities: { town: 6 } });
    expect(moveOf(game.withMarkers('A'))).toMatch(/by foot to town/);
  });

  it('does not throw a small army at a fortification, though a beginner does', () => {
    const siege = () =>
      example({
        union: { ford: 'A II Ord(2)' },
        confederate: { town: 'E II Hood(2)' },
        forts: 'town',
        cities: { town: 6 },
        turn: 1,
        turns: 8,
      }).withMarkers('A');
    expect(moveOf(siege()) ?? '').not.toContain('town');
    expect(moveOf(siege(), 'easy')).toBe('all by foot to town');
  });

  it('goes by river or by sea to a city that no road reaches', () => {
    const afloat = (sketch: object) =>
      moveOf(example({ union: { camp: 'A II Ord(2)' }, cities: { delta: 6 }, ...sketch }).withMarkers('A'));
    expect(afloat({ river: 'camp bend delta' })).toBe('all by river to delta');
    expect(afloat({ ports: 'camp delta' })).toBe('all by sea to delta');
  });

  it('brings an army back to a capital in danger, and lets a prize wait', () => {
    const game = example({
      roads: 'prize-camp-capital-ford-town',
      union: { camp: GRANT },
      confederate: { town: 'E IIII Lee(2,4)' },
      north: 'camp capital',
      capital: 'capital',
      cities: { capital: 10, prize: 3 },
    });
    expect(moveOf(game.withMarkers('A', 'E'))).toMatch(/to (capital|ford|town)/);
  });
});

describe('a general with special rules', () => {
  const POINTS = { rule: 'points', start: { union: 0, confederate: 0 }, menPerHit: 1000 };

  it('raids the depot that feeds an army too strong to fight', () => {
    const game = example({
      roads: 'camp-ford-town-hill-mill-wood-lane-pike-rear town-front',
      union: { camp: 'A ICC Ord(3)' },
      confederate: { front: 'E IIIIII Lee(2,4) Hood(2)' },
      sources: { confederate: 'rear' },
      depots: { confederate: 'hill' },
      rules: [POINTS, { rule: 'cavalry-raids', reach: 3, points: 5 }],
    });
    expect(planOf(game.withMarkers('A')).at(-1)).toMatchObject({
      type: 'cavalry-raid',
      area: game.area('hill'),
    });
  });

  it('sends his gunboats to a river city that the enemy threatens', () => {
    const sides = { union: { base: 'cairo', strength: 3 }, confederate: { base: 'delta', strength: 2 } };
    const game = example({
      roads: 'town%bank-rear',
      river: 'cairo bend town bluff delta',
      union: { town: 'A I Ord(2)' },
      confederate: { bank: 'E IIII Lee(2,4)' },
      north: 'cairo bend town',
      cities: { town: 8 },
      rules: [{ rule: 'flotillas', sides }],
    });
    expect(planOf(game.withMarkers('A')).at(-1)).toMatchObject({ type: 'steam', area: game.area('town') });
  });
});

describe('a general in a long war', () => {
  const LONG_WAR = { turn: 1, turns: 16 };

  it('does not send two units against a garrison at long odds, however rich the city', () => {
    const game = example({
      ...LONG_WAR,
      roads: 'camp~town',
      union: { camp: 'A II Ord(2)' },
      garrisons: { confederate: 'town' },
      cities: { town: 12 },
    });
    expect(moveOf(game.withMarkers('A'), 'normal')).toBeUndefined();
  });

  it('sallies out against a weaker army, though he cannot leave the capital', () => {
    const game = example({
      ...LONG_WAR,
      roads: 'ford-capital-town-rear',
      union: { capital: 'A IIIIIICA Grant(2,4) Ord(2) Reno(2)' },
      confederate: { town: 'E IIIIII Lee(2,4) Hood(2)', ford: 'F ii Early(2)' },
      capital: 'capital',
      cities: { capital: 10 },
    });
    expect(moveOf(game.withMarkers('A'), 'normal')).toBe('all by foot to town');
  });

  it('gathers up an army that has nothing to do', () => {
    const game = example({
      ...LONG_WAR,
      roads: 'camp-ford',
      union: { camp: 'A ii Ord(2)', ford: 'B ii Reno(2)' },
    });
    expect(moveOf(game.withMarkers('A'), 'normal')).toBe('all by foot to ford');
  });

  it('sends a good commander who is serving under another to an army that lacks one', () => {
    const game = example({
      ...LONG_WAR,
      roads: 'camp-town isle-reef',
      union: { camp: 'A II Grant(3,4) Sherman(2,4)', isle: 'B IIII Ord(1)' },
    });
    expect(planOf(game.withMarkers('A'), 'normal')).toContainEqual(
      expect.objectContaining({ type: 'send', to: game.id('B') }),
    );
  });

  it('gives an army a commander before it attacks, and not after', () => {
    const game = example({
      roads: 'camp-town isle-reef',
      union: { camp: 'A IIIICA Ord(2)', isle: 'B i Grant(2,4) Reno(1)' },
      garrisons: { confederate: 'town' },
      forts: 'town',
      cities: { town: 12 },
    });
    expect(planOf(game.withMarkers('A', 'B'), 'normal')).toContainEqual({
      type: 'send',
      army: game.id('B'),
      commander: game.commander('Grant'),
      to: game.id('A'),
    });
  });
});

describe('a hard general', () => {
  it('takes two near cities rather than spend all his RP on a richer one', () => {
    const game = example({
      turns: 1,
      roads: 'prize-two-one-camp-town isle-reef',
      union: { camp: 'A I Ord(2)', isle: 'B I Reno(2)' },
      cities: { prize: 7, town: 4, reef: 5 },
      track: { union: { rp: 4 } },
    });
    expect(moveOf(game.withMarkers('A', 'B'))).toMatch(/to (town|reef)/);
  });

  const markersAgainst = (count: number, turns = 1, rp = 10) => {
    const game = example({
      turn: 1,
      turns,
      roads: 'camp-town isle-reef',
      union: { camp: 'A II Ord(2)' },
      confederate: { isle: 'E II Hood(2)' },
      cities: { town: 6 },
      track: { confederate: { rp } },
    }).until('union markers');
    const enemy = Array.from({ length: count }, () => marker('E'));
    while (game.board.step === 'markers') {
      game.play(game.board.active === 'union' ? () => planOf(game)[0] : (enemy.pop() ?? pass));
    }
    return game.board.accounts.union.markers;
  };

  it('lays more markers than the enemy, to have the war’s last move', () => {
    expect(markersAgainst(3)).toBeGreaterThan(3);
  });

  it('buys no marker to throw away while later turns remain', () => {
    // The second of a pair is free.
    expect(markersAgainst(3, 8)).toBe(2);
  });

  it('stops bidding against an enemy who has spent all his RP on markers', () => {
    expect(markersAgainst(4, 1, 2)).toBe(4);
  });

  it('drops out of the bidding before it becomes absurd', () => {
    expect(markersAgainst(14)).toBeLessThan(10);
  });
});

describe('a general with the enemy near', () => {
  it('joins two armies against one that neither could beat alone', () => {
    const game = example({
      turns: 1,
      roads: 'ford-camp-town-rear',
      union: { camp: 'A IIII Grant(2,4)', ford: 'B IICA Ord(2) Reno(2)' },
      confederate: { town: 'E IIIIII Lee(2,4) Hood(2)' },
      cities: { town: 8 },
    }).withMarkers('A', 'B');
    expect(moveOf(game, 'normal')).toBe('all by foot to camp');
    for (const action of planOf(game, 'normal')) game.play(() => action);
    expect(moveOf(game, 'normal')).toBe('all by foot to town');
  });

  it('stays in a rich city that the enemy could walk into, and leaves it when he cannot', () => {
    const choice = (roads: string) =>
      moveOf(
        example({
          turns: 1,
          roads,
          union: { camp: 'A IIII Ord(4)' },
          confederate: { ford: 'E II Hood(2)' },
          north: 'camp',
          cities: { camp: 8, town: 2 },
        }).withMarkers('A', 'E'),
        'normal',
      ) ?? 'stays';
    expect(choice('ford-camp-town')).not.toContain('town');
    expect(choice('ford-isle camp-town')).toBe('all by foot to town');
  });
});

describe('a general’s markers', () => {
  it('are not thrown away while a long march could still take a city unanswered', () => {
    const game = example({
      turns: 1,
      roads: 'camp-one-two-three-four-five-town',
      union: { camp: 'A II Ord(2)' },
      cities: { town: 3 },
    });
    expect(moveOf(game.withMarkers('A'), 'normal')).toBe('all by foot to town');
  });
});

describe('a general’s staff', () => {
  it('spends markers on the army that has something to do', () => {
    const game = example({
      roads: 'camp-town isle-reef',
      union: { camp: 'A II Ord(2)', isle: 'B II Reno(2)' },
      cities: { town: 6 },
    });
    expect(planOf(game.until('union markers'))[0]).toEqual({ type: 'marker', army: game.id('A') });
  });

  it('builds a depot for an army beyond its source’s reach', () => {
    const game = example({
      roads: 'base=one=two=three=four=five=camp-town',
      union: { camp: GRANT },
      north: 'base one two three four five camp',
      sources: { union: 'base' },
      cities: { five: 0 },
    });
    expect(planOf(game.until('union depots'))).toEqual([{ type: 'depot', area: game.area('five') }]);
  });

  it('closes depots that feed nobody', () => {
    const game = example({ union: { camp: GRANT }, north: 'camp ford town', depots: { union: 'ford town' } });
    expect(planOf(game.until('union removal')).map(({ type }) => type)).toEqual([
      'remove-depot',
      'remove-depot',
      'pass',
    ]);
  });

  it('leaves a garrison in a city that it has taken', () => {
    const game = example({
      union: { town: GRANT },
      north: 'camp',
      sources: { union: 'camp' },
      cities: { town: 4 },
    });
    expect(planOf(game.until('union garrisons'))[0]).toMatchObject({ type: 'garrison', army: game.id('A') });
  });

  it('gives recruits to the commander who can lead them', () => {
    const game = example({
      union: { camp: 'A ii Ord(1)', ford: 'B ii Grant(2,4)' },
      track: { union: { infantry: 2 } },
    });
    const army = game.id('B');
    expect(planOf(game.until('union reinforcements'))[0]).toMatchObject({ units: [{ army }, { army }] });
  });

  it.each([3, -3])('lays the card that serves it, when one changes its RP by %i', (by) => {
    const card = [{ effect: 'rp', side: 'union', by }];
    const game = example({ union: { camp: GRANT }, cards: [card] });
    const [action] = planOf(game);
    expect(game.hand('union')).toContain(1);
    expect(action.type === 'lay' && action.card === 0).toBe(by > 0);
  });
});

describe('a strategy of one idea', () => {
  const prizes = () =>
    example({
      roads: 'fort-camp-town',
      union: { camp: GRANT },
      garrisons: { confederate: 'fort' },
      cities: { fort: 9, town: 3 },
    }).withMarkers('A');

  it('sends a small army to an empty city, if that is its idea, and makes no attack', () => {
    expect(moveOf(prizes(), 'take-empty')).toBe('a part by foot to town');
  });

  it('sits in a city that it need not fight for', () => {
    expect(moveOf(prizes(), 'hold-objectives')).toMatch(/to town/);
  });

  it('splits an army that a general would keep whole', () => {
    const game = example({ turn: 1, turns: 16, union: { camp: GRANT }, cities: { town: 2 } }).withMarkers(
      'A',
    );
    expect(moveOf(game, 'split-up')).toMatch(/a part/);
    expect(moveOf(game)).not.toMatch(/a part/);
  });
});

it.each(PLAYERS)('%s plays either side of a field army campaign to a result', (name) => {
  const referee = refereeFor(findCampaign('memphis-1862') as Setup<FieldArmyTypes>);
  const seat = (player: typeof name) => playerFor(GENERALS['field-armies'], referee, player);
  for (const [union, confederate] of [[name, 'random'] as const, ['random', name] as const]) {
    const { last } = playOut(referee, 1, undefined, { union: seat(union), confederate: seat(confederate) });
    expect(last.view.result).not.toBeNull();
  }
});

it('plays a copy of a campaign under another id just as it plays the original', () => {
  const setup = findCampaign('memphis-1862') as Setup<FieldArmyTypes>;
  const [original, copy] = [setup.campaign.id, 'my-own'].map((id) => {
    const referee = refereeFor({ ...setup, campaign: { ...setup.campaign, id } });
    const seat = () => playerFor(GENERALS['field-armies'], referee, 'normal');
    const actions: unknown[] = [];
    playOut(referee, 2, (_, action) => actions.push(action), { union: seat(), confederate: seat() });
    return actions;
  });
  expect(original.length).toBeGreaterThan(50);
  expect(copy).toEqual(original);
});
