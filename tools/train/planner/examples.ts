// Self-play, which shows how each part of the score went on from each position.
import type { Budget } from '../../../src/ai/budgets';
import { playOut, type Watcher } from '../../../src/ai/play-out';
import { plan } from '../../../src/ai/planner';
import { planner } from '../../../src/ai/players';
import { randomAction } from '../../../src/ai/random';
import type { Tactics } from '../../../src/ai/tactics';
import { expectedChange, type Networks, type Part } from '../../../src/ai/value';
import { type Dice, drawFrom } from '../../../src/engine/dice';
import { at, lastOf } from '../../../src/engine/lists';
import type { Referee } from '../../../src/engine/referee';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { bySide } from '../../../src/engine/side';
import { type Course, drawGameSeed } from './course';

export interface Example {
  kind: string;
  inputs: readonly number[];
  /** The change that came, in ranges. */
  change: number;
}

/** How often a player tries some other candidate, in a hundred, so that poor positions are met too. */
const TRIES = 6;
/**
 * Half of the games open with up to this share of a game of mostly random play, which gives no examples. Otherwise
 * the networks would never see time wasted, and would think that waiting costs nothing.
 */
const OPENING = 0.7;
/** An example looks about this share of its game ahead, and takes the networks' word for the rest. */
const FORESIGHT = 0.25;
/** The most that one game gives of each part. */
const MOST_EXAMPLES = 30;

/** The parts of each position of a game. */
export type History = readonly (readonly Part[])[];

export const quickActions = <T extends RulesetTypes>(
  tactics: Tactics<T>,
  ...question: Parameters<Tactics<T>['quick']>
) => tactics.quickPlan?.(...question) ?? [tactics.quick(...question)];

/** With no budget both sides play by quick answers, as they do in the planner's trials. */
export function selfPlay<T extends RulesetTypes>(
  referee: Referee<T>,
  course: Course<T>,
  networks: Networks,
  budget: Budget | undefined,
  dice: Dice,
): History {
  const { scenario } = referee;
  const { tactics } = course;
  const seed = drawGameSeed(dice);
  const opens = budget ? dice.draw(6) === 0 : dice.draw(2) > 0;
  let opening = opens ? dice.draw(Math.ceil(playOut(referee, seed).actions * OPENING)) : 0;
  const players = bySide(() => {
    const wanders = dice.draw(3) > 0;
    return planner(referee, (view, own) => {
      const decision = opening > 0 && wanders && referee.rules.decision(scenario, view);
      if (decision) return [randomAction(decision, own)];
      if (own.draw(100) < TRIES) {
        const drafts = tactics.drafts?.(scenario, view, own) ?? [];
        if (drafts.length > 0) return at(drafts, 0).vary().actions();
        return drawFrom(own, tactics.candidates(scenario, view, own).slice(0, 12)).actions;
      }
      return budget
        ? plan(tactics, networks, scenario, view, budget, own)
        : quickActions(tactics, scenario, view, own);
    });
  });
  const positions: (readonly Part[])[] = [];
  const note: Watcher<T> = (before, action, { moment: { position, decision } }) => {
    const expected = opening <= 0 && tactics.expected?.(scenario, before.position.state, action);
    if (expected) positions.push(expected.parts);
    const moved = tactics.moveNumber(position.state) !== tactics.moveNumber(before.position.state);
    if (!decision || (--opening < 0 && moved))
      positions.push(tactics.features(scenario, position.state).parts);
  };
  playOut(referee, seed, note, players);
  return positions;
}

export function examplesFrom(
  positions: History,
  networks: Networks,
  dice: Dice,
  foresight?: number,
): Example[] {
  const kept = 1 - 1 / (foresight ?? Math.max(6, FORESIGHT * positions.length));
  return lastOf(positions).flatMap((last, index) => {
    const examples: Example[] = [];
    // A game that was cut short says, by its range, what each part had still to come.
    let outcome = last.amount + (foresight && last.range > 0 ? expectedChange(networks, last) : 0);
    for (const part of positions
      .slice(0, -1)
      .map((parts) => at(parts, index))
      .reverse()) {
      const { kind, inputs, amount, range } = part;
      if (range > 0 && dice.draw(positions.length) < MOST_EXAMPLES)
        examples.push({ kind, inputs, change: (outcome - amount) / range });
      if (networks.has(kind))
        outcome = kept * outcome + (1 - kept) * (amount + expectedChange(networks, part));
    }
    return examples;
  });
}
