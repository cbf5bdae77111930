// A campaign's special rules in words, for its briefing and for the moments when they matter.
import { at, unique } from '../../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Leader, Scenario } from '../rules/scenario';
import { approachDue } from '../rules/special/approach-march';
import { PONTOON_CAP, UNDER_FIRE } from '../rules/special/pontoons';
import type {
  ApproachMarch,
  Ban,
  Call,
  Capitulation,
  Expedition,
  Rations,
  Reinforcement,
  RiverCrossing,
  Succession,
} from '../rules/special/types';
import { isDummy } from '../rules/state';
import type { View } from '../rules/view';
import {
  anyOf,
  capitalised,
  count,
  diceCount,
  halves,
  listOf,
  NATION,
  SIDE,
  signed,
} from '../../../ui/common/words';
import { namesOf } from './names';

export function banWords(scenario: Scenario, { title, targets, lasts, when }: Ban): string {
  const what = targets.length > 0 ? ` ${anyOf(targets.map(namesOf(scenario).area))}` : '';
  return `${title} may not attack${what} ${lasts} ${when}.`;
}

export function callWords(scenario: Scenario, { block, areas, takes }: Call): string {
  const { name, sp, kind, rating } = at(scenario.units, block);
  const where = anyOf(areas.map(namesOf(scenario).area));
  const strength = kind === 'cavalry' ? `rated ${rating}` : `${sp} SP`;
  return `${name} (${strength}) will arrive at ${where} ${takes ? count(takes, 'turn') : '1 to 6 turns'} later, or wait while the enemy holds ${areas.length > 1 ? 'them' : 'it'}.`;
}

export function needsWords({ needs, certainOn }: Reinforcement): string {
  return `a ${needs}${needs < 6 ? ' or more' : ''}${certainOn === null ? '' : `, or on turn ${certainOn}`}`;
}

/** What a leader does to his side's dice in a battle, if anything. */
export function battleWords({ name, defence, battleDie }: Leader): string[] {
  const words =
    defence === 0
      ? []
      : [`${name} ${defence > 0 ? 'adds' : 'loses'} ${diceCount(Math.abs(defence))} in defence.`];
  if (!battleDie) return words;
  const outcomes = unique(battleDie).map((dice) => {
    const faces = battleDie.flatMap((each, face) => (each === dice ? `${face + 1}` : []));
    return `${dice === 0 ? 'nothing' : signed(dice)} on a ${anyOf(faces)}`;
  });
  return [...words, `As each of his battles starts, ${name} rolls for extra dice: ${outcomes.join('; ')}.`];
}

