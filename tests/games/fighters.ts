import { type Player, randomPlayer } from '../../src/ai/play-out';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { boldPlayer } from './daily-marches/rules/support/bold';

/** A quick player whose games have battles. On hexes, random marchers seldom meet. */
export const fighterIn = (scenario): Player<RulesetTypes> =>
  scenario.campaign.ruleset === 'daily-marches' ? boldPlayer(scenario) : randomPlayer;
