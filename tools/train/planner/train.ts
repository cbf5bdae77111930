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
import { batch, type Course, drawGameSeed, type Round } from './course';
import { examplesFrom, type History, selfPlay } from './examples';
import { errorOf, fit, freshNetwork } from './fit';

export const ROUNDS: Round[] = [
  { batches: 100, steps: 5000, rate: 0.006 },
  { batches: 220, steps: 10_000, rate: 0.003 },
];

/** The latest games of a round that are kept to learn from, and the latest examples that an error is reported for. */
const [MOST_GAMES, MOST_CHECKED] = [4000, 5000];

export function playRound<T extends RulesetTypes>(
  course: Course<T>,
  weights: Weights,
  { batches, steps, rate, terms = 1, foresight, budget }: Round,
  seed: number,
  report: (line: string) => void,
): Weights {
  const [dice, networks] = [new SeededDice(seedFrom(seed)), new Map(networksOf(weights))];
  const games: History[] = [];
  for (let term = 1; term <= terms; term++) {
    const examples = games.flatMap((game) => examplesFrom(game, networks, dice, foresight));
    for (let done = 0; done < batches; done++) {
      batch(course, dice, (referee) => {
        const game = selfPlay(referee, course, networks, budget, dice);
        examples.push(...examplesFrom(game, networks, dice, foresight));
        if (terms > 1 && games.push(game) > MOST_GAMES) games.shift();
      });
    }
    for (const kind of unique(examples.map(({ kind }) => kind))) {
      const own = examples.filter((example) => example.kind === kind);
      const network = networks.get(kind) ?? freshNetwork(at(own, 0).inputs.length, dice);
      const errorNow = () => errorOf(network, own.slice(-MOST_CHECKED)).toFixed(3);
      const before = errorNow();
      // A rare kind would be learnt by heart.
      fit(network, own, terms > 1 ? Math.min(steps, 100 + (own.length >> 4)) : steps, rate, dice);
      networks.set(kind, network);
      if (term === terms) report(`  ${kind}: ${own.length} examples, error ${before} to ${errorNow()}`);
    }
  }
  // Adding 0 turns -0 into 0, as JSON would.
  const rounded = (all: Float64Array) => Array.from(all, (weight) => Math.round(weight * 1000) / 1000 + 0);
  return Object.fromEntries(
    [...networks].map(([kind, { inputs, weights }]) => [kind, { inputs, weights: rounded(weights) }]),
  );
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
            plan(
              course.tactics,
              networks,
              referee.scenario,
              view,
              course.rounds?.at(-1)?.budget ?? BUDGETS.normal,
              luck,
            ),
          );
        });
        won += Number(playOut(referee, game, undefined, players).last.view.result?.winner === own);
        games += 1;
      }
    });
  }
  return won / games;
}
