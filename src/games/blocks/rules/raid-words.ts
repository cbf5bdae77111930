import { at } from '../../../engine/lists';
import { latestRaidDie } from './raids';
import type { BlockId, Scenario } from './scenario';

export function raidStakes({ units }: Scenario, block: BlockId): string {
  const { rating, kind } = at(units, block);
  const loss = kind === 'cavalry' ? 'destroys it' : 'costs it 1 SP';
  return `When it returns, a die of ${rating} or less scores 1 VP, and a 5 or 6 ${loss}.`;
}

/** Why a raid begun on this turn could score nothing. */
export const raidObjection = (scenario: Scenario, turn: number) =>
  latestRaidDie(scenario, turn) < 1 &&
  'A raid takes 2 turns or more. It could not be back before the campaign ends.';

/** For a raid that only some dice bring back in time. */
export function raidWarning(scenario: Scenario, turn: number): string | null {
  const die = latestRaidDie(scenario, turn);
  return die < 6 ? `It has ${die} chance${die === 1 ? '' : 's'} in 6 of being back in time to score.` : null;
}

/** How long a raider is away, to follow "raid" or "raiding". */
export const awayUntil = ({ campaign }: Scenario, returns: number) =>
  returns > campaign.turns ? 'past the campaign’s end' : `until turn ${returns}`;
