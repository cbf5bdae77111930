// What any ruleset's tests need to walk random games.
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { playOut } from '../../src/ai/play-out';
import { randomAction } from '../../src/ai/random';
import { type Decision, fillPick } from '../../src/engine/decision';
import { type Dice, SeededDice, seedFrom } from '../../src/engine/dice';
import type { Moment, Outcome, Position, Referee } from '../../src/engine/referee';
import type { RulesetTypes } from '../../src/engine/ruleset';

export const VIEWERS = ['union', 'confederate', 'table'] as const;

export const diceFrom = (seed: number) => new SeededDice(seedFrom(seed));

/** A number that changes with anything in the value. */
export const digestOf = (value: unknown) => crc32(JSON.stringify(value));

export interface Play<T extends RulesetTypes> {
  before: Moment<T>;
  action: T['action'];
  after: Outcome<T>;
}

/** How a game's moments are sampled. */
export interface Sampling<T extends RulesetTypes> {
  plays(referee: Referee<T>): Play<T>[];
  /** Moments of one kind ask the same sort of question. */
  kindOf(moment: Moment<T>): string;
}

/** Every action of the random games with seeds 1 to `games`. */
export function playsOf<T extends RulesetTypes>(referee: Referee<T>, games: number): Play<T>[] {
  const plays: Play<T>[] = [];
  for (let seed = 1; seed <= games; seed++) {
    playOut(referee, seed, (before, action, after) => plays.push({ before, action, after }));
  }
  return plays;
}

/** Checks a property of sampled moments. Each kind is as likely as the next, so that rare steps get their share. */
export function forMoments<T extends RulesetTypes>(
  plays: Play<T>[],
  kindOf: (moment: Moment<T>) => string,
  numRuns: number,
  check: (moment: Moment<T>, dice: Dice) => void,
) {
  const kinds = new Map<string, number[]>();
  plays.forEach(({ after }, index) => {
    const kind = kindOf(after.moment);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(index);
  });
  const indices = fc.oneof(...[...kinds.values()].map((list) => fc.nat(list.length - 1).map((n) => list[n])));
  fc.assert(
    fc.property(indices, fc.nat(), (index, seed) => check(plays[index].after.moment, diceFrom(seed))),
    { seed: 1864, numRuns, endOnFailure: true },
  );
}

/** A decision as plain data: menus opened, and picks given by their bounds and their default. */
export function spelledOut<Action>(decision: Decision<Action> | null) {
  if (!decision) return null;
  const choices = decision.choices.map((choice) => {
    if (choice.kind === 'menu') return { piece: choice.piece, actions: choice.actions() };
    return choice.kind === 'pick'
      ? { ...choice, suggested: choice.suggested, action: choice.action(choice.suggested) }
      : choice;
  });
  return { ...decision, choices };
}

/** Every action on offer. A pick gives its default, and its fills from either end of the pool. */
export function offeredBy<Action>(decision: Decision<Action> | null): Action[] {
  return (decision?.choices ?? []).flatMap((choice) => {
    if (choice.kind === 'action') return [choice.action];
    if (choice.kind === 'menu') return choice.actions();
    return [
      choice.suggested,
      fillPick(choice, choice.least, (open) => open[0]),
      fillPick(choice, choice.most, (open) => open[open.length - 1]),
    ].map((picked) => choice.action(picked));
  });
}

/** Plays on at random. The limit turns a game that would never end into a failure. */
export function playOn<T extends RulesetTypes>(referee: Referee<T>, position: Position<T>, dice: Dice) {
  let moment = referee.look(position);
  for (let actions = 0; moment.decision; actions++) {
    if (actions > 20_000) throw new Error('The game does not end.');
    moment = referee.act(moment, randomAction(moment.decision, dice)).moment;
  }
  return moment;
}

export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
