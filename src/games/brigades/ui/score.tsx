// The score: the verdict against history, which is the result, and the victory conditions beside it.
import type { NearGoal } from '../../../engine/goals';
import { at, best, unique } from '../../../engine/lists';
import type { Result } from '../../../engine/result';
import { enemyOf, type Side } from '../../../engine/side';
import { count, listOf, NATION, resultName } from '../../../ui/common/words';
import type { WordedScore } from '../../../ui/kit/score';
import { type Field, fieldOf, hasHeavyCasualties } from '../rules/field';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import { conditionCounts, footholdsOf, verdictOf } from '../rules/victory';
import { meaningOf } from './Briefing';
import { History, Ledgers } from './ScorePages';

/** A battle that never happened has no history to beat. */
const aimOf = ({ campaign }: Scenario) => (campaign.history ? 'beat history' : 'win');

function standingOf(field: Field) {
  const { attacker, defender, campaign } = field.scenario;
  const [counts, footholds] = [conditionCounts(field), footholdsOf(field.state)];
  return {
    counts,
    footholds,
    lacks: campaign.footholds - footholds,
    outright: counts[attacker] > counts[defender],
  };
}

function needsOf(field: Field, side: Side): string {
  const { attacker, campaign } = field.scenario;
  const { lacks, outright, footholds } = standingOf(field);
  const [name, enemy] = [`The ${NATION[side]}`, `the ${NATION[enemyOf(side)]}`];
  const more = count(lacks, footholds > 0 ? 'more foothold' : 'foothold');
  if (side === attacker) {
    if (outright)
      return `${name} would win outright now${lacks > 0 ? `, and ${more} would make sure of a win` : ''}.`;
    return lacks > 0
      ? `${name} needs ${more} to ${aimOf(field.scenario)}.`
      : `${name} has ${campaign.history ? 'beaten history' : 'the footholds to win'}. More footholds or conditions make the victory greater.`;
  }
  if (lacks <= 0) return `${name} cannot now win, but each condition that it keeps may lessen the defeat.`;
  return `${name} ${outright ? 'must draw level in conditions, and keep' : 'wins if it keeps'} ${enemy} from ${more}.`;
}

function keyGoals(field: Field, side: Side): NearGoal[] {
  const { scenario, state, holders, brigades } = field;
  const own = holders.flatMap((holder, area) =>
    holder === side && at(brigades, area).length > 0 ? area : [],
  );
  const attacks = side === scenario.attacker;
  return scenario.sectors.flatMap(({ key }, sector) => {
    const holds = at(state.keys, sector).holder === side;
    const places =
      !holds && !attacks ? key.areas.filter((area) => holders[area] === enemyOf(side)) : key.areas;
    const ways = places.flatMap((area) =>
      own.map((from) => ({
        area,
        from,
        links: at(scenario.linksFrom(area), from),
        defended: holders[area] === enemyOf(side),
      })),
    );
    const nearest = best(
      ways.filter(({ links }) => Number.isFinite(links)),
      ({ links }) => -links,
    );
    if (!nearest) return [];
    const title = `${holds ? 'Hold' : attacks ? 'Take' : 'Take back'} ${key.name}`;
    return {
      title,
      pay: attacks ? 'footholds' : 'a condition',
      worth: 10,
      nearest,
    };
  });
}

function lossGoals(field: Field, side: Side): NearGoal[] {
  const { scenario, lost, commandsLost } = field;
  const goal = (title: string, stands: number, note: string) => ({
    title,
    pay: 'a condition',
    worth: 4 / stands,
    note: `${count(stands, 'more stand')} ${note}`,
  });
  const behind = lost[side] - lost[enemyOf(side)];
  return [
    ...scenario.commands.flatMap(({ name, side: whose, threshold }, command) =>
      whose === side || hasHeavyCasualties(field, command)
        ? []
        : goal(`Heavy casualties for ${name}`, threshold - at(commandsLost, command), 'to its threshold'),
    ),
    ...(behind >= 0 ? [goal('Inflict the greater losses', behind + 1, 'than it loses')] : []),
  ];
}

function reasonOf(field: Field, result: Result): string {
  const { scenario, state } = field;
  const { attacker, defender, campaign, sectors } = scenario;
  const { counts, footholds, outright } = standingOf(field);
  if (result.resigned)
    return `The ${NATION[enemyOf(result.winner)]} resigned. It stood as a ${resultName(verdictOf(field)).replace(/^./, (first) => first.toLowerCase())}.`;
  const held = unique(
    sectors.flatMap(({ key }, sector) => (at(state.keys, sector).footholds > 0 ? key.name : [])),
  );
  const earned = footholds > 0 ? `${count(footholds, 'foothold')}, at ${listOf(held)},` : 'no foothold,';
  const verdict = `The ${NATION[attacker]} earned ${earned} and needed ${campaign.footholds} to ${aimOf(scenario)}.`;
  const leader = outright ? attacker : defender;
  const conditions =
    counts[attacker] === counts[defender]
      ? `The victory conditions were even, at ${counts[attacker]} each.`
      : `The ${NATION[leader]} ${outright ? 'won outright, by' : 'led by'} ${count(counts[leader], 'victory condition')} to ${counts[enemyOf(leader)] || 'none'}.`;
  return outright ? `${conditions} ${verdict}` : `${verdict} ${conditions}`;
}

export function scoreOf(scenario: Scenario, view: View): WordedScore {
  const field = fieldOf(scenario, view);
  const { lacks, outright } = standingOf(field);
  const words = outright
    ? 'ahead outright'
    : lacks > 0
      ? `needs ${count(lacks, 'foothold')}`
      : scenario.campaign.history
        ? 'beats history'
        : 'has its footholds';
  return {
    title: 'The score',
    standing: { side: scenario.attacker, words },
    needs: (side) => needsOf(field, side),
    meaning: meaningOf(scenario),
    goalsOf: (side) => [...keyGoals(field, side), ...lossGoals(field, side)],
    reason: (result) => reasonOf(field, result),
    sheet: <Ledgers field={field} />,
    epilogue: <History field={field} />,
  };
}
