import { Marks } from '../../../engine/marks';
import { enemyOf } from '../../../engine/side';
import type { Game } from './game';
import { haltMarches } from './orders';
import { reactingLeader } from './reaction';
import { idleCommand, OFF_MAP } from './state';
import { beginUpkeep } from './upkeep';
import { endGame, ledger, scoreObjectives } from './victory';

const union = new Marks();

function battlesRemain({ state }: Game): boolean {
  union.clear(state.control.length);
  for (const { side, area } of state.blocks) if (side === 'union' && area !== OFF_MAP) union.add(area);
  return state.blocks.some(({ side, area }) => side !== 'union' && area !== OFF_MAP && union.has(area));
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
  const { hooks } = scenario;
  for (const hook of hooks.battlesOver) hook(game);
  for (const hook of hooks.playerTurnEnds) hook(game);
  state.screened = [];
  state.origins = [];
  for (const block of state.blocks) {
    block.ordered = false;
    block.probed = false;
    block.approach = null;
  }
  if (state.active !== scenario.campaign.first) {
    scoreObjectives(game);
    for (const hook of hooks.turnEnds) hook(game);
    if (state.turn === scenario.campaign.turns || hooks.endsGame.some((hook) => hook(game))) {
      for (const hook of hooks.finalScoring) hook(game);
      return endGame(game, ledger(scenario, state).forecast, null);
    }
    state.turn += 1;
  }
  beginUpkeep(game, enemyOf(state.active));
}
