import type { Dice } from '../../src/engine/dice';

/** A die's face, a side's volley, a blind draw, or one face for every roll that is left. */
export type Script = number | { volley: number[] } | { draw: number } | { always: number };

/** A volley of so many dice. Its misses are fives, the nearest thing to a hit. */
export const fire = (dice: number, hits = 0) => ({
  volley: Array.from({ length: dice }, (_, die) => (die < hits ? 6 : 5)),
});
export const draw = (index: number) => ({ draw: index });
export const always = (face: number) => ({ always: face });

export const volleysIn = (script: Script[]) =>
  script.flatMap((item) => (typeof item === 'object' && 'volley' in item ? [item.volley] : []));

/** Runs `play` on scripted dice, and throws if it wants more of them, or fewer. */
export function withDice<T>(script: Script[], play: (dice: Dice) => T): T {
  const left = script.flatMap((item): Script[] =>
    typeof item === 'object' && 'volley' in item ? item.volley : [item],
  );
  const played = play({
    roll() {
      const [next] = left;
      if (typeof next === 'object' && 'always' in next) return next.always;
      if (typeof next !== 'number') throw new Error('The rules rolled a die that the script does not have.');
      left.shift();
      return next;
    },
    draw(count) {
      const next = left.shift();
      if (typeof next === 'object' && 'draw' in next && next.draw < count) return next.draw;
      throw new Error(`The rules drew from ${count} things, and the script does not.`);
    },
  });
  const unused = left.filter((item) => typeof item === 'number' || !('always' in item));
  if (unused.length > 0) throw new Error(`The rules left scripted dice unused: ${JSON.stringify(unused)}.`);
  return played;
}
