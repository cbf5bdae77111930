// A finished game's battles and captures, in units.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { BattleRecord, CaptureRecord, Records, Transition } from '../../../engine/records';
import { bySide, type Side } from '../../../engine/side';
import { sidesOf } from './battle';
import type { Event } from './events';
import type { Scenario } from './scenario';
import { battleOf, boxIn, type State } from './state';

type Transitions = readonly Transition<State, Event>[];

export const records = (scenario: Scenario, game: Transitions): Records => ({
  battles: battlesOf(game),
  captures: capturesOf(scenario, game),
});

/** What a surrender or a retreat costs is never shown, so it is read from the boxes before and after. */
function battlesOf(game: Transitions): BattleRecord[] {
  const openings = game.filter(({ events }) => events.some(({ type }) => type === 'battle-opened'));
  const endings = game.filter(({ after }) => after.board.battle?.over);
  return endings.map(({ after: ended }, nth) => {
    const opened = at(openings, nth).after;
    const [attacker, defender] = sidesOf(opened.board);
    const { area, margin } = battleOf(ended.board);
    return {
      turn: opened.board.turn,
      area,
      attacker,
      winner: margin ? (margin > 0 ? attacker : defender) : null,
      strength: bySide((side) => unitsInBattle(opened, side, side === attacker)),
      lost: bySide((side) => unitsOnMap(opened, side) - unitsOnMap(ended, side)),
    };
  });
}

/** The whole army, since those left in its box retreat or surrender with the rest. */
function unitsInBattle({ board, secrets }: State, side: Side, attacks: boolean): number {
  const { area, attacker, defender } = battleOf(board);
  const army = attacks ? attacker : defender;
  const garrison = Number(!attacks && board.garrisons[area] !== null);
  return garrison + (army === null ? 0 : boxIn(secrets[side], army).units.length);
}

function unitsOnMap({ board, secrets }: State, side: Side): number {
  const garrisons = board.garrisons.filter((unit, area) => unit !== null && board.control[area] === side);
  return garrisons.length + sum(secrets[side].boxes, (box) => box?.units.length ?? 0);
}

function capturesOf({ campaign, cities, home }: Scenario, game: Transitions): CaptureRecord[] {
  const captures: CaptureRecord[] = [];
  const opening = at(game, 0).before.board;
  let { turn } = opening;
  const capture = (area: AreaId, side: Side | null) => {
    if (side && cities.get(area)) captures.push({ turn, area, side });
  };
  const kentuckyJoins = (side: Side | null) => {
    for (const area of cities.keys()) if (home[area] === null) capture(area, side);
  };
  // It may choose as the first turn opens, before anybody has acted.
  if (!campaign.kentucky?.joined) kentuckyJoins(opening.kentucky);
  for (const event of game.flatMap(({ events }) => events)) {
    if (event.type === 'turn-began') turn = event.turn;
    if (event.type === 'captured' || event.type === 'reverted') capture(event.area, event.side);
    if (event.type === 'kentucky') kentuckyJoins(event.joined);
  }
  return captures;
}
