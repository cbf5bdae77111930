// The special rules of 1863, as examples of play in the campaign itself. Unless it matters, a die is a 1.
import { describe, expect, it } from 'vitest';
import { suppliedAreas } from '../../../../src/games/blocks/rules/supply';
import { always, fire } from '../../scripted-dice';
import { GETTYSBURG, put } from './support/campaigns';
import { Example } from './support/example';
import {
  arrive,
  call,
  endOrders,
  fight,
  march,
  noReaction,
  react,
  sail,
  shift,
  withdraw,
} from './support/orders';

const opening = (places: Record<string, string> = {}) => put(new Example(GETTYSBURG.setup, 1, 1), places);

/** Ends so many orders phases in a row. */
function idle(game: Example, phases = 1) {
  for (let phase = 0; phase < phases; phase++) game.play(endOrders, always(1));
  return game;
}

describe('the corps that start at Falmouth', () => {
  const assault = march('us-ii', 'fredericksburg');

  it('may move but not attack, even after they have left it (S)', () => {
    const game = idle(opening());
    expect(game.refusal(assault)).toBe('attack-banned');
    idle(game.play(shift('us-i', 'elk-run')), 2);
    expect(game.refusal(march('us-i', 'culpeper'))).toBe('attack-banned');
  });

  it('do not hold back any other block (S)', () => {
    const game = idle(opening({ 'us-iv': 'falmouth' }));
    expect(game.refusal(march('us-iv', 'fredericksburg'))).toBeNull();
  });

  it('are freed for good by infantry that so much as passes through the Valley (R)', () => {
    const game = opening({ 'cs-ii-a': 'sperryville' }).play(march('cs-ii-a', 'front-royal salem'));
    expect(game.told('union')).toContainEqual({
      type: 'ban-changed',
      side: 'union',
      index: 0,
      inForce: false,
    });
    expect(idle(game, 3).refusal(assault)).toBeNull();
  });

  it('are freed by infantry that crosses the Potomac (R)', () => {
    const game = opening({ 'cs-ii-a': 'leesburg' }).play(shift('cs-ii-a', 'frederick'));
    expect(idle(game).refusal(assault)).toBeNull();
  });

  it('are freed by infantry that attacks, even if it meets only cavalry (R)', () => {
    const game = opening().play(march('cs-ii-a', 'elk-run'), 1);
    expect(idle(game).refusal(assault)).toBeNull();
  });

  it('are not freed by cavalry, wherever it rides (S)', () => {
    const game = opening().play(march('cs-stuart', 'sperryville front-royal'));
    expect(idle(game).refusal(assault)).toBe('attack-banned');
  });

  it('may not attack Richmond or Petersburg while Confederate infantry is north of the Potomac (S)', () => {
    const game = opening({
      'cs-ii-a': 'leesburg',
      'us-i': 'cold-harbor',
      'us-iv': 'cold-harbor',
      'us-v': 'city-point',
    });
    idle(game.play(shift('cs-ii-a', 'frederick')));
    expect(game.refusal(march('us-i', 'richmond'))).toBe('attack-banned');
    expect(game.refusal(march('us-v', 'petersburg'))).toBe('attack-banned');
    expect([game.refusal(march('us-iv', 'richmond')), game.refusal(assault)]).toEqual([null, null]);

    // The infantry comes back, and cavalry in its place does not count.
    put(idle(game), { 'cs-stuart': 'hagerstown' }).play(shift('cs-ii-a', 'leesburg'));
    expect(idle(game).refusal(march('us-i', 'richmond'))).toBeNull();
  });

  it('may not land on the enemy either', () => {
    const game = idle(opening({ 'us-i': 'aquia-creek', 'cs-ap': 'white-house' }));
    expect(game.refusal(sail('us-i', 'white-house'))).toBe('attack-banned');
  });
});

