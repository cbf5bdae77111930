import { NOWHERE } from '../../../engine/hexes';
import { at, sum, unique } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { capitalised, count, halves, listOf, SIDE } from '../../../ui/common/words';
import { CampaignBriefing } from '../../../ui/kit/CampaignBriefing';
import type { CampaignScreens } from '../../../ui/kit/game-screens';
import { inVp, parMeaning } from '../../../ui/kit/score';
import type { MarchTypes } from '../rules';
import { favouredBy, partsOf, payWords } from '../rules/goals';
import { SIGHT } from '../rules/hiding';
import type { Scenario } from '../rules/scenario';
import type { Weather } from '../rules/state';
import { dateOf, namesOf, WEATHER_NAMES } from './names';

const WEATHER_EFFECTS: Record<Weather, string> = {
  rain: 'fords close, no bridge is laid, marching is slow off the pikes, and attacks are at −1',
  heat: 'tired units straggle more',
  fog: 'there are no assaults, and a unit attacks only an enemy that it began beside, at −1',
  'union-slowed': 'each Union die for a march is 1 less',
  'confederate-slowed': 'each Confederate die for a march is 1 less',
};

function pontoonWords({ campaign }: Scenario, side: Side): string {
  const kinds = campaign.sides[side].pontoons.map(({ river, most, turn }) => {
    const many = most < 99 ? `up to ${most}` : 'any number';
    return `${many} over ${river === 'any' ? 'any river' : `${river} rivers`}${turn > 1 ? ` from day ${turn}` : ''}`;
  });
  // They are laid at night, and the last day has none.
  return campaign.turns === 1 ? '' : kinds.length > 0 ? `Pontoons: ${kinds.join('; ')}.` : 'No pontoons.';
}

function sideOf(scenario: Scenario, side: Side) {
  const units = scenario.units.filter((unit) => unit.side === side);
  const later = units.filter(({ hex }) => hex === NOWHERE && scenario.deployment?.side !== side);
  const arms = unique(units.map(({ arm }) => arm)).map(
    (arm) => `${units.filter((unit) => unit.arm === arm).length} ${arm}`,
  );
  const leaders = scenario.leaders.filter((leader) => leader.side === side).map(({ name }) => name);
  const led = leaders.length > 0 ? `, under ${listOf(leaders)}` : '';
  const toCome =
    later.length > 0 ? ` ${sum(later, ({ manpower }) => manpower)} of the manpower is still to come.` : '';
  return {
    means: `${sum(units, ({ manpower }) => manpower)} manpower`,
    objectives: scenario.scoring
      .filter((line) => favouredBy(scenario, line) === side)
      .map((line) => {
        const [label, clause] = partsOf(line);
        const each = line.goal && !line.goal.each ? '' : ' each';
        return {
          label,
          notes: [!!clause && capitalised(clause)],
          value: payWords(scenario, side, line.full ?? line.vp) + each,
        };
      }),
    note: `${count(units.length, 'unit')} (${listOf(arms)})${led}.${toCome} ${pontoonWords(scenario, side)}`.trim(),
  };
}

export function rulesInWords(scenario: Scenario): string[] {
  const { campaign, deployment, forts, hooks } = scenario;
  const weather = unique(campaign.weather.map(({ kind }) => kind)).map((kind) => {
    const days = campaign.weather.flatMap((each) => (each.kind === kind ? `${each.turn}` : []));
    return `${capitalised(WEATHER_NAMES[kind])} on ${days.length > 1 ? 'days' : 'day'} ${listOf(days)}: ${WEATHER_EFFECTS[kind]}.`;
  });
  const centre = scenario.map.areas.findIndex(({ id }) => id === campaign.deployment?.around);
  return [
    ...weather,
    deployment &&
      `The ${SIDE[deployment.side]} player hides ${count(deployment.units.length, 'unit')} within ${count(campaign.deployment?.within ?? 0, 'hex', 'hexes')} of ${namesOf(scenario).place(centre)}. Each shows when it acts, or when an enemy comes within ${SIGHT} hexes.`,
    forts &&
      `${SIDE[forts.side]} forts must be stormed. Each defends even when empty, with strength ${forts.strength} and ${count(forts.guns, 'gun')}, and cannot be flanked.`,
    campaign.digging && 'Infantry may dig by day instead of marching.',
    ...hooks.map((each) => each.describe(scenario)),
  ].filter((words) => typeof words === 'string');
}

export function Briefing({ scenario }: { scenario: Scenario }) {
  const { campaign } = scenario;
  const { victory, turns } = campaign;
  const days = unique([1, turns].map((turn) => dateOf(scenario, turn)));
  const par =
    victory.par === 0
      ? ''
      : ` It is counted from ${halves(victory.par)} instead of 0, to make the game fair.`;
  // Each side's figures make no sense until it is known whose score they change.
  const summary = `${campaign.summary} ${parMeaning({ scale: victory, unit: inVp })}${par}`;
  const endings = [
    `It lasts ${count(turns, 'day')}, ${turns > 1 ? `from ${at(days, 0)} to ${at(days, 1)}` : at(days, 0)}. A day ends when both sides pass, and the score is counted after the last.`,
  ];
  return (
    <CampaignBriefing
      campaign={{ ...campaign, summary }}
      endings={endings}
      sideOf={(side) => sideOf(scenario, side)}
      rules={rulesInWords(scenario)}
      step={1}
    />
  );
}

export const campaignScreens: CampaignScreens<MarchTypes> = { Briefing, dateOf };
