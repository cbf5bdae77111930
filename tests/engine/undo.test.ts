import { describe, expect, it } from 'vitest';
import { seedFrom } from '../../src/engine/dice';
import { advance, begin, takeBack } from '../../src/engine/game';
import { Refused } from '../../src/engine/referee';
import { example } from '../games/blocks/rules/support/example';
import {
  endOrders,
  entrench,
  fight,
  march,
  probe,
  raid,
  type Said,
  shift,
} from '../games/blocks/rules/support/orders';

const SKETCH = {
  roads: 'wood-camp-ford-town-rear camp-hill-rear camp-mill-rear',
  union: { camp: 'II 12, V 12, Wilson cavalry 3' },
  confederate: { town: 'Ewell 12', hill: 'Hood 8 entrenched', mill: 'Imboden cavalry 2' },
};

function played(...actions: Said[]) {
  const game = example(SKETCH);
  let change = begin(game.referee, seedFrom(1));
  for (const said of actions) {
    game.state = change.head.position.state;
    change = advance(game.referee, change.head, said(game));
  }
  return change;
}

const quiet = shift('V', 'wood');

describe('undo', () => {
  it('takes quiet orders back one at a time, under new revisions', () => {
    const once = takeBack(played(quiet, entrench('II')).head);
    expect(once).toEqual({ head: { ...played(quiet).head, revision: 3 }, entry: { kind: 'undo' } });
    const twice = once && takeBack(once.head);
    expect(twice?.head).toEqual({ ...played().head, revision: 4 });
    expect(twice && takeBack(twice.head)).toBeNull();
  });

  it.each([
    ['a raid’s die', raid('Wilson')],
    ['a probe’s die', probe('Wilson', 'hill')],
    ['a screen’s die', march('II', 'mill')],
    ['the discovery that an area throws no screen', march('II', 'ford town')],
    ['a change of player', endOrders],
  ])('ends on %s, for the orders before it too', (_, action) => {
    expect(takeBack(played(quiet, action).head)).toBeNull();
  });

  it('ends when the device is laid on the table, though the same side acts', () => {
    expect(takeBack(played(march('II', 'hill'), endOrders).head)).toBeNull();
  });

  it('ends when a battle turns the blocks up, though no die is rolled yet', () => {
    const converging = example({
      roads: 'camp-town-wood',
      union: { camp: 'II 12', wood: 'V 12' },
      confederate: { town: 'Ewell 12' },
    });
    converging.play(march('II', 'town')).play(march('V', 'town')).pass();
    const { position } = converging.moment;
    const opened = advance(
      converging.referee,
      { revision: 0, position, undos: [] },
      fight('town')(converging),
    ).head;
    expect([opened.position.state.step, opened.position.dice, opened.undos]).toEqual([
      'main-force',
      position.dice,
      [],
    ]);
  });

  it('survives an attack that tells nothing new', () => {
    expect(played(quiet, march('II', 'hill')).head.undos).toHaveLength(2);
    expect(played(march('II', 'ford town'), march('V', 'ford town')).head.undos).toHaveLength(1);
  });

  it('starts afresh after a die, and goes back no further', () => {
    expect(played(raid('Wilson'), quiet).head.undos).toEqual([played(raid('Wilson')).head.position]);
  });
});

describe('a running game', () => {
  it('throws the refusal of an illegal action', () => {
    expect(() => played(shift('II', 'hill'))).toThrow(new Refused('shift-cannot-attack'));
  });

  it('keeps both views in the chronicle only when the device changes hands', () => {
    expect(played(quiet).entry).toMatchObject({ holder: 'union', next: 'union', views: null });
    expect(played(endOrders).entry).toMatchObject({
      holder: 'union',
      next: 'confederate',
      views: expect.stringMatching(/"viewer":"union".*"viewer":"confederate"/),
    });
  });
});
