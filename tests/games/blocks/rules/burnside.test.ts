import { describe, expect, it } from 'vitest';
import { approachDue } from '../../../../src/games/blocks/rules/special/approach-march';
import { pontoonsDue } from '../../../../src/games/blocks/rules/special/pontoons';
import { today } from '../../../../src/games/blocks/rules/today';
import { dateOf } from '../../../../src/games/blocks/ui/names';
import { always, draw, fire, type Script } from '../../scripted-dice';
import { BURNSIDE, put } from './support/campaigns';
import { Example } from './support/example';
import { bridge, endOrders, fight, march, noReaction, rush, shift } from './support/orders';

/** Balloons change nothing but the Union's CAP. */
const BALLOONS = [1, 2];
const begun = (...event: Script[]) =>
  new Example(BURNSIDE.setup, ...(event.length > 0 ? event : BALLOONS), always(1));
/** Both sides pass, and the next turn opens with this event. */
const nextDay = (game: Example, ...event: Script[]) =>
  game.passWith(1).passWith(1, ...(event.length > 0 ? event : BALLOONS));
const until = (turn: number, game = begun()) => {
  while (game.state.turn < turn) nextDay(game);
  return game;
};
const weatherOf = (game: Example) => {
  const { rain, fog } = today(game.scenario, game.state).conditions;
  return rain ? 'rain' : fog ? 'fog' : 'fair';
};

describe('the event table', () => {
  it('has a row for each of the 36 rolls, read as tens and ones', () => {
    const rolls = BURNSIDE.referee.scenario.table!.rows.flatMap((row) => row.rolls);
    expect(new Set(rolls).size).toBe(36);
    expect([begun(1, 2).cap, begun(6, 6).cap, begun(2, 6).cap]).toEqual([5, 3, 4]);
  });

  it('on an 11 puts Hooker in Burnside’s place, once, and slows the army', () => {
    const game = begun(1, 1);
    expect([game.mountOf('Burnside'), game.mountOf('Hooker')]).toEqual([null, 'I Corps']);
    expect(game.refusal(march('us-i', 'bealeton morrisville hartwood'))).toBe('too-far');
    expect(nextDay(game, 1, 1).event('relieved')).toBeUndefined();
  });

  it('on a 64 takes a step from a Confederate block, unseen', () => {
    const game = begun(6, 4, draw(1));
    expect(game.sp('cs-mclaws cs-pickett')).toEqual([9, 7]);
    expect(game.told('union').map(({ type }) => type)).not.toContain('sickened');
  });
});

describe('the pontoons', () => {
  it('are delayed as in the printed example', () => {
    const game = until(3);
    const due = () => dateOf(game.scenario, pontoonsDue(game.scenario, game.state));
    expect(due()).toBe('18 November 1862');
    nextDay(game, 4, 6, 2);
    expect([dateOf(game.scenario, game.state.turn), due()]).toEqual(['18 November 1862', '20 November 1862']);
    expect(game.refusal(bridge('moss-neck'))).toBe('pontoons-not-come');
    nextDay(game, 5, 3, 2);
    expect(due()).toBe('21 November 1862');
    nextDay(game, 1, 2);
    nextDay(game, 4, 5, 2);
    expect([dateOf(game.scenario, game.state.turn), due()]).toEqual(['21 November 1862', '21 November 1862']);
    expect(game.refusal(bridge('moss-neck'))).toBeNull();
  });

  it('once they have come, are delayed no more', () => {
    const game = nextDay(until(4), 4, 6);
    expect([game.event('pontoons-delayed'), game.event('came-to-nothing')?.type]).toEqual([
      undefined,
      'came-to-nothing',
    ]);
    expect(nextDay(until(2), 4, 6, 2).event('came-to-nothing')).toBeUndefined();
  });

  it('are not laid in rain, and need no die in fog', () => {
    expect(nextDay(until(4), 3, 4).refusal(bridge('moss-neck'))).toBe('no-bridging-in-rain');
    expect(nextDay(until(4), 5, 5).play(bridge('fredericksburg')).event('bridged')).toMatchObject({
      die: null,
      laid: true,
    });
  });
});

