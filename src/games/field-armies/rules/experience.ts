import { at, ranked, sum, withItem, without } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import type { Posting } from './actions';
import { setUnits } from './armies';
import { MOST_CR } from './campaign';
import { crOf, isStandIn, spanOf } from './command';
import { boxOf, type Game, tell } from './game';
import { inForce } from './in-force';
import { type Scenario, trackOf } from './scenario';
import { type Board, boxIn, type CommanderId, type Secrets, sleighsOf } from './state';
import { isWeakened } from './units';

export const upgradesDue = (scenario: Scenario, board: Board, side: Side) =>
  trackOf(scenario, board.turn, side).upgrades +
  sum(inForce(board, side, 'experience'), ({ units }) => units);

export const promotionsDue = (scenario: Scenario, board: Board, side: Side) =>
  trackOf(scenario, board.turn, side).promotions;

/** The asked side's armies, widest span first: where a better unit or commander will count soonest. */
export function armiesBySpan(scenario: Scenario, board: Board, own: Secrets) {
  const armies = sleighsOf(board, board.active).map((sleigh) => {
    const box = boxIn(own, sleigh.id);
    return { sleigh, box, span: spanOf(scenario, board, box, sleigh.commander) };
  });
  return ranked(armies, ({ span }) => span.units);
}

/** Every weakened unit in an army, best to upgrade first: those that would fight, then the rest. */
export function upgradable(scenario: Scenario, board: Board, own: Secrets): Posting[] {
  const fighting: Posting[] = [];
  const resting: Posting[] = [];
  for (const { sleigh, box, span } of armiesBySpan(scenario, board, own)) {
    // Guns and horse sort last, and are wanted first, since every battlefield needs one of each.
    const weakened = box.units.filter(isWeakened).reverse();
    const room = span.units - (box.units.length - weakened.length);
    weakened.forEach((unit, index) => (index < room ? fighting : resting).push({ army: sleigh.id, unit }));
  }
  return fighting.concat(resting);
}

/** Every commander in an army who can still rise, those who count in a span first. */
export function promotable(scenario: Scenario, board: Board, own: Secrets): CommanderId[] {
  const [leading, idle]: [CommanderId[], CommanderId[]] = [[], []];
  const canRise = (id: CommanderId) => !isStandIn(scenario, id) && crOf(board, id) < MOST_CR;
  for (const { box, span } of armiesBySpan(scenario, board, own)) {
    for (const id of span.leaders) if (canRise(id)) leading.push(id);
    for (const id of box.commanders) if (canRise(id) && !span.leaders.includes(id)) idle.push(id);
  }
  return [...leading, ...idle];
}

export function upgrade(game: Game, units: readonly Posting[]): void {
  for (const { army, unit } of units)
    setUnits(game, army, [...without(boxOf(game, army).units, [unit]), unit - 1]);
  if (units.length > 0) tell(game, { type: 'upgraded', side: game.board.active, units });
}

export function promote(game: Game, commanders: readonly CommanderId[]): void {
  const { board } = game;
  for (const commander of commanders) {
    const cr = at(board.ratings, commander) + 1;
    board.ratings = withItem(board.ratings, commander, cr);
    tell(game, { type: 'promoted', side: board.active, commander, cr });
  }
}
