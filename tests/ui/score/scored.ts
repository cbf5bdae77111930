import { playOut, type Player } from '../../../src/ai/play-out';
import { findCampaign, shippedCampaigns } from '../../../src/campaign/catalogue';
import { drawSeed } from '../../../src/engine/dice';
import type { BySide } from '../../../src/engine/side';
import { today } from '../../../src/games/blocks/rules/today';
import { scoreOf } from '../../../src/games/blocks/ui/score';
import { scoreOf as brigadeScoreOf } from '../../../src/games/brigades/ui/score';
import { scoreOf as marchScoreOf } from '../../../src/games/daily-marches/ui/score';
import { scoreSheetOf as departmentScoreOf } from '../../../src/games/departments/ui/score';
import { scoreSheetOf } from '../../../src/games/field-armies/ui/score';
import { refereeFor } from '../../../src/games/registry';
import type { Score } from '../../../src/ui/kit/score';
import { diceFrom } from '../../games/random-games';

const SCORES = {
  blocks: (scenario, view, log) => scoreOf(today(scenario, view), view, log),
  brigades: brigadeScoreOf,
  'daily-marches': marchScoreOf,
  departments: departmentScoreOf,
  'field-armies': scoreSheetOf,
};

const idsOf = (worded: boolean) =>
  shippedCampaigns().flatMap(({ ruleset, campaign }) =>
    (ruleset === 'brigades') === worded ? campaign.id : [],
  );

/** The campaigns whose result is read off a scale, and those whose score gives its own words. */
export const [ON_A_SCALE, WORDED] = [idsOf(false), idsOf(true)];

/** The score as a board makes it, in any game. */
export const scoreIn = (scenario, view, log = []): Score =>
  SCORES[scenario.campaign.ruleset](scenario, view, log);

/** A whole game: every position of it, and what the table was told. */
export function playedOut(campaign: string, seed: number, players?: BySide<Player<never>>) {
  const referee = refereeFor(findCampaign(campaign)!);
  const opening = referee.start(drawSeed(diceFrom(seed)));
  const positions = [opening.moment.position];
  const log = [...opening.reports.table];
  playOut(
    referee,
    seed,
    (_before, _action, { moment, reports }) => {
      positions.push(moment.position);
      log.push(...reports.table);
    },
    players as never,
  );
  return { referee, scenario: referee.scenario, positions, log };
}
