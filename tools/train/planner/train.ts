// The rounds of training. Each starts from the last one's weights and its own seed, so a run can stop and go on.
import type { Budget } from '../../../src/ai/budgets';
import { BUDGETS } from '../../../src/ai/budgets';
import { playOut } from '../../../src/ai/play-out';
import { plan } from '../../../src/ai/planner';
import { planner } from '../../../src/ai/players';
import { networksOf, type Weights } from '../../../src/ai/value';
import { type Dice, SeededDice, seedFrom } from '../../../src/engine/dice';
import { at, unique } from '../../../src/engine/lists';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { bySide, SIDES } from '../../../src/engine/side';
import { batch, type Course, drawGameSeed } from './course';
import { type Example, examplesFrom } from './examples';
import { errorOf, fit, freshNetwork } from './fit';
import { tuneThumb } from './tune-thumb';

export type Round =
  | { kind: 'thumb'; batches: number; rate: number }
  | { kind: 'value'; batches: number; rate: number; steps: number; budget: Budget | null };

const LIGHT: Budget = { candidates: 4, variations: 0, finalists: 2, worlds: 2, replies: 0, slips: 0 };

export const ROUNDS: Round[] = [
  ...[0.02, 0.015, 0.01].map((rate): Round => ({ kind: 'thumb', batches: 70, rate })),
  { kind: 'value', batches: 90, rate: 0.006, steps: 5000, budget: null },
  { kind: 'value', batches: 160, rate: 0.003, steps: 8000, budget: null },
];

function learnValue<T extends RulesetTypes>(
  course: Course<T>,
  weights: Weights,
  { batches, rate, steps, budget }: Extract<Round, { kind: 'value' }>,
  dice: Dice,
  report: (line: string) => void,
): Weights['networks'] {
  const [tactics, networks] = [course.tacticsOf(weights.thumb), networksOf(weights)];
  const examples: Example[] = [];
  for (let done = 0; done < batches; done++)
    batch(course, dice, (referee) =>
      examples.push(...examplesFrom(referee, tactics, networks, budget, dice)),
    );
  const fitted = unique(examples.map(({ kind }) => kind)).map((kind) => {
    const own = examples.filter((example) => example.kind === kind);
    const network = networks.get(kind) ?? freshNetwork(at(own, 0).inputs.length, dice);
    const before = errorOf(network, own);
    fit(network, own, steps, rate, dice);
    report(
      `  ${kind}: ${own.length} examples, error ${before.toFixed(3)} to ${errorOf(network, own).toFixed(3)}`,
    );
    const rounded = Array.from(network.weights, (weight) => Math.round(weight * 1000) / 1000 + 0);
    return [kind, { inputs: network.inputs, weights: rounded }] as const;
  });
  return { ...weights.networks, ...Object.fromEntries(fitted) };
}

export function playRound<T extends RulesetTypes>(
  course: Course<T>,
  weights: Weights,
  round: Round,
  seed: number,
  report: (line: string) => void,
): Weights {
  const dice = new SeededDice(seedFrom(seed));
  if (round.kind === 'value')
    return { ...weights, networks: learnValue(course, weights, round, dice, report) };
  return { ...weights, thumb: tuneThumb(course, weights.thumb, round.batches, round.rate, dice) };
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
          const weights = side === own ? rivals.fresh : rivals.old;
          const [tactics, networks] = [course.tacticsOf(weights.thumb), networksOf(weights)];
          return planner(referee, (view, luck) =>
            plan(tactics, networks, referee.scenario, view, BUDGETS.normal, luck),
          );
        });
        won += Number(playOut(referee, game, undefined, players).last.view.result?.winner === own);
        games += 1;
      }
    });
  }
  return won / games;
}
