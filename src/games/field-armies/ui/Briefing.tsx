import type { Scenario } from '../rules/scenario';
import { ruleOf, rulesInWords } from '../rules/special';
import { listOf } from '../../../ui/common/words';
import { CampaignBriefing } from '../../../ui/kit/CampaignBriefing';
import { dateOf, namesOf } from './names';

export function endingsOf(scenario: Scenario): string[] {
  const { campaign, capital, sides, lastTurn } = scenario;
  const names = namesOf(scenario);
  const start = ruleOf(scenario, 'points')?.start;
  const score = start
    ? `The score is the Union’s points less the Confederacy’s, which start at ${start.union} and ${start.confederate}. A city pays whoever has taken it as a turn ends, and half as much each time after.`
    : 'The Union’s score is the VP of the Confederate cities that it holds, less those of its own that it has lost.';
  return [
    `${score} It is counted after ${dateOf(lastTurn).toLowerCase()}.`,
    campaign.election &&
      `If it is under ${campaign.election.score} after ${dateOf(campaign.election.turn).toLowerCase()}, Lincoln loses the election and the Confederacy wins.`,
    `The Union wins outright by holding ${listOf(sides.confederate.sources.map(names.area))} for two turns running.`,
    capital !== null &&
      `The Confederacy wins outright by holding ${names.area(capital)} for two turns running.`,
  ].filter((line) => typeof line === 'string');
}

export function Briefing({ scenario }: { scenario: Scenario }) {
  const [endings, rules] = [endingsOf(scenario), rulesInWords(scenario)];
  return <CampaignBriefing campaign={scenario.campaign} endings={endings} rules={rules} step={1} />;
}

export const campaignScreens = { Briefing, dateOf: (_: Scenario, turn: number) => dateOf(turn) };
