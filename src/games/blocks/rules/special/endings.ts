// What is scored as a game ends, and what ends it early.
import { sum } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { type Game, tell } from '../game';
import { isInfantry } from '../state';
import { award, ledger } from '../victory';

/** Returns whether the game ends now. The side that has ended it scores for each turn left unplayed. */
export function endsEarly(game: Game): boolean {
  const { scenario, state } = game;
  const skipped = scenario.campaign.turns - state.turn;
  if (!scenario.earlyEnd || skipped === 0) return false;
  const { side, holding, losing, vp } = scenario.earlyEnd;
  const held = sum(ledger(scenario, state).lines[side], (line) => (line.source === 'held' ? line.vp : 0));
  const lost = state.losses[side];
  const repulsed = lost >= losing && lost > 2 * state.losses[enemyOf(side)];
  if (held < holding && !repulsed) return false;
  const victor = held >= holding ? side : enemyOf(side);
  tell(game, { type: 'ended-early', side: victor });
  award(game, { side: victor, vp: vp * skipped, source: 'early-end', index: 0 });
  return true;
}

/** A block that has been destroyed is not home either. */
export function scoreHomecoming(game: Game): void {
  const { scenario, state } = game;
  if (!scenario.homecoming) return;
  const { side, areas, vp } = scenario.homecoming;
  const absent = state.blocks.filter(
    (block) =>
      block.side === side && isInfantry(block) && block.status !== 'due' && !areas.includes(block.area),
  );
  if (absent.length > 0)
    award(game, { side: enemyOf(side), vp: vp * absent.length, source: 'homecoming', index: 0 });
}
