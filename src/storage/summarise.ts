// Makes a game's summary, which takes its rules.
import { calendarOf, refereeFor } from '../engine/loaded-rules';
import type { RulesetTypes } from '../engine/ruleset';
import { seatOf } from '../engine/seat';
import { namesOfSeats } from '../engine/words';
import type { SavedGame } from './format';
import { FORMAT } from './migrations';
import { fittedTo } from './seating';
import { freshId, NO_LOCKS, type Summary, TWO_PEOPLE } from './summary';

/** The summary of a game that has had none. `summarised` fills in the rest. */
export const blankSummary = (name: string, seating = TWO_PEOPLE): Summary => ({
  id: freshId(),
  format: FORMAT,
  edition: 0,
  name,
  campaign: '',
  turn: 0,
  lastTurn: 0,
  result: null,
  seating,
  locks: NO_LOCKS,
  playedAt: Date.now(),
});

/** The game, with as much of its summary as follows from the rest made true. */
export function summarised<T extends RulesetTypes>(game: SavedGame<T>): SavedGame<T> {
  const { summary, setup, head } = game;
  const referee = refereeFor(setup);
  const { turn, result } = referee.view(head.position, 'table');
  const { lastTurn } = calendarOf(setup);
  const seating = fittedTo(referee.seats, summary.seating);
  const waiting = referee.rules.waiting(head.position.state).map(seatOf);
  const names = namesOfSeats(referee.scenario);
  return {
    ...game,
    summary: { ...summary, campaign: setup.campaign.id, turn, lastTurn, result, waiting, seating, ...names },
  };
}
