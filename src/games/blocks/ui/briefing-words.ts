// The rules of a campaign in words, for its briefing.
import { at, unique } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { anyOf, capitalised, listOf, NATION } from '../../../engine/words';
import type { Leader, Scenario } from '../rules/scenario';
import type { Topic } from '../rules/special-rule';
import { isDummy } from '../rules/state';
import { needsNoSupply } from '../rules/supply';
import { battleWords, namesOf } from '../rules/words';

/** Every rule that the lists of objectives do not already give. */
export function rulesInWords(scenario: Scenario): string[] {
  const special = (topic: Topic) =>
    scenario.specialRules
      .filter((rule) => (rule.topic ?? 'general') === topic)
      .flatMap((rule) => rule.describe?.(scenario) ?? []);
  return [
    special('scoring').join(' '),
    ...special('set-up'),
    ...dummyWords(scenario),
    ...special('general'),
    ...(scenario.campaign.trenches ? [] : ['Neither side may entrench.']),
    ...linkWords(scenario),
    ...special('strength'),
    ...arrivalWords(scenario),
    ...special('attacks'),
    ...scenario.leaders.flatMap((leader) => leaderWords(scenario, leader)),
    ...special('command'),
    ...special('leaders'),
    ...special('reinforcements'),
  ];
}

function dummyWords({ units }: Scenario): string[] {
  const [first, second] = unique(units.filter(isDummy).map(({ side }) => side));
  if (!first) return [];
  const who = second ? 'Each side' : `The ${NATION[first]}`;
  return [
    `${who} has dummy blocks, with no men in them. They march free through their own areas, and vanish when found.`,
  ];
}

function linkWords({ campaign, map }: Scenario): string[] {
  const placeName = (id: string) => map.areas.find((area) => area.id === id)?.name ?? [];
  return campaign.links
    .map(({ between, river }) => ({ ends: between.flatMap(placeName), river }))
    .filter(({ ends }) => ends.length === 2)
    .map(
      ({ ends, river }) => `${listOf(ends)} are joined by a ${river ? `bridge over the ${river}` : 'road'}.`,
    );
}

function arrivalWords(scenario: Scenario): string[] {
  const names = namesOf(scenario);
  return scenario.units
    .filter(
      ({ id, turn }) => turn > 0 && Number.isFinite(turn) && !scenario.approachMarch?.blocks.includes(id),
    )
    .map(
      ({ name, area, orAt, turn }) =>
        `On turn ${turn}, ${name} will arrive at ${names.area(area)}${orAt.length > 0 ? `, or if the enemy is there at ${anyOf(orAt.map(names.area))}` : ''}.`,
    );
}

function leaderWords(scenario: Scenario, leader: Leader): string[] {
  const { id, name, reaction } = leader;
  const relief = scenario.successions.find(({ byEvent, successor }) => byEvent && successor === id);
  const roll = reaction < 6 ? `, on a die of ${reaction} or less` : '';
  const reacts = `After enemy orders, ${name} may send one infantry block near him into an attacked area${roll}.`;
  const gifts = [...battleWords(leader), ...(reaction > 0 ? [reacts] : [])];
  if (!relief) return gifts;
  return [
    [`An event may put ${name} in ${namesOf(scenario).leader(relief.leader)}’s place.`, ...gifts].join(' '),
  ];
}

/** A region has only its id: `south-of-the-potomac` is "South of the Potomac". */
const regionName = (id: string) =>
  capitalised(
    id.replace(/[^-]+/g, (word) => (/^(of|the|and)$/.test(word) ? word : capitalised(word))),
  ).replaceAll('-', ' ');

/** Where a side's supply comes from, and who rolls for its CAP. */
export function commandWords(scenario: Scenario, side: Side): string {
  const { campaign, map, leaders, commanders } = scenario;
  const { sources, sourceRegions } = campaign.sides[side];
  const named = map.areas.filter(({ id }) => sources.includes(id));
  const otherPorts = side === 'union' && map.areas.some((area) => area.port && !named.includes(area));
  const from = [
    ...named.map(({ name }) => name),
    ...sourceRegions.map((id) => `any area it holds in the region ${regionName(id)}`),
    ...(otherPorts ? ['any port it holds'] : []),
  ];
  const commander = commanders[side];
  const { name, rating } = commander === null ? { name: '', rating: 0 } : at(leaders, commander);
  const roll = rating > 1 ? `${name} gives 1 more CAP on a turn when two dice make ${rating} or less. ` : '';
  return needsNoSupply(scenario, side)
    ? `${roll}The army lives off the country.`
    : `${roll}Supply comes from ${listOf(from)}.`;
}
