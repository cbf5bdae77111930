// Changes of command.
import type { AreaId } from '../../../../engine/map';
import type { Side } from '../../../../engine/side';
import { type Game, tell } from '../game';
import type { LeaderId, Scenario } from '../scenario';
import type { Block, State } from '../state';
import type { View } from '../view';

/** Who rolls for the side's CAP, if anyone does. A successor has the post of the man he relieved. */
export function commanderOf(scenario: Scenario, mounts: View['leaders'], side: Side): LeaderId | null {
  let commander = scenario.commanders[side];
  for (const { leader, successor } of scenario.successions) {
    if (leader === commander && mounts[leader] === null) commander = successor;
  }
  return commander !== null && mounts[commander] !== null ? commander : null;
}

/** Any block will do, so the alarm tells nothing that the map does not. */
export function raiseAlarms({ scenario, state }: Game, block: Block, area: AreaId): void {
  scenario.successions.forEach(({ side, watched }, index) => {
    if (side !== block.side && state.alarms[index] === null && watched.has(area)) {
      state.alarms = state.alarms.with(index, state.turn);
    }
  });
}

function invadersIn({ blocks, active }: State, watched: ReadonlySet<AreaId>): number {
  return blocks.filter(({ side, area }) => side !== active && watched.has(area)).length;
}

export function rollForCommand(game: Game): void {
  const { scenario, state, dice } = game;
  scenario.successions.forEach(({ side, leader, successor, watched, needs, mostAdded }, index) => {
    const mount = state.leaders[leader] ?? null;
    if (side !== state.active || mount === null || (state.alarms[index] ?? Infinity) >= state.turn) return;
    const modifier = Math.min(invadersIn(state, watched), mostAdded);
    // A roll that cannot succeed would only clutter the log.
    if (6 + modifier < needs) return;
    const die = dice.roll();
    const relieved = die + modifier >= needs;
    if (relieved) state.leaders = state.leaders.with(leader, null).with(successor, mount);
    tell(game, { type: 'command-rolled', side, index, die, modifier, relieved });
  });
}
