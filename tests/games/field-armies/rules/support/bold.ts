// Random play rarely fights. This seeded chooser saves its RP, marches on the enemy and attacks whatever it can reach.
import { randomAction } from '../../../../../src/ai/random';
import type { Decision } from '../../../../../src/engine/decision';
import { type Dice, drawFrom, drawSeed } from '../../../../../src/engine/dice';
import { best } from '../../../../../src/engine/lists';
import { distances } from '../../../../../src/engine/map';
import type { Referee } from '../../../../../src/engine/referee';
import { enemyOf } from '../../../../../src/engine/side';
import type { FieldArmyTypes } from '../../../../../src/games/field-armies/rules';
import type { Action } from '../../../../../src/games/field-armies/rules/actions';
import { isDefended } from '../../../../../src/games/field-armies/rules/ground';
import type { Scenario } from '../../../../../src/games/field-armies/rules/scenario';
import { type Board, sleighsOf } from '../../../../../src/games/field-armies/rules/state';
import { diceFrom, offeredBy, type Play } from '../../../random-games';

const MARKERS = 3;

export function boldAction(scenario: Scenario, board: Board, decision: Decision<Action>, dice: Dice): Action {
  const { step, active } = board;
  // One choice in five is left to chance, so that the rest of the rules are still reached.
  if (dice.draw(5) === 0) return randomAction(decision, dice);
  if (step === 'redoubts') return { type: 'pass' };
  if (step === 'advance') return { type: 'advance' };
  if (step === 'markers') {
    if (board.accounts[active].markers >= MARKERS) return { type: 'pass' };
    return { type: 'marker', army: drawFrom(dice, sleighsOf(board, active)).id };
  }
  if (step !== 'activation') return randomAction(decision, dice);
  if (!board.consulting && dice.draw(4) === 0) return { type: 'consult' };

  const moves = offeredBy(decision).filter((action) => action.type === 'move');
  const attacks = moves.filter(({ path }) => isDefended(board, active, path[path.length - 1]));
  if (attacks.length > 0) return drawFrom(dice, attacks);
  const enemies = sleighsOf(board, enemyOf(active)).map(({ area }) => area);
  const away = distances(scenario.map, enemies);
  return (
    best(moves, ({ path }) => dice.draw(2) - away[path[path.length - 1]]) ?? randomAction(decision, dice)
  );
}

/** Every action of one bold game. */
export function boldGame(referee: Referee<FieldArmyTypes>, seed: number): Play<FieldArmyTypes>[] {
  const dice = diceFrom(seed);
  const plays: Play<FieldArmyTypes>[] = [];
  for (let before = referee.start(drawSeed(dice)).moment; before.decision;) {
    if (plays.length > 20_000) throw new Error(`Game ${seed} does not end.`);
    const action = boldAction(referee.scenario, before.view.board, before.decision, dice);
    const after = referee.act(before, action);
    plays.push({ before, action, after });
    before = after.moment;
  }
  return plays;
}

/** Every action of the bold games with seeds 1 to `games`. */
export const boldPlays = (referee: Referee<FieldArmyTypes>, games: number) =>
  Array.from({ length: games }, (_, index) => boldGame(referee, index + 1)).flat();
