import { afterAll, describe, expect, test, vi } from 'vitest';
import { namesOf as blockNames } from '../../../src/games/blocks/ui/names';
import { ordersPanel } from '../../../src/games/blocks/ui/panels/orders';
import { namesOf as armyNames } from '../../../src/games/field-armies/ui/names';
import { activationPanel } from '../../../src/games/field-armies/ui/panels/activation';
import { tokensOn } from '../../../src/games/blocks/ui/scene';
import { Notes } from '../../../src/play/notes';
import { UNTOUCHED } from '../../../src/ui/kit/next-pieces';
import { example as blockExample } from '../../games/blocks/rules/support/example';
import { entrench, march, shift } from '../../games/blocks/rules/support/orders';
import { example as armyExample } from '../../games/field-armies/rules/support/example';
import { consult } from '../../games/field-armies/rules/support/orders';
import { playerAt } from './player';

// The panels' modules look at the window as they load.
vi.hoisted(() => {
  const parts = { matchMedia: () => new EventTarget(), addEventListener() {}, history: {}, location: {} };
  for (const [name, part] of Object.entries(parts)) vi.stubGlobal(name, part);
});
afterAll(() => void vi.unstubAllGlobals());

const newNotes = () => new Notes({ summary: { peek: () => ({}) }, arrange: async () => {} } as never);

const ROAD = 'a-b-c-d-e-f-g-h-i';

function blocks(sketch, risks?) {
  const game = blockExample({ roads: `${ROAD} e-x-y-z`, confederate: { z: 'Ewell 12' }, ...sketch });
  const extras = (view) => ({
    names: blockNames(game.scenario),
    tokens: tokensOn({ scenario: game.scenario, view, finalViews: null }),
    recent: [],
    risks,
  });
  return { game, player: playerAt(game, ordersPanel, extras, newNotes(), UNTOUCHED) };
}

describe('a long march of blocks', () => {
  function setOut(sketch = {}, goal = 'h') {
    const { game, player } = blocks({ union: { a: 'II 12, V 12' }, ...sketch });
    player.tap('a').tap(goal).press('Set out');
    return { game, player };
  }

  test('a distant place gives the turns and the road, with this turn’s leg apart', () => {
    const { game, player } = blocks({ union: { a: 'II 12' } });
    expect(player.tap('a').tap('f').words).toContain('Two turns, by this road: first to d.');
    const arrows = player.panel.scene.arrows.map(({ path, faint }) => [
      path.map((a) => game.nameOf(a)).join(''),
      !!faint,
    ]);
    expect(arrows).toEqual([
      ['def', true],
      ['abcd', false],
    ]);
  });

  test('it is reckoned at the pace that the CAP can pay for, and says if there is not time', () => {
    const { player } = blocks({ union: { a: 'II 12, V 12' }, cap: 1, turns: 2 });
    expect(player.tap('a').tap('g').words).toMatch(/Three turns.*first to c.*campaign will end before/);
  });

  test('each later leg is one tap, and it lapses on arrival', () => {
    const { game, player } = setOut();
    expect([game.where('II V'), player.labels(/ on to /)]).toEqual(['d d', []]);
    game.pass(2);
    player.press('2 blocks on to h · 2 CAP');
    game.pass(2);
    player.press('2 blocks on to h · free');
    game.pass(2);
    expect([game.where('II V'), player.labels(/ on to |Give up/)]).toEqual(['h h', []]);
  });

  test('an undo offers the leg again, and an undo of the first forgets the destination', () => {
    const { game, player } = setOut();
    game.pass(2);
    expect(
      player
        .press(/on to h/)
        .undo()
        .labels(/on to h/),
    ).toHaveLength(1);
    expect(
      setOut()
        .player.undo()
        .tap('a')
        .labels(/to h|Give up/),
    ).toEqual([]);
  });

  test('a block that is ordered elsewhere drops out, even when it comes back, and the rest go on', () => {
    const { game, player } = setOut();
    game.pass(2);
    player.play(shift('V', 'c'));
    game.pass(2);
    player.play(shift('V', 'd'));
    game.pass(2);
    expect(player.labels(/on to/)).toEqual(['II on to h · 1 CAP']);
    player.play(entrench('II'));
    game.pass(2);
    expect(player.labels(/on to/)).toEqual([]);
  });

  test('it says why the way is barred, and can be given up', () => {
    const { game, player } = setOut();
    game.pass().play(march('Ewell', 'y x e')).pass();
    expect(player.words).toContain('2 blocks cannot go on to h. The enemy is in the way');
    expect(player.press('Give up h').words).not.toContain('cannot go on');
  });

  test('a last leg that is an attack opens its plan, and a longer road is shown first', () => {
    const attack = setOut({}, 'z');
    attack.game.pass(2);
    attack.player.press(/on to z/);
    attack.game.pass(2);
    expect(attack.player.press('2 blocks on to z…').labels(/^Attack/)).toHaveLength(1);
    expect(attack.game.where('II')).toBe('y');

    const detour = setOut({ roads: `${ROAD} e-x-y-z d-p-q-r-s-f` }, 'f');
    detour.game.pass().play(march('Ewell', 'y x e')).pass();
    expect(detour.player.press('2 blocks on to f…').words).toContain('Two turns, by this road: first to r.');
  });

  test('a leg that would be warned of opens its plan', () => {
    const risks = { of: () => ({ warnings: () => [{ text: 'Hunger.', states: [] }] }) };
    const { game, player } = blocks({ union: { a: 'II 12' } }, risks);
    player.tap('a').tap('h').press('Set out');
    game.pass(2);
    expect([player.press(/on to h/).labels(/Set out/), game.where('II')]).toEqual([['Set out'], 'd']);
  });

  test('a tap on a distant stack picks it, and offers to bring the first one there', () => {
    const { player } = blocks({ union: { a: 'II 12', f: 'V 12' } });
    expect(player.tap('a').tap('f').press('March here from a').words).toContain('Two turns');
  });

  test('the enemy is offered nothing of it', () => {
    const { game, player } = setOut();
    game.pass();
    expect(player.words).not.toMatch(/to h|Give up/);
  });
});

