import { type Dice, drawSeed, SeededDice, shuffled } from '../engine/dice';
import { at } from '../engine/lists';
import type { CoreRules, RulesetTypes } from '../engine/ruleset';

/** A state that fits the view, and dice that fall the same way for every plan that is tried in it. */
export interface World<T extends RulesetTypes> {
  state: T['state'];
  dice(): Dice;
}

/**
 * Makes worlds as they are asked for. In each six of them every roll shows each face once, and each two have opposite
 * faces, so that a few worlds are a fair sample of luck.
 */
export function worldsOf<T extends RulesetTypes>(
  rules: CoreRules<T>,
  scenario: T['scenario'],
  view: T['view'],
  dice: Dice,
): (index: number) => World<T> {
  const worlds: World<T>[] = [];
  const sixes: number[][][] = [];
  const topics: Map<number, number[]>[] = [];
  /** Each face of a die with an even number of them. */
  function facesOf(count: number): number[] {
    const lows = Array.from({ length: count / 2 }, (_, index) => index + 1);
    return shuffled(dice, lows).flatMap((low) =>
      dice.draw(2) ? [low, count + 1 - low] : [count + 1 - low, low],
    );
  }

  function drawFor(topic: number, count: number, index: number): number {
    const known = (topics[Math.floor(index / count)] ??= new Map<number, number[]>());
    let faces = known.get(topic);
    if (!faces) known.set(topic, (faces = facesOf(count)));
    return at(faces, index % count) - 1;
  }

  function world(index: number): World<T> {
    const rolls = (sixes[Math.floor(index / 6)] ??= []);
    const seed = drawSeed(dice);
    return {
      state: rules.imagine(scenario, view, dice),
      dice() {
        let rolled = 0;
        let draws: Dice | undefined;
        return {
          roll: () => at((rolls[rolled++] ??= facesOf(6)), index % 6),
          draw: (count, topic) =>
            topic === undefined ? (draws ??= new SeededDice(seed)).draw(count) : drawFor(topic, count, index),
        };
      },
    };
  }
  return (index) => (worlds[index] ??= world(index));
}
