import { enemyOf } from '../../../engine/side';
import type { Game } from './game';
import { haltMarches } from './orders';
import { reactingLeader } from './reaction';
import { summonPosts } from './special/capitulation';
import { endsEarly, scoreHomecoming } from './special/endings';
import { scorePartisans } from './special/event-table';
import { rollExpedition } from './special/expedition';
import { stockObjectives } from './special/supplied-objectives';
import { eat } from './special/rations';
import { takeSpoils } from './special/spoils';
import { countStacks, idleCommand, isContested, OFF_MAP } from './state';
import { beginUpkeep } from './upkeep';
import { endGame, ledger, scoreTurn } from './victory';

function battlesRemain({ state }: Game): boolean {
  const stacks = countStacks(state);
  return state.blocks.some(({ area }) => area !== OFF_MAP && isContested(stacks, area));
}

export function endOrders(game: Game): void {
  const { scenario, state } = game;
  haltMarches(game);
  state.command = idleCommand();
  const reacts = reactingLeader(scenario, state.leaders, enemyOf(state.active));
  if (reacts && battlesRemain(game)) state.step = 'reaction';
  else nextBattle(game);
}

/** The attacker opens even a lone battle himself: that is when the device is laid on the table. */
export function nextBattle(game: Game): void {
  if (game.state.result) return;
  if (battlesRemain(game)) game.state.step = 'next-battle';
  else endPlayerTurn(game);
}

function endPlayerTurn(game: Game): void {
  const { scenario, state } = game;
  summonPosts(game);
  eat(game, takeSpoils(game));
  rollExpedition(game);
  stockObjectives(game);
  state.screened = [];
  state.origins = [];
  for (const block of state.blocks) {
    block.ordered = false;
    block.probed = false;
    block.approach = null;
  }
  if (state.active !== scenario.campaign.first) {
    scoreTurn(game);
    scorePartisans(game);
    if (state.turn === scenario.campaign.turns || endsEarly(game)) {
      scoreHomecoming(game);
      return endGame(game, ledger(scenario, state).forecast, null);
    }
    state.turn += 1;
  }
  beginUpkeep(game, enemyOf(state.active));
}