describe('the change of command', () => {
  /** Stuart crosses on turn 1, these blocks follow him, and the Union's second upkeep is next. */
  function invaded(...followers: string[]) {
    const game = opening({ 'cs-stuart': 'leesburg' }).play(shift('cs-stuart', 'frederick'));
    // On the turn of the crossing there are only the two dice for CAP.
    game.play(endOrders, 1, 1);
    return put(idle(game), Object.fromEntries(followers.map((block) => [block, 'frederick'])));
  }

  it('is not rolled for until a Confederate block has crossed the Potomac', () => {
    expect(idle(opening(), 2).play(endOrders, 1, 1).event('command-rolled')).toBeUndefined();
  });

  it('leaves Hooker in command on a 5 with one block across, to roll 6 or less for CAP', () => {
    const game = invaded().play(endOrders, 5, 3, 4);
    expect(game.event('command-rolled')).toMatchObject({ die: 5, modifier: 1, relieved: false });
    expect([game.mountOf('Hooker'), game.mountOf('Meade'), game.cap]).toEqual(['II Corps', null, 6]);
  });

  it('gives Meade the same block on a 6, in time to roll his 7 for CAP, and is then over (P)', () => {
    const game = invaded().play(endOrders, 6, 3, 4);
    expect([game.mountOf('Hooker'), game.mountOf('Meade'), game.cap]).toEqual([null, 'II Corps', 7]);
    expect(game.view('confederate').leaders.slice(0, 2)).toEqual([null, 'hidden']);
    expect(idle(game).play(endOrders, 4, 4).cap).toBe(6);
  });

  it.each([
    [2, false],
    [3, true],
  ])('adds at most 4 for six blocks, so that a %i relieves him: %s', (die, relieved) => {
    const game = invaded('cs-i-a', 'cs-i-b', 'cs-ii-a', 'cs-ii-b', 'cs-jenkins').play(endOrders, die, 1, 1);
    expect(game.event('command-rolled')).toMatchObject({ modifier: 4, relieved });
  });

  it('is not rolled for once every block has gone back', () => {
    const game = invaded().play(shift('cs-stuart', 'leesburg')).play(endOrders, 1, 1);
    expect(game.event('command-rolled')).toBeUndefined();
  });

  it('trades Hooker’s die for Meade’s extra die in defence (S)', () => {
    // III Corps A has 3 dice, less 1 for the river. The six strongest Union corps have 21.
    const attacked = (game: Example) => game.play(march('cs-iii-a', 'falmouth')).play(endOrders);
    attacked(opening()).play(fight('falmouth'), 3, fire(2), fire(21 + 2));
    attacked(idle(invaded().play(endOrders, 6, 1, 1))).play(fight('falmouth'), fire(2), fire(21 + 1));
  });
});

describe('Lee', () => {
  /** He attacks from Culpeper with 20 SP, over no river, and the Union withdraws or breaks. */
  const battle = (places: Record<string, string>, attackers = 'cs-ii-a cs-ii-b') => {
    const game = opening(places);
    // The Union has a line of supply, so that its corps is not stranded.
    const line = ['sperryville', 'warrenton'].map((id) => game.area(id));
    const control = game.state.control.map((side, area) => (line.includes(area) ? 'union' : side));
    game.state = { ...game.state, control };
    return game.play(march(attackers, 'madison')).play(endOrders);
  };
  const victoryBonuses = (game: Example) => game.state.awards.filter(({ source }) => source === 'laurel');

  it.each([
    [2, 0],
    [3, 2],
    [5, 2],
    [6, 4],
  ])('scores for a victory that cost the Union %i infantry SP: %i VP (S)', (hits, vp) => {
    const game = battle({ 'us-iv': 'madison' }).play(fight('madison'), fire(8, hits), fire(3), 6, fire(2));
    game.play((now) => now.offered[0], always(1));
    expect([game.holder('madison'), game.vp.confederate]).toEqual(['confederate', vp + Math.floor(hits / 3)]);
  });

  it('counts losses to pursuit', () => {
    const game = battle({ 'us-iv': 'madison' }).play(fight('madison'), fire(8, 2), fire(3), 6, fire(2, 1));
    expect(victoryBonuses(game.play((now) => now.offered[0], always(1)))).toMatchObject([{ vp: 2 }]);
  });

  it('scores nothing for a garrison (R)', () => {
    const game = battle({ 'us-harpers-ferry': 'madison' }).play(
      fight('madison'),
      fire(8, 4),
      fire(2),
      always(1),
    );
    expect([victoryBonuses(game), game.vp.confederate]).toEqual([[], 1]);
  });

  it('scores nothing for a battle that he loses, or is not in (S)', () => {
    const lost = battle({ 'us-iv': 'madison' }).play(fight('madison'), fire(8, 3), fire(3, 3));
    expect(victoryBonuses(lost.play(withdraw, fire(1), always(1)))).toEqual([]);

    const absent = battle({ 'us-iv': 'madison' }, 'cs-ii-b').play(
      fight('madison'),
      fire(4, 3),
      fire(3),
      6,
      fire(1),
    );
    expect(victoryBonuses(absent.play((now) => now.offered[0], always(1)))).toEqual([]);
  });

  it('scores in defence too, after a reaction that needs a 1-3 (S)', () => {
    const attacked = () =>
      idle(opening({ 'us-iv': 'sperryville', 'cs-ap': 'madison' }))
        .play(march('us-iv', 'madison'))
        .play(endOrders);
    expect(attacked().play(react('cs-ii-a', 'madison'), 4).play(noReaction).where('cs-ii-a')).toBe(
      'culpeper',
    );

    const game = attacked().play(react('cs-ii-a', 'madison'), 3);
    game.play(fight('madison'), fire(3), fire(6, 3), 6, fire(2), always(1));
    expect(victoryBonuses(game)).toMatchObject([{ vp: 2, area: game.area('madison') }]);
  });
});

