import { drawFrom } from '../../../engine/dice';
import { at, best, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { dismiss } from './armies';
import { yearOf } from './calendar';
import { scrOf } from './command';
import { depotsOf } from './depots';
import type { Effect } from './effects';
import { ask, boxOf, editSecrets, type Game, setSleigh, tell } from './game';
import { kentuckyJoins } from './ground';
import { inRegion, type Scenario } from './scenario';
import { type ArmyId, type Board, type CardId, sleighAt, sleighOf, sleighsOf } from './state';

export const laysFirst = (turn: number): Side => (turn % 2 === 1 ? 'union' : 'confederate');

/** The deck is whatever is left of the year's cards, so it has no order to keep secret. */
export function draw(game: Game, side: Side): void {
  const { scenario, board, secrets } = game;
  const year = yearOf(board.turn);
  const { cards } = scenario.campaign;
  const isOut = (id: CardId) =>
    board.discards.includes(id) || secrets.union.hand.includes(id) || secrets.confederate.hand.includes(id);
  const deck: CardId[] = [];
  cards.forEach((card, id) => card.year === year && !isOut(id) && deck.push(id));
  const card = drawFrom(game.dice, deck);
  editSecrets(game, side).hand = [...secrets[side].hand, card];
  tell(game, { type: 'drew', side, card });
}

export function lay(game: Game, card: CardId): void {
  const { board } = game;
  const side = board.active;
  editSecrets(game, side).hand = without(game.secrets[side].hand, [card]);
  board.laid = [...board.laid, { card, side }];
  board.discards = [...board.discards, card];
  tell(game, { type: 'laid', side, card });
}

/** Both cards take effect once both are down, in the order in which they were laid. */
export function playCards(game: Game): void {
  for (const { card } of game.board.laid) {
    for (const effect of at(game.scenario.campaign.cards, card).effects) play(game, effect);
  }
}

function play(game: Game, effect: Effect): void {
  const { scenario, board } = game;
  const { side } = effect;
  switch (effect.effect) {
    case 'kentucky':
      if (board.control.includes(null)) kentuckyJoins(game, side, null, false);
      else for (const other of effect.otherwise) play(game, other);
      return;
    case 'score':
      return score(game, side, effect.vp);
    case 'lose-commander': {
      const commander = scenario.campaign.commanders.findIndex(({ id }) => id === effect.commander);
      return dismiss(game, at(scenario.commanders, commander).side, commander, false);
    }
    case 'exposed':
      return expose(game, side);
    case 'sack':
    case 'depot-raid':
      board.pending = [...board.pending, effect];
      return;
    default:
      board.effects = [...board.effects, effect];
  }
}

function score(game: Game, side: Side, vp: number): void {
  game.board.cardVp += side === 'union' ? vp : -vp;
  tell(game, { type: 'scored', side, vp });
}

function expose(game: Game, side: Side): void {
  const largest = best(sleighsOf(game.board, side), ({ id }) => boxOf(game, id).units.length);
  if (!largest) return;
  const box = boxOf(game, largest.id);
  const seen = { ...box, turn: game.board.turn };
  setSleigh(game, largest.id, { seen, note: seen });
  tell(game, { type: 'exposed', side, army: largest.id, box });
}

/** When the armies have stopped, the cards that asked for a significant victory are settled. */
export function settleVictoryCards(game: Game): void {
  const { board } = game;
  for (const effect of board.effects) {
    const { side } = effect;
    const won = board.accounts[side].wonSignificantly;
    if (effect.effect === 'win-for-vp' && won) score(game, side, effect.vp);
    if (effect.effect === 'win-or-sack' && !won) board.pending = [...board.pending, { effect: 'sack', side }];
  }
}

/** The depots that the first pending card could burn. */
export function raidTargets(scenario: Scenario, board: Board): AreaId[] {
  const [effect] = board.pending;
  if (effect?.effect !== 'depot-raid') return [];
  return depotsOf(board, effect.side).filter(
    (area) => !sleighAt(board, area) && inRegion(scenario, effect.region, area),
  );
}

/** The armies whose commander the first pending card could sack. */
export function sackTargets(scenario: Scenario, board: Board): ArmyId[] {
  const [effect] = board.pending;
  if (effect?.effect !== 'sack') return [];
  return sleighsOf(board, effect.side)
    .filter(({ commander }) => scrOf(scenario, commander) > 0)
    .map(({ id }) => id);
}

/** Asks for the next choice that a card needs, if there is one with anything to choose from. */
export function askPending(game: Game): boolean {
  const { scenario, board } = game;
  for (; board.pending.length > 0; board.pending = board.pending.slice(1)) {
    const { side, effect } = at(board.pending, 0);
    if (raidTargets(scenario, board).length + sackTargets(scenario, board).length === 0) continue;
    ask(game, enemyOf(side), effect === 'sack' ? 'sack' : 'raid');
    return true;
  }
  return false;
}

export function raid(game: Game, area: AreaId): void {
  const { board } = game;
  board.pending = board.pending.slice(1);
  board.depots = without(board.depots, [area]);
  board.raided = [...board.raided, area];
  tell(game, { type: 'raided', side: board.active, area });
}

export function sack(game: Game, army: ArmyId): void {
  const { side, commander } = sleighOf(game.board, army);
  game.board.pending = game.board.pending.slice(1);
  dismiss(game, side, commander, true);
}
