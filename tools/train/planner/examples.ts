// Self-play, which shows how each part of the score went on from each position.
import { playOut, type Watcher } from '../../../src/ai/play-out';
import { planner } from '../../../src/ai/players';
import { randomAction } from '../../../src/ai/random';
import type { Tactics } from '../../../src/ai/tactics';
import { expectedChange, type Networks, type Part } from '../../../src/ai/value';
import { type Dice, drawFrom } from '../../../src/engine/dice';
import { at, lastOf } from '../../../src/engine/lists';
import type { Referee } from '../../../src/engine/referee';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { bySide } from '../../../src/engine/side';
import { drawGameSeed } from './course';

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

/** Both sides play by quick answers, as they do in the planner's trials. */
export function examplesFrom<T extends RulesetTypes>(
  referee: Referee<T>,
  tactics: Tactics<T>,
  networks: Networks,
  dice: Dice,
): Example[] {
  const { scenario } = referee;
  const seed = drawGameSeed(dice);
  let opening = dice.draw(2) && dice.draw(Math.ceil(playOut(referee, seed).actions * OPENING));
  const players = bySide(() => {
    const wanders = dice.draw(3) > 0;
    return planner(referee, (view, own) => {
      const decision = opening > 0 && wanders && referee.rules.decision(scenario, view);
      if (decision) return [randomAction(decision, own)];
      if (own.draw(100) < TRIES)
        return drawFrom(own, tactics.candidates(scenario, view, own).slice(0, 12)).actions;
      return [tactics.quick(scenario, view, own)];
    });
  });
  const positions: (readonly Part[])[] = [];
  const note: Watcher<T> = (before, _, { moment: { position, decision } }) => {
    const moved = tactics.moveNumber(position.state) !== tactics.moveNumber(before.position.state);
    if (!decision || (--opening < 0 && moved))
      positions.push(tactics.features(scenario, position.state).parts);
  };
  playOut(referee, seed, note, players);
  const kept = 1 - 1 / Math.max(6, FORESIGHT * positions.length);
  return lastOf(positions).flatMap((last, index) => {
    const examples: Example[] = [];
    let outcome = last.amount;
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