describe('Beauregard', () => {
  const called = (die: number) => opening().play(call('cs-ma'), die);

  it('costs 4 VP and no CAP, even from a score of nothing, and is called only once (S)', () => {
    const game = called(2);
    expect([game.vp.confederate, game.cap, game.where('cs-ma')]).toEqual([-4, opening().cap, 'due']);
    expect(game.refusal(call('cs-ma'))).toBe('not-offered');
    expect(idle(opening()).refusal(call('cs-ma'))).toBe('not-offered');
  });

  it('never comes uncalled, and cannot be called on the last turn', () => {
    const game = idle(opening(), 26);
    expect([game.state.turn, game.where('cs-ma'), game.refusal(call('cs-ma'))]).toEqual([
      14,
      'due',
      'not-offered',
    ]);
  });

  it('comes with 8 SP as many turns later as the die, to Richmond or Petersburg (S)', () => {
    const game = idle(called(2), 3);
    expect(game.where('cs-ma')).toBe('due');
    expect([game.play(endOrders).asked, game.offeredAreas]).toEqual([
      'confederate arrival',
      ['petersburg', 'richmond'],
    ]);
    expect(game.view('union').step).toBe('orders');
    game.play(arrive('cs-ma', 'petersburg'), 1, 1);
    expect([game.state.turn, game.where('cs-ma'), game.sp('cs-ma')]).toEqual([3, 'petersburg', [8]]);
    expect(game.refusal(march('cs-ma', 'chesterfield'))).toBeNull();
  });

  it('goes to the city that is left, and waits while both are lost (R)', () => {
    expect(idle(put(called(1), { 'us-iv': 'richmond' }), 2).where('cs-ma')).toBe('petersburg');

    const game = idle(put(called(1), { 'us-iv': 'richmond', 'us-vii': 'petersburg' }), 2);
    expect([game.where('cs-ma'), game.event('arrival-waits')?.block]).toEqual(['due', game.id('cs-ma')]);
    expect(idle(put(game, { 'cs-i-a': 'richmond' }), 2).where('cs-ma')).toBe('richmond');
  });

  it('shows the Union the price, but not the day', () => {
    const [soon, late] = [called(1), called(6)];
    expect([soon.view('union'), soon.told('union')]).toEqual([late.view('union'), late.told('union')]);
    expect(soon.told('union')).toMatchObject([{ type: 'scored', award: { vp: -4 } }]);
  });
});

describe('the objectives', () => {
  it('pay 1 for each Pennsylvania town, once, when infantry first passes or stops', () => {
    const game = opening({ 'cs-ii-a': 'hagerstown', 'cs-ii-b': 'hagerstown', 'cs-stuart': 'emmitsburg' });
    expect(game.play(march('cs-stuart', 'gettysburg york')).vp.confederate).toBe(0);
    expect(game.play(march('cs-ii-a', 'chambersburg shippensburg carlisle')).vp.confederate).toBe(3);
    expect(game.play(march('cs-ii-b', 'chambersburg gettysburg')).vp.confederate).toBe(4);
    expect(put(game, { 'us-i': 'chambersburg' }).vp.confederate).toBe(4);
  });

  it('pay for a defended town only when it is won, and 10 more for holding Harrisburg', () => {
    const game = opening({ 'cs-ii-b': 'carlisle' }).play(march('cs-ii-b', 'harrisburg')).play(endOrders);
    expect(game.vp.confederate).toBe(0);
    expect(game.play(fight('harrisburg'), fire(3, 2), fire(1), always(1)).vp.confederate).toBe(11);
  });

  it('pay the Union 1 for each turn in Petersburg, and 10 for Richmond (S)', () => {
    expect(idle(opening({ 'us-vii': 'petersburg' }), 6).vp.union).toBe(3);
    expect(idle(opening({ 'us-iv': 'richmond' }), 6).vp.union).toBe(10);
  });
});

describe('supply', () => {
  const supplied = (game: Example, block: string) => {
    const { side, area } = game.block(block);
    return suppliedAreas(game.scenario, game.view(side), side)(area);
  };

  it('reaches the Confederacy from any area of its own south of the Potomac (P)', () => {
    expect(supplied(opening({ 'cs-ii-a': 'hagerstown' }), 'cs-ii-a')).toBe(false);
    expect(supplied(opening({ 'cs-ii-a': 'hagerstown', 'cs-jenkins': 'martinsburg' }), 'cs-ii-a')).toBe(true);
  });

  it('reaches the Union from Harrisburg alone (P)', () => {
    const game = opening({
      'us-i': 'carlisle',
      'cs-i-a': 'york',
      'cs-i-b': 'gettysburg',
      'cs-ii-a': 'shippensburg',
    });
    expect(supplied(game, 'us-i')).toBe(true);
    expect(supplied(put(game, { 'cs-ii-b': 'harrisburg' }), 'us-i')).toBe(false);
  });
});