describe('weather', () => {
  it('lasts as its row says', () => {
    const spell = (...event: number[]) => {
      const game = begun(...event);
      return [0, 1, 2, 3].map((day) => weatherOf(day === 0 ? game : nextDay(game))).join(' ');
    };
    expect(spell(3, 4)).toBe('rain fair fair fair');
    expect(spell(4, 1)).toBe('rain fog fair fair');
    expect(spell(4, 2)).toBe('rain rain fair fair');
    expect(spell(6, 1)).toBe('rain rain rain fair');
  });

  it('in rain shortens marches and closes the fords, but not a bridge', () => {
    const game = begun(3, 4);
    expect(game.refusal(march('us-i', 'bealeton morrisville hartwood'))).toBe('too-far');
    expect(game.refusal(march('us-i', 'jeffersonton'))).toBe('river-closed');
    expect(game.refusal(march('us-i', 'bealeton brandy'))).toBeNull();
  });

  it('in fog allows attacks only from next door, at a die less', () => {
    const game = put(begun(5, 5), { 'us-i': 'james-city', 'us-ii': 'richardsville' });
    expect(game.refusal(march('us-ii', 'stevensburg culpeper'))).toBe('fog');
    game.play(march('us-i', 'madison')).play(endOrders).play(noReaction);
    game.play(fight('madison'), fire(3), fire(1));
    expect(game.event('round')?.volleys.union.terms.map(({ reason }) => reason)).toEqual(['strength', 'fog']);
  });
});

describe('Jackson', () => {
  const due = (game: Example) => approachDue(game.scenario, game.state);
  const crossed = () =>
    put(begun(), { 'us-i': 'morrisville' }).play(shift('us-i', 'richardsville')).passWith(1);

  it('is due on 20 November, and events move that by a day', () => {
    expect([begun(), begun(2, 6), begun(3, 1)].map(due)).toEqual([6, 5, 7]);
    const game = until(5);
    expect(game.passWith(1).where('cs-ap-hill')).toBe('due');
    expect(
      game
        .passWith(1, ...BALLOONS)
        .passWith(1)
        .where('cs-ap-hill cs-dh-hill'),
    ).toBe('madison madison');
  });

  it('may be rushed only when Union infantry has crossed the Rappahannock', () => {
    const horse = put(begun(), { 'us-bayard': 'morrisville' }).play(shift('us-bayard', 'richardsville'));
    expect(horse.passWith(1).refusal(rush)).toBe('not-offered');
    expect(crossed().refusal(rush)).toBeNull();
  });

  it('rushed, gains two days, one or none, and always loses men', () => {
    const rushed = [1, 2, 3, 5, 6].map((die) => crossed().play(rush, die));
    expect(rushed.map(due)).toEqual([4, 4, 5, 5, 6]);
    expect([rushed[4].sp('cs-ap-hill cs-dh-hill'), rushed[4].refusal(rush)]).toEqual([[8, 8], 'not-offered']);
  });

  it('comes by another road if the Union holds Madison', () => {
    const game = put(until(6), { 'us-i': 'madison' }).passWith(1);
    expect(game.where('cs-ap-hill')).toBe('gordonsville');
  });
});

describe('an objective', () => {
  const beyondTheFord = () => put(until(4), { 'us-ii': 'chancellorsville', 'us-i': 'spotsylvania' });

  it('counts only when a bridge or a pontoon carries its supply', () => {
    const game = beyondTheFord();
    expect(game.vp.union).toBe(0);
    expect(game.play(bridge('hartwood', 'chancellorsville')).vp.union).toBe(4);
  });

  it('stops counting when cavalry cuts the line', () => {
    const game = beyondTheFord().play(bridge('hartwood', 'chancellorsville'));
    expect(put(game, { 'cs-stuart': 'hartwood' }).vp.union).toBe(0);
  });

  it('keeps counting, if it is cut in Lee’s turn, until the Union has had a turn to mend it', () => {
    const game = beyondTheFord().play(bridge('hartwood', 'chancellorsville')).passWith(1);
    expect(put(game, { 'cs-stuart': 'hartwood' }).vp.union).toBe(4);
    expect([game.passWith(1).vp.union, game.passWith(1).vp.union]).toEqual([4, 0]);
  });
});

describe('the early end', () => {
  it('comes when the Union holds 16 VP in supply, and pays it for the turns left', () => {
    const game = until(4).play(bridge('fredericksburg'), 1);
    put(game, {
      'us-i': 'fredericksburg',
      'us-ii': 'spotsylvania',
      'us-iii': 'guinea',
      'us-v': 'bowling-green',
    });
    game.passWith(1).passWith(1);
    expect([game.state.turn, game.vp.union, game.state.result?.winner]).toEqual([4, 18 + 10, 'union']);
  });

  it.each([
    [9, 4, true],
    [8, 0, false],
    [10, 5, false],
  ])('with %i Union SP lost to %i: %s', (union, confederate, ends) => {
    const game = begun();
    game.state = { ...game.state, losses: { union, confederate } };
    game.passWith(1).passWith(2);
    expect(game.state.result !== null).toBe(ends);
    expect(game.vp.confederate).toBe(Math.floor(union / 2) + (ends ? 13 : 0));
  });
});
