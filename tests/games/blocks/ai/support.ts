// Lets a general take over an example of play.
import { general as blockGeneral } from '../../../../src/games/blocks/ai';
import type { Style } from '../../../../src/ai/general';
import { SeededDice, seedFrom } from '../../../../src/engine/dice';
import type { Action } from '../../../../src/games/blocks/rules/actions';
import type { Example } from '../rules/support/example';

export function planFor(game: Example, style: Style = 'normal', seed = 1): Action[] {
  const view = game.referee.viewOfAsked(game.moment);
  return blockGeneral(game.scenario, view, style, new SeededDice(seedFrom(seed)));
}

/** The general gives the rest of the active side's orders. Returns them. */
export function command(game: Example, style: Style = 'normal', seed = 1): Action[] {
  const { rules, scenario } = game.referee;
  const dice = new SeededDice(seedFrom(1));
  const given: Action[] = [];
  for (;;) {
    for (const action of planFor(game, style, seed)) {
      if (action.type === 'end-orders') return given;
      const refusal = game.refusal(() => action);
      if (refusal) throw new Error(`The general's ${action.type} is refused: ${refusal}.`);
      game.state = rules.apply(scenario, game.state, action, dice).state;
      given.push(action);
    }
  }
}
