// It uses no dice and no level, so that every device of a game by file gives the same answer.
import { best } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { chancesByTactic } from '../rules/battle-odds';
import type { Battle } from '../rules/state';
import { THUMB } from './thumb';

export function direct(battle: Battle): Action {
  const chosen = best(
    chancesByTactic(battle),
    ({ tactic, chance }) => chance - (tactic === 'press' ? THUMB.pressing : tactic === 'fight' ? 0 : 0.001),
  );
  const isHopeless = battle.rounds.length > 0 && (chosen?.chance ?? 0) < THUMB.hopeless;
  return { type: 'tactic', tactic: isHopeless || !chosen ? 'break-off' : chosen.tactic };
}
