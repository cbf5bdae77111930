import { at, unique } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import type { Objective, Scenario } from '../rules/scenario';
import { districtWords, isDistrict, payOf, risesWords } from '../rules/special/bounties';
import { anyOf, halves } from '../../../ui/common/words';
import { CampaignBriefing } from '../../../ui/kit/CampaignBriefing';
import type { Row } from '../../../ui/kit/Section';
import { EventTable } from './EventTable';
import { dateOf, namesOf } from './names';
import { commandWords, rulesInWords } from './briefing-words';

export function worthOf({ suddenDeath, vp, eachTurn }: Objective): string {
  return suddenDeath ? 'wins at once' : `${halves(vp)} VP${eachTurn ? ' a turn' : ''}`;
}

function objectivesOf(scenario: Scenario, side: Side): Row[] {
  const { objectives, bounties, inroads, spoils } = scenario;
  const names = namesOf(scenario);
  const own = (each: { side: Side }) => each.side === side;
  return [
    ...objectives.filter(own).map((each) => ({ label: names.area(each.area), value: worthOf(each) })),
    ...bounties.filter(own).map((each) => ({
      label: each.title,
      notes: [isDistrict(each) && districtWords(scenario, each), each.rises.length > 0 && risesWords(each)],
      value: payOf(each),
    })),
    ...inroads.filter(own).map(({ title, vp }) => ({ label: title, value: `${halves(vp)} VP each` })),
    ...unique(spoils.filter(own).map(({ place }) => place)).map((place) => {
      const places = spoils.filter((spoil) => spoil.place === place);
      const { title, cavalryToo } = at(places, 0);
      const where = anyOf(places.map(({ area, vp }) => `${names.area(area)} (${halves(vp)})`));
      const note = `For infantry${cavalryToo ? ' or cavalry' : ''} that ends its turn at ${where}.`;
      return { label: title, notes: [note], value: 'once each' };
    }),
  ];
}

export function Briefing({ scenario }: { scenario: Scenario }) {
  const sideOf = (side: Side) => ({
    means: `${scenario.campaign.sides[side].cap} CAP a turn`,
    objectives: objectivesOf(scenario, side),
    note: commandWords(scenario, side),
  });
  return (
    <CampaignBriefing campaign={scenario.campaign} sideOf={sideOf} rules={rulesInWords(scenario)}>
      <EventTable scenario={scenario} />
    </CampaignBriefing>
  );
}

export const campaignScreens = { Briefing, dateOf };
