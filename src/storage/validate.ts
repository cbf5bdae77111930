// A game from a file is tried against the rules before it is stored.
import * as v from 'valibot';
import { SEATS } from '../engine/seat';
import { SIDES } from '../engine/side';
import type { RulesetTypes } from '../engine/ruleset';
import { calendarOf, isGame, loadRules, refereeFor } from '../games/registry';
import { Damaged } from './errors';
import type { SavedGame } from './format';
import { FORMAT, upToDate } from './migrations';
import { checked, nameIn } from './records';
import { fittedTo } from './seating';
import { freshId, NO_LOCKS, seatEntries, Summary, TWO_PEOPLE } from './summary';

const Viewer = v.picklist([...SEATS, 'table']);
const Events = v.array(v.object({ type: v.string(), side: v.nullable(v.picklist(SIDES)) }));
const Entries = v.array(
  v.variant('kind', [
    v.object({ kind: v.literal('undo') }),
    v.object({
      kind: v.literal('happening'),
      holder: v.nullable(Viewer),
      next: Viewer,
      reports: v.object({ ...seatEntries(Events), table: Events }),
      views: v.nullable(v.string()),
    }),
  ]),
);

const Anything = v.optional(v.unknown());
const Parts = v.object({ summary: Anything, setup: Anything, head: Anything, chronicle: Anything });

/** The summary of a game that has had none. `described` fills in the rest. */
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
export function described<T extends RulesetTypes>(game: SavedGame<T>): SavedGame<T> {
  const { summary, setup, head } = game;
  const referee = refereeFor(setup);
  const { turn, result } = referee.view(head.position, 'table');
  const { lastTurn } = calendarOf(setup);
  const seating = fittedTo(referee.seats, summary.seating);
  const { seats } = referee.scenario;
  const names = seats && { seatNames: Object.fromEntries(seats.map(({ id, name }) => [id, name])) };
  return {
    ...game,
    summary: { ...summary, campaign: setup.campaign.id, turn, lastTurn, result, seating, ...names },
  };
}

function tried<T>(part: string, trial: () => T): T {
  try {
    return trial();
  } catch {
    throw new Damaged(part);
  }
}

/** Throws an Unreadable that names the part at fault. A game that has lost only its summary gets a new one. */
export async function validateGame(contents: unknown): Promise<SavedGame> {
  const { summary, setup, head, chronicle } = tried('record', () => v.parse(Parts, contents));
  const parts = upToDate({ summary, setup, head, chronicle });
  const game = checked(
    v.is(Summary, parts.summary) ? parts : { ...parts, summary: blankSummary(nameIn(parts.summary)) },
  );
  if (!v.is(Entries, game.chronicle)) throw new Damaged('log');
  if (!isGame(game.setup.ruleset)) throw new Damaged('campaign');
  await loadRules(game.setup.ruleset);
  const referee = tried('campaign', () => refereeFor(game.setup));
  return tried('position', () => {
    for (const position of [game.head.position, ...game.head.undos]) {
      const { view, decision } = referee.look(position);
      if (!decision === !view.result) throw new Error('A game either asks something or is over.');
      for (const seat of referee.seats) referee.view(position, seat);
    }
    return checked(described(game));
  });
}
