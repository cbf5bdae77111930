// Sense checks for the rules of weather, rivers, forage and fog.
import { at } from '../../../engine/lists';
import { linkBetween } from '../../../engine/map';
import type { Scenario } from '../scenario';
import { isCavalry } from '../state';
import type { SpecialRule } from './entries';
import { type Complain, repeats } from './sense';

const ONE_ONLY: readonly SpecialRule['rule'][] = [
  'secret-deployment',
  'graded-probes',
  'event-table',
  'pontoons',
  'approach-march',
  'objectives-in-supply',
  'early-end',
  'rations',
  'expedition',
  'getting-home',
];

export function checkField(scenario: Scenario, complain: Complain): void {
  const given = repeats();
  scenario.campaign.rules.forEach((rule, index) => {
    if (ONE_ONLY.includes(rule.rule) && given(rule.rule))
      complain(`rules[${index}]`, `a campaign has only one "${rule.rule}"`);
    if (rule.rule === 'vp-for-losses' && given(rule.side))
      complain(`rules[${index}]`, 'this side already has its VP for losses');
  });
  checkTable(scenario, complain);
  checkRivers(scenario, complain);
  checkTurns(scenario, complain);
  checkForces(scenario, complain);
}

function checkTable({ table, pontoons, approachMarch, campaign, calls }: Scenario, complain: Complain): void {
  const listed = repeats();
  table?.rows.forEach(({ rolls, effects }, index) => {
    const place = `${table.place}.rows[${index}]`;
    for (const roll of rolls) {
      const possible = table.dice === '2d6' ? roll <= 12 : /^[1-6][1-6]$/.test(`${roll}`);
      if (!possible) complain(`${place}.rolls`, `${table.dice} cannot roll ${roll}`);
      if (listed(roll)) complain(`${place}.rolls`, `${roll} is listed twice`);
    }
    effects.forEach((each, nth) => {
      const note = (problem: string) => complain(`${place}.effects[${nth}]`, problem);
      if (each.effect === 'pontoons-delayed' && !pontoons) note('the campaign has no "pontoons" rule');
      if (each.effect === 'approach-sooner' && !approachMarch) note('the campaign has no "approach-march"');
      if (each.effect !== 'arrival') return;
      const { id, turn } = at(campaign.setup, each.block);
      if (turn !== undefined) note(`"${id}" comes by this event, so it has no "turn"`);
      if (calls.some(({ block }) => block === each.block)) note(`"${id}" is also offered for VP`);
    });
  });
}

function checkRivers({ map, crossings, pontoons }: Scenario, complain: Complain): void {
  const listed = repeats();
  for (const { place, ends } of crossings) {
    if (!linkBetween(map, ...ends)?.river) complain(place, 'no link crosses a river between these areas');
    if (listed(ends.toSorted().join())) complain(place, 'it is listed twice');
  }
  if (pontoons && crossings.length === 0) complain(pontoons.place, 'there are no "crossings" to bridge');
}

function checkTurns({ campaign, pontoons, expedition, bounties }: Scenario, complain: Complain): void {
  for (const rule of [pontoons, expedition]) {
    if (rule && rule.turn > campaign.turns)
      complain(`${rule.place}.turn`, `the campaign ends on turn ${campaign.turns}`);
  }
  for (const { place, rises } of bounties) {
    if (rises.some(({ turn }, index) => turn <= (rises[index - 1]?.turn ?? 1) || turn > campaign.turns))
      complain(`${place}.rises`, `its turns must be in order, from 2 to ${campaign.turns}`);
  }
}

function checkForces(scenario: Scenario, complain: Complain): void {
  const { campaign, map, units, control, deployment, approachMarch, expedition, rations, grades } = scenario;
  const foreign = deployment?.areas.find((area) => control[area] !== deployment.side);
  if (deployment && foreign !== undefined)
    complain(`${deployment.place}.region`, `"${at(map.areas, foreign).id}" starts in enemy hands`);
  if (approachMarch) {
    const { turn } = at(campaign.setup, at(approachMarch.blocks, 0));
    const entries = approachMarch.blocks.map((id) => at(campaign.setup, id));
    if (turn === undefined || entries.some((each) => each.turn !== turn || each.side !== approachMarch.side))
      complain(`${approachMarch.place}.blocks`, 'they must be of one side, with the same "turn"');
    if (entries.some(({ kind }) => kind === 'garrison'))
      complain(`${approachMarch.place}.blocks`, 'a garrison does not march');
  }
  const chief = units[expedition?.chief ?? -1];
  if (expedition && chief && (chief.side !== expedition.side || !isCavalry(chief)))
    complain(`${expedition.place}.chief`, 'it is not this side’s cavalry');
  if (rations && rations.start > rations.most) complain(`${rations.place}.start`, `at most ${rations.most}`);
  if (grades && grades.medium <= grades.small) complain(`${grades.place}.medium`, 'it must be above "small"');
  for (const { place, areas } of [deployment, scenario.homecoming].filter((rule) => rule !== null)) {
    if (areas.length === 0) complain(`${place}.region`, 'it has no area in play');
  }
}
