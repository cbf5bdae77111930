// The rules of rivers, forage and fog in words, for the briefing.
import { at, unique } from '../../engine/lists';
import { enemyOf } from '../../engine/side';
import type { Scenario } from '../../rules/blocks/scenario';
import { approachDue } from '../../rules/blocks/special/approach-march';
import { PONTOON_CAP, UNDER_FIRE } from '../../rules/blocks/special/pontoons';
import type {
  ApproachMarch,
  Capitulation,
  Expedition,
  Rations,
  RiverCrossing,
} from '../../rules/blocks/special/types';
import { isDummy } from '../../rules/blocks/state';
import { anyOf, count, halves, listOf, NATION, SIDE } from '../common/words';
import { namesOf } from './names';

export const siteName = (scenario: Scenario, { ends }: RiverCrossing) =>
  ends.map(namesOf(scenario).area).join('–');

export function lossWords({ lossRates: { union, confederate }, raids }: Scenario): string {
  const rate = ({ vp, perSp }: typeof union) => `${vp} VP for every ${perSp}`;
  const losses =
    rate(union) === rate(confederate)
      ? `Each side scores ${rate(union)} enemy SP lost in battle.`
      : `The Union scores ${rate(union)} enemy SP lost in battle, and the Confederacy ${rate(confederate)}.`;
  return `${losses} ${raids ? 'A good cavalry raid scores 1.' : 'Cavalry does not leave the map to raid.'}`;
}

export const rushWords = ({ steps }: ApproachMarch) =>
  `A die brings it 2 turns sooner on a 1 or 2, 1 on a 3 to 5, and no sooner on a 6. Each infantry block loses ${count(steps, 'step')} whatever the roll.`;

export function expeditionWords(scenario: Scenario, rule: Expedition): string {
  const { title, side, from, turn, chief, results, neglect } = rule;
  const names = namesOf(scenario);
  const prizes = listOf(results.map(({ needs, vp }) => `${needs} or more scores ${halves(vp)} VP`));
  return [
    `${title}: ${SIDE[side]} cavalry at ${anyOf(from.map(names.area))} may leave on turn ${turn - 1} or ${turn}, and is back on turn ${turn + 1}.`,
    `Two dice are rolled on turn ${turn}, adding each block’s rating, or half of it for the later start: ${prizes}.`,
    ...(chief === null ? [] : [`Take off 1 without ${names.block(chief)}.`]),
    `If nobody goes, take off 2${neglect ? `, and the ${NATION[enemyOf(side)]} scores ${halves(neglect)} VP` : ''}.`,
  ].join(' ');
}

function rationWords({ side, most, forage, richer }: Rations): string {
  const lands = richer.map((land) => `${land.forage} ${land.where}`);
  return (
    `${SIDE[side]} infantry needs no supply line. It eats a ration a turn, and with none loses a step. ` +
    `It refills to ${most} at or next to a depot as that burns, or by foraging on a die of ${listOf([...lands, `${forage}${lands.length > 0 ? ' elsewhere' : ''}`])}, ` +
    'or less. Each link marched after the first makes that 1 harder.'
  );
}

export function capitulationWords(
  scenario: Scenario,
  { side, area, heights, needs, from }: Capitulation,
): string {
  const names = namesOf(scenario);
  const adds = listOf(heights.map((each) => `${each.adds} for infantry at ${names.area(each.area)}`));
  return `${from > 1 ? `From turn ${from}, while` : 'While'} the garrison of ${names.area(area)} is out of supply, the ${NATION[side]} rolls two dice a day as its turn ends${adds && `, adding ${adds}`}. On ${needs} or more, all who are there surrender.`;
}

function riverWords(scenario: Scenario): string[] {
  const { crossings, pontoons, table } = scenario;
  const high = crossings.filter(({ ford }) => !ford).map((each) => siteName(scenario, each));
  const words = high.length > 0 ? [`There is no way over at ${anyOf(high)} without a pontoon.`] : [];
  if (!pontoons) return words;
  const when = pontoons.turn > 1 ? `, due on turn ${pontoons.turn}` : '';
  return [
    ...words,
    `The ${NATION[pontoons.side]} has ${count(pontoons.count, 'pontoon')}${when}. Laying one costs ${PONTOON_CAP} CAP, from a bank that is in supply. ` +
      `With the enemy on the far bank it needs a die of ${UNDER_FIRE} or less${table ? ', except in fog. None is laid in rain' : ''}.`,
  ];
}

export function fieldRulesInWords(scenario: Scenario): string[] {
  const { deployment, grades, approachMarch, lifeline, earlyEnd, rations, expedition, homecoming } = scenario;
  const names = namesOf(scenario);
  const bluffers = unique(scenario.units.filter(isDummy).map(({ side }) => `The ${NATION[side]}`));
  const words = [
    deployment &&
      `Before turn 1 the ${NATION[deployment.side]} sets out its blocks in secret, at ${anyOf(deployment.areas.map(names.area))}.`,
    bluffers.length > 0 &&
      `${bluffers.length > 1 ? 'Each side' : at(bluffers, 0)} has dummies. They march free through their own areas, and vanish when found.`,
    grades &&
      `A probe brings a report, which may be false. Up to ${grades.small} SP are called small, and up to ${grades.medium} medium.`,
    ...riverWords(scenario),
    approachMarch &&
      `${approachMarch.title} is due at ${names.area(at(scenario.units, at(approachMarch.blocks, 0)).area)} on turn ${approachDue(scenario, {})}. ` +
        `Once ${SIDE[enemyOf(approachMarch.side)]} infantry has been ${approachMarch.where}, it may be rushed. ${rushWords(approachMarch)}`,
    lifeline &&
      `A ${SIDE[lifeline.side]} objective counts only while it is in supply${lifeline.noFords ? ', by a line that uses no ford without a pontoon' : ''}. A line that is cut has a turn’s grace.`,
    earlyEnd &&
      `The campaign ends early if a turn ends with the ${NATION[earlyEnd.side]} holding ${halves(earlyEnd.holding)} VP of objectives, or having lost ${earlyEnd.losing} SP and over twice what the enemy has. ` +
        `The side that brought that about scores ${halves(earlyEnd.vp)} VP for each turn left.`,
    rations && rationWords(rations),
    expedition && expeditionWords(scenario, expedition),
    homecoming &&
      `The ${NATION[enemyOf(homecoming.side)]} scores ${halves(homecoming.vp)} VP for each ${SIDE[homecoming.side]} infantry block that does not end the campaign ${homecoming.where}.`,
    ...scenario.capitulations.map((rule) => capitulationWords(scenario, rule)),
  ];
  return words.filter((each) => typeof each === 'string');
}
