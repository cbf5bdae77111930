import { describe, expect, it } from 'vitest';
import { playOut, randomPlayer } from '../../src/ai/play-out';
import { randomAction } from '../../src/ai/random';
import type { Choice } from '../../src/engine/decision';
import { example } from '../games/blocks/rules/support/example';
import { overland } from '../games/blocks/rules/support/overland';
import { diceFrom } from '../games/random-games';

function everyAnswerTo(...choices: Choice<string>[]) {
  const dice = diceFrom(1);
  const answers = Array.from({ length: 200 }, () =>
    randomAction({ side: 'union', secret: true, choices }, dice),
  );
  return [...new Set(answers)].sort();
}

const menu = (...actions: string[]): Choice<string> => ({ kind: 'menu', piece: 0, actions: () => actions });

describe('a random action', () => {
  it('may be any that is listed or on a menu, passing over empty menus', () => {
    expect(everyAnswerTo(menu(), menu('dig', 'march'), { kind: 'action', action: 'end' })).toEqual([
      'dig',
      'end',
      'march',
    ]);
  });

  it('may be any legal pick', () => {
    const pool = [
      { id: 1, least: 1, most: 2 },
      { id: 2, least: 0, most: 1 },
    ];
    const action = (picked: readonly number[]) => picked.toSorted().join('');
    expect(everyAnswerTo({ kind: 'pick', pool, least: 1, most: 2, suggested: [1], action })).toEqual([
      '1',
      '11',
      '12',
    ]);
  });

  it('reports a dead end', () => {
    expect(() => everyAnswerTo(menu())).toThrow('dead end');
  });
});

describe('a game played out', () => {
  it('is the same for the same seed, and different for another', () => {
    const end = (seed: number) => playOut(overland, seed).last.position;
    expect(end(1)).toEqual(end(1));
    expect(end(1)).not.toEqual(end(2));
  });

  it('checks the actions of any player but the random one', () => {
    const cheat = () => ({ type: 'withdraw' }) as const;
    expect(() => playOut(overland, 1, undefined, { union: cheat, confederate: randomPlayer })).toThrow(
      'not-now',
    );
  });

  it('takes two hand-overs a turn when nobody attacks', () => {
    const { referee } = example({ turns: 3, trenches: false, union: { camp: 'Guard garrison 2' } });
    expect(playOut(referee, 1)).toMatchObject({ actions: 6, handOvers: 6 });
  });
});
