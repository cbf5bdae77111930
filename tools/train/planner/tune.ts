// Fits the weights of rules of thumb by self-play. Two players have opposite changes to every weight, and the weights
// move towards the one who did better from both sides of the same game.
import { playOut } from '../../../src/ai/play-out';
import { planner } from '../../../src/ai/players';
import { SeededDice, seedFrom } from '../../../src/engine/dice';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { bySide, type Side } from '../../../src/engine/side';
import { batch, type Course, drawGameSeed } from './course';
import { quickActions } from './examples';

/** Each change multiplies or divides a weight by about 1.4, so none changes its sign. */
const CHANGE = 0.35;
const RATE = 0.012;

export function tune<T extends RulesetTypes>(
  course: Course<T>,
  { weights, tacticsOf }: NonNullable<Course<T>['thumb']>,
  batches: number,
  seed: number,
): Record<string, number> {
  const dice = new SeededDice(seedFrom(seed));
  let entries = Object.entries(weights);
  for (let done = 0; done < batches; done++) {
    batch(course, dice, (referee) => {
      const { scenario } = referee;
      const signs = entries.map(() => 2 * dice.draw(2) - 1);
      const changed = (by: number) =>
        entries.map(([name, weight], index): [string, number] => [
          name,
          weight * Math.exp(by * (signs[index] ?? 0)),
        ]);
      const game = drawGameSeed(dice);
      const { doubt } = course.tactics.features(
        scenario,
        referee.start(seedFrom(game)).moment.position.state,
      );
      function unionScore(up: Side): number {
        const players = bySide((side) => {
          const tactics = tacticsOf(Object.fromEntries(changed(side === up ? CHANGE : -CHANGE)));
          return planner(referee, (view, luck) => quickActions(tactics, scenario, view, luck));
        });
        const { state } = playOut(referee, game, undefined, players).last.position;
        return Math.tanh(course.tactics.features(scenario, state).lead / (3 * doubt));
      }
      entries = changed(RATE * (1.2 - done / batches) * (unionScore('union') - unionScore('confederate')));
    });
  }
  return Object.fromEntries(entries.map(([name, weight]) => [name, Number(weight.toPrecision(2))]));
}
