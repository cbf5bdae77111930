// The rounds of training. Each starts from the last one's weights and its own seed, so a run can stop and go on.
import { BUDGETS } from '../../../src/ai/budgets';
import { playOut } from '../../../src/ai/play-out';
import { plan } from '../../../src/ai/planner';
import { planner } from '../../../src/ai/players';
import { networksOf, type Weights } from '../../../src/ai/value';
import { SeededDice, seedFrom } from '../../../src/engine/dice';
import { at, unique } from '../../../src/engine/lists';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { bySide, SIDES } from '../../../src/engine/side';
import { batch, type Course, drawGameSeed } from './course';
import { type Example, examplesFrom } from './examples';
import { errorOf, fit, freshNetwork } from './fit';

export interface Round {
  /** Of self-play. */
  batches: number;
  /** Of fitting. */
  steps: number;
  rate: number;
}

export const ROUNDS: Round[] = [
  { batches: 100, steps: 5000, rate: 0.006 },
  { batches: 220, steps: 10_000, rate: 0.003 },
];

export function playRound<T extends RulesetTypes>(
  course: Course<T>,
  weights: Weights,
  { batches, steps, rate }: Round,
  seed: number,
  report: (line: string) => void,
): Weights {
  const [dice, networks] = [new SeededDice(seedFrom(seed)), networksOf(weights)];
  const examples: Example[] = [];
  for (let done = 0; done < batches; done++)
    batch(course, dice, (referee) => examples.push(...examplesFrom(referee, course.tactics, networks, dice)));
  const fitted = unique(examples.map(({ kind }) => kind)).map((kind) => {
    const own = examples.filter((example) => example.kind === kind);
    const network = networks.get(kind) ?? freshNetwork(at(own, 0).inputs.length, dice);
    const before = errorOf(network, own);
    fit(network, own, steps, rate, dice);
    report(
      `  ${kind}: ${own.length} examples, error ${before.toFixed(3)} to ${errorOf(network, own).toFixed(3)}`,
    );
    // Adding 0 turns -0 into 0, as JSON would.
    const rounded = Array.from(network.weights, (weight) => Math.round(weight * 1000) / 1000 + 0);
    return [kind, { inputs: network.inputs, weights: rounded }] as const;
  });
  return { ...weights, ...Object.fromEntries(fitted) };
}

/** The share of games that new weights win from old at `normal`, with each seed played from both sides. */
export function shareWon<T extends RulesetTypes>(
  course: Course<T>,
  rivals: { fresh: Weights; old: Weights },
  batches: number,
  seed: number,
): number {
  const dice = new SeededDice(seedFrom(seed));
  let [won, games] = [0, 0];
  for (let done = 0; done < batches; done++) {
    batch(course, null, (referee) => {
      const game = drawGameSeed(dice);
      for (const own of SIDES) {
        const players = bySide((side) => {
          const networks = networksOf(side === own ? rivals.fresh : rivals.old);
          return planner(referee, (view, luck) =>
            plan(course.tactics, networks, referee.scenario, view, BUDGETS.normal, luck),
          );
        });
        won += Number(playOut(referee, game, undefined, players).last.view.result?.winner === own);
        games += 1;
      }
    });
  }
  return won / games;
}
