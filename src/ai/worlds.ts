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
  const sixFaces = () =>
    shuffled(dice, [1, 2, 3]).flatMap((low) => (dice.draw(2) ? [low, 7 - low] : [7 - low, low]));

  function world(index: number): World<T> {
    const rolls = (sixes[Math.floor(index / 6)] ??= []);
    const seed = drawSeed(dice);
    return {
      state: rules.imagine(scenario, view, dice),
      dice() {
        let rolled = 0;
        let draws: Dice | undefined;
        return {
          roll: () => at((rolls[rolled++] ??= sixFaces()), index % 6),
          draw: (count) => (draws ??= new SeededDice(seed)).draw(count),
        };
      },
    };
  }
  return (index) => (worlds[index] ??= world(index));
}
