// A campaign's special rules in words, for its briefing and for the moments when they matter.
import { at, unique } from '../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../engine/side';
import type { Leader, Scenario } from '../../rules/blocks/scenario';
import type { Ban, Call, Reinforcement, Succession } from '../../rules/blocks/special/types';
import type { View } from '../../rules/blocks/view';
import { anyOf, capitalised, count, diceCount, halves, listOf, NATION, SIDE, signed } from '../common/words';
import { fieldRulesInWords, lossWords } from './field-words';
import { namesOf } from './names';

export function banWords(scenario: Scenario, { title, targets, lasts, when }: Ban): string {
  const what = targets.length > 0 ? ` ${anyOf(targets.map(namesOf(scenario).area))}` : '';
  return `${title} may not attack${what} ${lasts} ${when}.`;
}

export function callWords(scenario: Scenario, { block, areas, takes }: Call): string {
  const { name, sp, kind, rating } = at(scenario.units, block);
  const where = anyOf(areas.map(namesOf(scenario).area));
  const strength = kind === 'cavalry' ? `rated ${rating}` : `${sp} SP`;
  return `${name} (${strength}) arrives at ${where} ${takes ? count(takes, 'turn') : '1 to 6 turns'} later, or waits while the enemy holds ${areas.length > 1 ? 'them' : 'it'}.`;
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

/** Every rule that the lists of objectives do not already give. */
export function rulesInWords(scenario: Scenario): string[] {
  const { campaign, map, units, drafts } = scenario;
  const names = namesOf(scenario);
  const placeName = (id: string) => map.areas.find((area) => area.id === id)?.name ?? [];
  return [
    lossWords(scenario),
    ...fieldRulesInWords(scenario),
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
          `On turn ${turn}, ${name} arrives at ${names.area(area)}${orAt.length > 0 ? `, or if the enemy is there at ${anyOf(orAt.map(names.area))}` : ''}.`,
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
}
