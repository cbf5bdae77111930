// Tunes the rules of thumb by pairs of games, in which opposite changes to every weight play each other.
import { type Player, playOut } from '../../../src/ai/play-out';
import type { Weights } from '../../../src/ai/value';
import type { Dice } from '../../../src/engine/dice';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { batch, type Course, drawGameSeed } from './course';

/** Weights are changed by factors, so none changes its sign. */
const CHANGE = 0.5;

export function tuneThumb<T extends RulesetTypes>(
  course: Course<T>,
  start: Weights['thumb'],
  batches: number,
  rate: number,
  dice: Dice,
): Weights['thumb'] {
  let thumb = Object.entries(start);
  for (let done = 0; done < batches; done++) {
    batch(course, dice, (referee) => {
      const { scenario } = referee;
      const signs = thumb.map(() => dice.draw(2) * 2 - 1);
      const moved = (by: number) =>
        thumb.map(([name, weight], index): [string, number] => [
          name,
          weight * Math.exp(by * (signs[index] ?? 0)),
        ]);
      const playerBy = (by: number): Player<T> => {
        const tactics = course.tacticsOf(Object.fromEntries(moved(by)));
        return (_, look, own) => tactics.quick(scenario, look(), own);
      };
      const { features } = course.tacticsOf(start);
      const seed = drawGameSeed(dice);
      const leadWith = (by: number) => {
        const { last } = playOut(referee, seed, undefined, {
          union: playerBy(by),
          confederate: playerBy(-by),
        });
        return features(scenario, last.position.state).lead;
      };
      const { doubt } = features(scenario, referee.start([1, 2, 3, 4]).moment.position.state);
      thumb = moved(rate * Math.tanh((leadWith(CHANGE) - leadWith(-CHANGE)) / (2 * doubt)));
    });
  }
  return Object.fromEntries(thumb.map(([name, weight]) => [name, Number(weight.toPrecision(3))]));
}
