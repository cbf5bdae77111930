import { at, sum } from '../../../engine/lists';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import { count } from '../../../ui/common/words';
import { historyOf, type Story, together } from '../../../ui/kit/result-words';
import type { Ledger, Score } from '../../../ui/kit/score';
import type { Event } from '../rules/events';
import { goalsOf } from '../rules/goals';
import { GREAT_CITY, leadOf, pointsOf, scaleOf } from '../rules/points';
import { holderOf, homeOf, type Scenario } from '../rules/scenario';
import { type Board, POINT_KINDS, type PointKind, type View } from '../rules/state';
import { inSentence, kentuckyPar } from './Briefing';
import { namesOf } from './names';

const inPoints = (points: number) => count(points, 'point');

const KINDS: Record<PointKind, string> = {
  start: 'At the start',
  kentucky: 'Kentucky',
  cities: 'Cities taken',
  victories: 'Victories',
  ships: 'Ships sunk',
  'great-city': `Victories in a city worth ${GREAT_CITY} or more`,
  run: 'Three or more victories in a row',
  'two-cities': 'Two cities in one turn',
  'two-depots': 'Two depots destroyed in one turn',
};

/** Each time that a side scored for a place. */
const awardsIn = (log: readonly Event[], side: Side, ...kinds: PointKind[]) =>
  log.flatMap((event) =>
    event.type === 'scored' && event.side === side && event.area !== null && kinds.includes(event.kind)
      ? { ...event, area: event.area }
      : [],
  );

function ledgerOf(scenario: Scenario, board: Board, log: readonly Event[], side: Side): Ledger {
  const names = namesOf(scenario);
  const rows = POINT_KINDS.filter((kind) => board.points[side][kind] > 0).map((kind) => {
    const places = awardsIn(log, side, kind).map(({ area, points }) => `${names.area(area)} ${points}`);
    return {
      label: KINDS[kind],
      notes: [places.join(' · ')],
      value: board.points[side][kind],
    };
  });
  return { total: inPoints(pointsOf(board, side)), rows };
}

const TOLD_AS: Partial<Record<Event['type'], string>> = {
  turn: 'turn-began',
  taken: 'captured',
  decided: 'battle-opened',
};

function storyOf(scenario: Scenario, { board, turn }: View, log: readonly Event[]): Story {
  const names = namesOf(scenario);
  const when = (each: number) => `in ${inSentence(scenario, each)}`;
  const told = log.map((event) => ({
    type: TOLD_AS[event.type] ?? '',
    side: event.side,
    turn: event.turn,
    area: event.type === 'taken' || event.type === 'decided' ? event.area : undefined,
  }));
  function gainsOf(side: Side) {
    const points = board.points[side];
    const deeds = (verb: string, kinds: PointKind[]) => {
      const awards = awardsIn(log, side, ...kinds);
      const each = awards.map((award) => ({
        place: names.area(award.area),
        when: ` ${when(award.turn)}`,
        vp: award.points,
      }));
      return { ...together(verb, each), vp: sum(kinds, (kind) => points[kind]) };
    };
    return [
      deeds('taking', ['cities', 'two-cities']),
      deeds('winning at', ['victories', 'great-city', 'run']),
      deeds('sinking ships at', ['ships']),
      { what: 'Kentucky', vp: points.kentucky },
      { what: 'destroying depots', vp: points['two-depots'] },
    ];
  }
  const missesOf = (side: Side) =>
    scenario.cities
      .filter((city) => [holderOf, homeOf].every((of) => of(scenario, board, city) === enemyOf(side)))
      .map((area) => ({ area, name: names.area(area), vp: at(board.worth, area) }));
  return { history: historyOf(told, turn, when), gains: bySide(gainsOf), misses: bySide(missesOf) };
}

export function scoreSheetOf(scenario: Scenario, view: View, log: readonly Event[]): Score {
  const { board } = view;
  const lead = leadOf(board);
  const counted = `Points are never lost, and are counted after ${inSentence(scenario, scenario.campaign.turns)}.`;
  return {
    title: 'Score',
    unit: inPoints,
    ledgers: bySide((side) => ledgerOf(scenario, board, log, side)),
    leads: [lead, lead],
    scale: scaleOf(scenario, board),
    step: 1,
    note: [counted, ...kentuckyPar(scenario, board.kentucky)].join(' '),
    sudden: false,
    goalsOf: (side) => goalsOf(scenario, view, side),
    story: () => storyOf(scenario, view, log),
  };
}
