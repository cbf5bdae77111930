import { describe, expect, it } from 'vitest';
import { PIEDMONT, put } from './support/campaigns';
import { Example } from './support/example';
import { bridge, deploy, endDeployment, march } from './support/orders';

const deploying = () => new Example(PIEDMONT.setup);
const begun = (game = deploying()) => game.play(endDeployment, 6, 6);

describe('the secret deployment', () => {
  it('comes before the Union’s first turn, anywhere on the river line, and keeps its trenches', () => {
    const game = deploying();
    expect(game.asked).toBe('confederate deployment');
    expect(game.offeredAreas).toEqual([
      'burketown',
      'centerville',
      'mount-sidney',
      'piedmont',
      'weyers-cave',
    ]);
    expect(game.refusal(deploy('cs-browne', 'staunton'))).toBe('not-offered');
    game.play(deploy('cs-browne', 'piedmont'));
    expect(game.told('union')).toEqual([]);
    expect([begun(game).asked, game.block('cs-browne').entrenched]).toEqual(['union orders', true]);
  });

  it('looks the same to the Union when a brigade and a dummy change places', () => {
    const swapped = deploying().play(deploy('cs-browne', 'piedmont')).play(deploy('cs-dummy-3', 'burketown'));
    expect(begun(swapped).view('union')).toEqual(begun().view('union'));
  });
});

describe('the single pontoon', () => {
  const toPortRepublic = march('us-moor-a', 'cross-keys port-republic');

  it('opens one crossing for 1 CAP, and then there is no other', () => {
    const game = begun();
    expect(game.refusal(toPortRepublic)).toBe('river-closed');
    game.play(bridge('port-republic'));
    expect([game.cap, game.refusal(bridge('centerville'))]).toEqual([2, 'no-pontoons']);
    expect(game.play(toPortRepublic).vp.union).toBe(3);
  });

  it('under fire needs a 3 or less, and is not lost by failing', () => {
    const game = begun().play(bridge('centerville'), 4);
    expect([game.cap, game.state.almanac]).toEqual([2, undefined]);
    expect(game.play(bridge('centerville'), 3).event('bridged')?.laid).toBe(true);
  });
});

describe('the score', () => {
  it('pays the Union 3 VP for 4 SP, and the Confederacy 2', () => {
    const game = begun();
    game.state = { ...game.state, losses: { union: 8, confederate: 8 } };
    expect(game.vp).toEqual({ union: 6, confederate: 4 });
  });

  it('is settled after three turns, with most for being near Staunton on the last', () => {
    const game = put(begun(), { 'us-moor-a': 'verona' });
    for (let phase = 0; phase < 6; phase++) game.passWith(1);
    expect(game.state.awards.map(({ vp }) => vp)).toEqual([0.5, 0.5, 3]);
    expect(game.state.result?.winner).toBe('confederate');
  });
});
