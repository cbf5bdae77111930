import { approachMarchRule } from './approach-march';
import { bansRule } from './bans';
import { bountiesRule } from './bounties';
import { callsRule } from './calls';
import { capitulationRule } from './capitulation';
import { crossingsRule } from './crossings';
import { deploymentRule } from './deployment';
import { draftsRule } from './drafts';
import { earlyEndRule } from './early-end';
import { eventTableRule } from './event-table';
import { expeditionRule } from './expedition';
import { goingHomeRule } from './going-home';
import { gradedProbesRule } from './graded-probes';
import { homecomingRule } from './homecoming';
import { inroadsRule } from './inroads';
import { lossRatesRule } from './loss-rates';
import { noRaidsRule } from './no-raids';
import { pontoonsRule } from './pontoons';
import { rationsRule } from './rations';
import { reinforcementsRule } from './reinforcements';
import { spoilsRule } from './spoils';
import { successionRule } from './succession';
import { suppliedObjectivesRule } from './supplied-objectives';
import { victoryBonusRule } from './victory-bonus';

/** In the order of the campaign schema, which is also the order in which their hooks are called. */
export const SPECIAL_RULES = [
  draftsRule,
  goingHomeRule,
  bountiesRule,
  inroadsRule,
  victoryBonusRule,
  bansRule,
  successionRule,
  callsRule,
  reinforcementsRule,
  lossRatesRule,
  noRaidsRule,
  deploymentRule,
  gradedProbesRule,
  eventTableRule,
  crossingsRule,
  pontoonsRule,
  approachMarchRule,
  suppliedObjectivesRule,
  earlyEndRule,
  spoilsRule,
  rationsRule,
  expeditionRule,
  homecomingRule,
  capitulationRule,
] as const;
