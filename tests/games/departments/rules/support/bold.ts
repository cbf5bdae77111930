// Random play seldom fights. This seeded player gives random instructions too, but then marches on the enemy.
import { randomAction } from '../../../../../src/ai/random';
import { type Dice, drawFrom, drawSeed, shuffled } from '../../../../../src/engine/dice';
import { best } from '../../../../../src/engine/lists';
import type { Moment, Referee } from '../../../../../src/engine/referee';
import { enemyOf } from '../../../../../src/engine/side';
import type { DepartmentTypes } from '../../../../../src/games/departments/rules';
import type { Action, Instruction } from '../../../../../src/games/departments/rules/actions';
import { isCavalry, isGarrison, routeOf } from '../../../../../src/games/departments/rules/forces';
import { instruct } from '../../../../../src/games/departments/rules/orders';
import { instructionRefusal } from '../../../../../src/games/departments/rules/refusal';
import { raidMilesFrom, routesFrom } from '../../../../../src/games/departments/rules/routes';
import { holderOf, type Scenario } from '../../../../../src/games/departments/rules/scenario';
import { type Force, type State, STANCES, type View } from '../../../../../src/games/departments/rules/state';
import { copyOf } from '../../../../../src/games/departments/rules/umpire';
import { diceFrom, type Play } from '../../../random-games';

/** It looks at the whole state, so as to find the enemy. */
function wishesOf(scenario: Scenario, state: State, view: View, force: Force, dice: Dice): Instruction[] {
  const { id, side, area } = force;
  const into = view.forces.find((other) => other.area === area && other.id < id);
  if (into && dice.draw(3) === 0) return [{ type: 'merge', force: id, into: into.id }];
  if (isGarrison(force) || dice.draw(routeOf(force).length > 0 ? 6 : 2) > 0) return [];
  const enemies = state.forces.filter((other) => other.side !== side).map((other) => other.area);
  if (isCavalry(force))
    return shuffled(dice, [...raidMilesFrom(scenario, area, view.board).keys()]).map((target) => ({
      type: 'order',
      force: id,
      order: { kind: 'raid', target },
    }));
  const brigades = force.brigades.filter(({ arm }) => arm === 'cavalry').map((brigade) => brigade.id);
  if (brigades.length > 0 && force.generals.length > 1)
    return [{ type: 'detach', force: id, brigades, general: force.generals[1].id }];
  if (dice.draw(5) === 0) return [{ type: 'order', force: id, order: { kind: 'work', work: 'dig' } }];
  const { days, to } = routesFrom(scenario, view, force);
  const cities = scenario.cities.filter((city) => holderOf(scenario, view.board, city) === enemyOf(side));
  const goals = [...enemies, ...cities].filter((goal) => goal !== area);
  const goal =
    best(goals, (each) => dice.draw(10) + 10 * Number(enemies.includes(each)) - days[each]) ?? area;
  return [
    { type: 'stance', force: id, stance: drawFrom(dice, STANCES) },
    { type: 'order', force: id, order: { kind: 'move', route: to(goal) } },
  ];
}

function boldAction(
  scenario: Scenario,
  { position, view, decision }: Moment<DepartmentTypes>,
  dice: Dice,
): Action {
  if (view.board.fighting || dice.draw(2) === 0) return randomAction(decision!, dice);
  const draft = copyOf(view);
  const orders: Instruction[] = [];
  for (const force of [...draft.forces])
    for (const wish of wishesOf(scenario, position.state, draft, force, dice)) {
      if (instructionRefusal(scenario, draft, wish)) continue;
      instruct(draft, wish);
      orders.push(wish);
    }
  return { type: 'seal', orders, carries: dice.draw(10) === 0 ? 2 : 0, delegates: dice.draw(2) === 0 };
}

/** Every action of one bold game. */
export function boldGame(referee: Referee<DepartmentTypes>, seed: number): Play<DepartmentTypes>[] {
  const dice = diceFrom(seed);
  const plays: Play<DepartmentTypes>[] = [];
  for (let before = referee.start(drawSeed(dice)).moment; before.decision;) {
    const action = boldAction(referee.scenario, before, dice);
    const after = referee.act(before, action);
    plays.push({ before, action, after });
    before = after.moment;
  }
  return plays;
}

/** Every action of the bold games with seeds 1 to `games`. */
export const boldPlays = (referee: Referee<DepartmentTypes>, games: number) =>
  Array.from({ length: games }, (_, index) => boldGame(referee, index + 1)).flat();
