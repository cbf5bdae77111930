import { at } from '../../../../engine/lists';
import { linkBetween } from '../../../../engine/map';
import type { LeaderId, Scenario } from '../scenario';
import { isCavalry, isInfantry } from '../state';
import type { SpecialRule } from './entries';

export type Complain = (place: string, problem: string) => void;

/** Says of each key whether it has been given before. */
export function repeats() {
  const seen = new Set<string | number>();
  return (key: string | number) => seen.size === seen.add(key).size;
}

export function checkSpecials(scenario: Scenario, complain: Complain): void {
  checkSteps(scenario, complain);
  checkScoring(scenario, complain);
  checkBans(scenario, complain);
  checkSuccessions(scenario, complain);
  checkCalls(scenario, complain);
  checkRepeats(scenario, complain);
  checkTable(scenario, complain);
  checkRivers(scenario, complain);
  checkTurns(scenario, complain);
  checkForces(scenario, complain);
}

function checkSteps({ campaign, units, goingHome, reinforcements }: Scenario, complain: Complain): void {
  const tooLate = `the campaign ends on turn ${campaign.turns}`;
  const drafted = repeats();
  campaign.rules.forEach((rule, index) => {
    if (rule.rule === 'garrison-drafts' && drafted(rule.side)) {
      complain(`rules[${index}]`, 'this side already has garrison drafts');
    }
  });
  const sentHome = repeats();
  for (const { place, side, turn, exempt } of goingHome) {
    if (turn > campaign.turns) complain(`${place}.turn`, tooLate);
    if (sentHome(`${side} ${turn}`)) complain(place, `this side already sends men home on turn ${turn}`);
    for (const id of exempt) {
      if (at(units, id).side !== side || !isInfantry(at(units, id))) {
        complain(`${place}.exempt`, `"${at(campaign.setup, id).id}" is not this side’s infantry`);
      }
    }
  }
  for (const { place, certainOn } of reinforcements) {
    if (certainOn !== null && certainOn > campaign.turns) complain(`${place}.certainOn`, tooLate);
  }
}

function checkScoring({ bounties, inroads }: Scenario, complain: Complain): void {
  const nowhere = [
    ...bounties.filter(({ areas }) => areas.length === 0),
    ...inroads.filter(({ areas }) => areas.size === 0),
  ];
  for (const { place } of nowhere) complain(place, 'there is no area in play where it could score');
}

function checkBans({ campaign, units, bans }: Scenario, complain: Complain): void {
  const infantry = units.filter((unit) => isInfantry(unit) && unit.turn === 0);
  for (const { place, side, blocks, lasts, watched, endsOnAttack } of bans) {
    if (blocks.length === 0)
      complain(`${place}.startingAt`, 'no block of this side that can attack starts there');
    if (lasts === 'while') {
      if (watched.size === 0)
        complain(`${place}.enemyIn`, 'it has no area in play, so the ban could never begin');
      continue;
    }
    if (watched.size === 0 && !endsOnAttack) {
      complain(place, 'nothing could end the ban: it needs "enemyEnters" or "enemyAttacks"');
    }
    const inside = infantry.find((unit) => unit.side !== side && watched.has(unit.area));
    if (inside)
      complain(
        `${place}.enemyEnters`,
        `"${at(campaign.setup, inside.id).id}" starts there already, at "${at(campaign.setup, inside.id).area}"`,
      );
  }
}

function checkSuccessions({ campaign, leaders, successions }: Scenario, complain: Complain): void {
  const named = (id: LeaderId) => `"${at(campaign.leaders, id).id}"`;
  const appointed = new Set<LeaderId>();
  const relieved = repeats();
  for (const { place, side, leader, successor, watched, needs, mostAdded, byEvent } of successions) {
    if (at(leaders, leader).area === null && !appointed.has(leader)) {
      complain(`${place}.leader`, `${named(leader)} has no area, and no earlier rule appoints him`);
    }
    if (relieved(leader)) complain(`${place}.leader`, `${named(leader)} already has a successor`);
    const heir = at(leaders, successor);
    if (heir.side !== side) complain(`${place}.successor`, 'he is the enemy’s leader');
    if (heir.area !== null || appointed.has(successor)) {
      complain(`${place}.successor`, `${named(successor)} is in play already: a successor has no "area"`);
    }
    appointed.add(successor);
    if (watched.size === 0 && !byEvent) complain(`${place}.region`, 'it has no area in play');
    if (needs > 6 + mostAdded) complain(`${place}.needs`, `the best roll is ${6 + mostAdded}`);
  }
  for (const { id, area } of leaders) {
    if (area === null && !appointed.has(id)) {
      complain(`leaders[${id}].area`, 'missing, and no change of command appoints him');
    }
  }
}

function checkCalls({ campaign, calls }: Scenario, complain: Complain): void {
  const offered = repeats();
  for (const { place, block, areas, from = 1, takes = 1 } of calls) {
    const { id, kind, turn } = at(campaign.setup, block);
    if (offered(block)) complain(`${place}.block`, `"${id}" is offered twice`);
    if (turn !== undefined)
      complain(`${place}.block`, `"${id}" comes when it is called, so it has no "turn"`);
    if (kind === 'garrison' && areas.length > 1)
      complain(`${place}.orAt`, 'a garrison has only its own area');
    if (campaign.turns === 1) complain(place, 'the block could not arrive in a campaign of one turn');
    else if (from + takes > campaign.turns) complain(place, 'the block could not arrive before the end');
  }
}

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

function checkRepeats(scenario: Scenario, complain: Complain): void {
  const given = repeats();
  scenario.campaign.rules.forEach((rule, index) => {
    if (ONE_ONLY.includes(rule.rule) && given(rule.rule))
      complain(`rules[${index}]`, `a campaign has only one "${rule.rule}"`);
    if (rule.rule === 'vp-for-losses' && given(rule.side))
      complain(`rules[${index}]`, 'this side already has its VP for losses');
  });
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