/** What a leader in the present battle stands to score. */
export function laurelsAtStake(scenario: Scenario, { battle }: View): string[] {
  return scenario.laurels.flatMap(({ leader, side, vp, perSp }) =>
    battle?.led.includes(leader)
      ? `If he wins, ${namesOf(scenario).leader(leader)} scores ${halves(vp)} VP for every ${perSp} SP of ${SIDE[enemyOf(side)]} infantry lost: ${battle.infantryLost[enemyOf(side)]} so far.`
      : [],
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

function successionWords(scenario: Scenario, rule: Succession): string {
  const { side, leader, successor, where, needs, mostAdded } = rule;
  const { name, rating } = at(scenario.leaders, successor);
  const added = mostAdded > 0 ? `, adding 1 for each such block, up to ${mostAdded}` : '';
  return (
    `From the turn after a ${SIDE[enemyOf(side)]} block is first ${where}, the ${NATION[side]} rolls a die each turn${added}. ` +
    `On ${needs} or more ${name}${rating > 0 ? ` (rated ${rating})` : ''} relieves ${namesOf(scenario).leader(leader)}.`
  );
}

/** A region has only its id: `south-of-the-potomac` is "South of the Potomac". */
const regionName = (id: string) =>
  capitalised(
    id.replace(/[^-]+/g, (word) => (/^(of|the|and)$/.test(word) ? word : capitalised(word))),
  ).replaceAll('-', ' ');

/** Where a side's supply comes from, and who rolls for its CAP. */
export function commandWords({ campaign, map, leaders, commanders, rations }: Scenario, side: Side): string {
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
  const roll = rating > 1 ? `${name} adds a CAP when two dice make ${rating} or less. ` : '';
  return rations?.side === side
    ? `${roll}The army lives off the country.`
    : `${roll}Supply comes from ${listOf(from)}.`;
}

export const siteName = (scenario: Scenario, { ends }: RiverCrossing) =>
  ends.map(namesOf(scenario).area).join('–');

function lossWords({ lossRates: { union, confederate }, raids }: Scenario): string {
  const rate = ({ vp, perSp }: typeof union) => `${vp} VP for every ${perSp}`;
  const losses =
    rate(union) === rate(confederate)
      ? `Each side scores ${rate(union)} enemy SP lost in battle.`
      : `The Union scores ${rate(union)} enemy SP lost in battle, and the Confederacy ${rate(confederate)}.`;
  const shares = Math.max(union.vp, confederate.vp) > 1 ? ' Fewer SP score their share, rounded down.' : '';
  return `${losses}${shares} ${raids ? 'A good cavalry raid scores 1.' : 'Cavalry does not leave the map to raid.'}`;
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

/** Every rule that the lists of objectives do not already give. */
export function rulesInWords(scenario: Scenario): string[] {
  const { campaign, map, units, drafts } = scenario;
  const names = namesOf(scenario);
  const placeName = (id: string) => map.areas.find((area) => area.id === id)?.name ?? [];
  const { deployment, grades, approachMarch, lifeline, earlyEnd, rations, expedition, homecoming } = scenario;
  const bluffers = unique(units.filter(isDummy).map(({ side }) => `The ${NATION[side]}`));
  const words = [
    lossWords(scenario),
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
      `The ${NATION[enemyOf(homecoming.side)]} scores ${halves(homecoming.vp)} VP for each ${SIDE[homecoming.side]} infantry block that is lost, or does not end the campaign ${homecoming.where}.`,
    ...scenario.capitulations.map((rule) => capitulationWords(scenario, rule)),
    ...(campaign.trenches ? [] : ['Neither side may entrench.']),
    ...campaign.links
      .map(({ between, river }) => ({ ends: between.flatMap(placeName), river }))
      .filter(({ ends }) => ends.length === 2)
      .map(
        ({ ends, river }) =>
          `${listOf(ends)} are joined by a ${river ? `bridge over the ${river}` : 'road'}.`,
      ),
    ...SIDES.filter((side) => drafts[side] > 0).map(
      (side) =>
        `Each turn the ${NATION[side]} may draft ${drafts[side]} SP from its garrisons into its infantry.`,
    ),
    ...scenario.goingHome.map(({ side, turn, steps, exempt }) => {
      const spared = exempt.length > 0 ? `, none from ${names.blocks(exempt)}` : '';
      return `On turn ${turn}, ${steps} SP of ${SIDE[side]} infantry go home${spared}.`;
    }),
    ...units
      .filter(
        ({ id, turn }) => turn > 0 && Number.isFinite(turn) && !scenario.approachMarch?.blocks.includes(id),
      )
      .map(
        ({ name, area, orAt, turn }) =>
          `On turn ${turn}, ${name} will arrive at ${names.area(area)}${orAt.length > 0 ? `, or if the enemy is there at ${anyOf(orAt.map(names.area))}` : ''}.`,
      ),
    ...scenario.bans.map((ban) => banWords(scenario, ban)),
    ...scenario.leaders.flatMap((leader) => leaderWords(scenario, leader)),
    ...scenario.successions.filter(({ byEvent }) => !byEvent).map((rule) => successionWords(scenario, rule)),
    ...scenario.laurels.map(
      ({ leader, side, vp, perSp }) =>
        `A battle won with ${names.leader(leader)} in the fight scores ${halves(vp)} VP more for every ${perSp} SP of ${SIDE[enemyOf(side)]} infantry lost in it.`,
    ),
    ...scenario.calls.map(
      (call) =>
        `${call.from ? `From turn ${call.from} the` : 'The'} ${NATION[call.side]} may give ${call.toEnemy ? 'the enemy' : 'up'} ${halves(call.vp)} VP to call ${call.title}. ${callWords(scenario, call)}`,
    ),
    ...scenario.reinforcements.map(
      (rule) =>
        `The ${NATION[rule.side]} rolls in secret each turn for ${rule.title}, which comes once, on ${needsWords(rule)}. ` +
        `It adds ${rule.steps} SP to supplied infantry with ${names.leader(rule.leader)}.`,
    ),
  ];
  return words.filter((each) => typeof each === 'string');
}

/** When something is due, to follow the word "due". */
export const dueOn = ({ campaign }: Scenario, turn: number) =>
  turn > campaign.turns ? 'after the campaign ends' : `on turn ${turn}`;
