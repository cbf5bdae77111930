import { at, sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { anyOf, count, listOf, NATION } from '../../../ui/common/words';
import type { CampaignScreens } from '../../../ui/kit/game-screens';
import { Rows, Section } from '../../../ui/kit/Section';
import type { BrigadeTypes } from '../rules';
import { timeOf } from '../rules/clock';
import type { Arrival, Scenario } from '../rules/scenario';

export const meaningOf = ({ attacker, campaign }: Scenario) =>
  `The ${NATION[attacker]} earns a foothold for each key position that it holds as either side’s half turn ends. ` +
  `It ${campaign.history ? 'beats history, and wins,' : 'wins'} with ${count(campaign.footholds, 'foothold')}, or outright by ending with more victory conditions than its enemy.`;

function arrivalWords(scenario: Scenario, { turn, afterKey, afterMove, area, optional }: Arrival): string {
  const place = (id: number) => at(scenario.map.areas, id).name;
  const when =
    afterKey !== null
      ? `the turn after ${at(scenario.sectors, afterKey).key.name} falls`
      : afterMove
        ? `the turn after ${at(scenario.divisions, afterMove.division).name}’s division enters ${anyOf(afterMove.enters.map(place))}`
        : timeOf(scenario, turn ?? 1);
  return `At ${place(area)}, ${when}${optional ? '; may be held back' : ''}`;
}

function Army({ scenario, side }: { scenario: Scenario; side: Side }) {
  const units = scenario.units.filter((unit) => unit.side === side);
  const strength = (all: typeof units) => {
    const guns = all.filter(({ arm }) => arm === 'guns').length;
    const brigades = all.length > guns ? [count(all.length - guns, 'brigade')] : [];
    return [...brigades, ...(guns > 0 ? [count(guns, 'battery', 'batteries')] : [])].join(', ');
  };
  const arrivals = scenario.arrivals.flatMap((arrival, id) =>
    arrival.side === side
      ? {
          label: `${arrival.name} arrives`,
          notes: [strength(units.filter((unit) => unit.arrival === id)), arrivalWords(scenario, arrival)],
          value: '',
        }
      : [],
  );
  const thresholds = scenario.commands.flatMap(({ name, side: whose, threshold }) =>
    whose === side ? `${name}\u00a0${threshold}` : [],
  );
  return (
    <Section
      title={`The ${NATION[side]} · ${count(
        sum(units, ({ stands }) => stands),
        'stand',
      )}`}
      side={side}
      paragraphs={[scenario.campaign.sides[side].aim]}
    >
      <Rows
        soft
        rows={[
          { label: 'On the field', notes: [strength(units.filter(({ area }) => area !== null))], value: '' },
          ...arrivals,
        ]}
      />
      {thresholds.length > 0 && (
        <p class="note">
          A command stops attacking when it has heavy casualties, at this many stands lost:{' '}
          {thresholds.join(' · ')}.
        </p>
      )}
    </Section>
  );
}

export function Briefing({ scenario }: { scenario: Scenario }) {
  const { campaign, attacker, defender, sectors } = scenario;
  const { turns, twilight = Infinity } = campaign;
  const keys = sectors.map(({ key }) => key.name);
  const dusk =
    twilight <= turns
      ? ` Twilight comes at ${timeOf(scenario, twilight)}: guns and leaders reach less far, and all but close fire is weaker.`
      : '';
  const ending = [
    `It lasts ${count(turns, 'turn')}, from ${timeOf(scenario, 0)} to ${timeOf(scenario, turns)}, and the ${NATION[attacker]} moves first.${dusk}`,
    `The key ${keys.length > 1 ? 'positions are' : 'position is'} ${listOf(keys)}. ${meaningOf(scenario)}`,
    'A side has a victory condition for each key position that it holds, for each enemy command with heavy casualties, and for inflicting the greater losses.',
  ];
  return (
    <>
      <p>{campaign.summary}</p>
      <Army scenario={scenario} side={attacker} />
      <Army scenario={scenario} side={defender} />
      <Section title="How it ends" paragraphs={ending} />
    </>
  );
}

export const campaignScreens: CampaignScreens<BrigadeTypes> = { Briefing, dateOf: timeOf };