describe('cavalry with an attack', () => {
  const FRONT = { union: { a: 'II 12, Wilson cavalry 3' }, confederate: { d: 'Ewell 12' } };

  test('it follows as far as the last area, in one action with the attack', () => {
    const { game, player } = blocks(FRONT);
    player.tap('a').tap('d').press('Cavalry follows · 1 CAP').press('Attack');
    expect([game.where('II Wilson'), game.cap]).toEqual(['d c', 8]);
    player.undo();
    expect(game.where('II Wilson')).toBe('a a');
  });

  test('it stays unless asked, and is not offered without the CAP', () => {
    const { game, player } = blocks(FRONT);
    player.tap('a').tap('d').press('Attack');
    expect(game.where('Wilson')).toBe('a');
    expect(
      blocks({ ...FRONT, cap: 1 })
        .player.tap('a')
        .tap('d')
        .labels(/follow/),
    ).toEqual([]);
  });

  test('next to the enemy already, it can probe first', () => {
    const { player } = blocks({ ...FRONT, confederate: { b: 'Ewell 12' } });
    expect(player.labels(/Probe/)).toEqual(['Probe b']);
    expect(
      player
        .tap('a')
        .tap('b')
        .labels(/follow|Probe/),
    ).toEqual(['Probe first']);
  });
});

describe('fewer taps for blocks', () => {
  test('the only stack that can move needs no picking, nor does the rest of one that has moved', () => {
    expect(
      blocks({ union: { a: 'II 12' } })
        .player.tap('b')
        .labels(/^Shift/),
    ).toHaveLength(1);
    const { player } = blocks({ union: { a: 'II 12, V 12', i: 'VI 12' } });
    expect(player.panel.scene.marks).toBeUndefined();
    expect(
      player
        .play(shift('II', 'b'))
        .tap('c')
        .labels(/^March/),
    ).toHaveLength(1);
  });

  test('unspent CAP is asked about only while it could buy something', () => {
    const { game, player } = blocks({ union: { a: 'II 12, V 12, Wilson cavalry 3' }, turns: 2 });
    expect(player.play(shift('II', 'b')).press('End orders').words).toContain('CAP unspent?');
    player.play(shift('V', 'b')).tap('a').press('End orders');
    expect(game.asked).toBe('confederate orders');
  });

  test('the empty map goes back one step, and the stack’s own area keeps it picked', () => {
    const { player } = blocks({ union: { a: 'II 12', i: 'V 12' } });
    expect(player.tap('a').tap('a').tap('b').tap(null).labels(/Close/)).toEqual(['Close']);
    expect(player.tap(null).words).toContain('Your orders');
  });
});

describe('a long march of an army', () => {
  /** The Union has 4 RP a turn, and so 3 for the march. */
  function armies(sketch = {}, viewer?) {
    const game = armyExample({
      roads: `${ROAD} x-y`,
      union: { a: 'A II' },
      confederate: { y: 'E II' },
      north: 'a b c d e f g h i',
      sources: { union: 'a d g' },
      track: { union: { rp: 4 } },
      turn: 5,
      ...sketch,
    }).withMarkers('A');
    const extras = ({ board }) => ({ board, names: armyNames(game.scenario) });
    return { game, player: playerAt(game, activationPanel, extras, newNotes(), UNTOUCHED, viewer) };
  }

  test('it is set with the first leg, and offered again when the army next has a marker', () => {
    const { game, player } = armies({}, 'union');
    expect(player.tap('a').tap('g').words).toContain('Two turns, by this road: first to d.');
    player.press('Set out');
    game.endTurn().withMarkers('A');
    player.press('Army A on to g · 3 RP');
    expect(game.where('A')).toBe('g');
  });

  test('it takes a train where that saves a turn', () => {
    const { player } = armies({ roads: 'a=b=c=d=e=f=g-h-i x-y' });
    expect(player.tap('a').tap('i').words).toContain('Two turns, by this road: first to g.');
  });

  test('it allows for the halt beside an enemy army', () => {
    const { player } = armies({ roads: `${ROAD} b-y` });
    expect(player.tap('a').tap('d').words).toContain('Two turns, by this road: first to b.');
  });

  test('the table keeps no destination, and shows none that a player keeps', () => {
    const open = armies();
    expect(
      open.player
        .tap('a')
        .tap('g')
        .labels(/^Set|^Move/),
    ).toEqual(['Set in secret', 'Move']);
    open.player.press('Move');
    open.game.endTurn().withMarkers('A');
    expect(open.player.labels(/to g/)).toEqual([]);

    const { game, player } = armies();
    player.play(consult).tap('a').tap('g').press('Set out');
    game.endTurn().withMarkers('A');
    expect([player.labels(/to g/), player.panel.scene.arrows]).toEqual([[], []]);
    expect(player.tap('a').labels(/to g|Give up/)).toEqual([]);
    expect(player.play(consult).labels(/to g/)).toHaveLength(1);
  });

  test('a last marker is discarded unasked', () => {
    const { game, player } = armies();
    player.press('Discard all');
    expect(game.board.step).not.toBe('activation');
  });

  test('the only army with a marker needs no picking', () => {
    expect(armies().player.tap('c').labels(/^Move/)).toEqual(['Move']);
  });
});
