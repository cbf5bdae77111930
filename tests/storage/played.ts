import { GENERALS } from '../ai/generals';
import { playerFor } from '../../src/ai/players';
import { findCampaign } from '../../src/campaign/catalogue';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { advance, begin } from '../../src/engine/game';
import type { Moment } from '../../src/engine/referee';
import { bySeat } from '../../src/engine/seat';
import { bySide } from '../../src/engine/side';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { refereeFor, type Setup } from '../../src/games/registry';
import { blankSummary, summarised } from '../../src/storage/summarise';
import type { SavedGame } from '../../src/storage/format';

/** A game for two at its start, with seeded dice. Its id and its name are `id`. */
export const begun = <T extends RulesetTypes>(campaign: string, id = campaign, seed = 1) =>
  begunFrom(findCampaign(campaign) as Setup<T>, id, seed);

export function begunFrom<T extends RulesetTypes>(setup: Setup<T>, id: string, seed = 1): SavedGame<T> {
  const referee = refereeFor(setup);
  const { head, entry } = begin(referee, seedFrom(seed));
  const blank = blankSummary(id);
  const seating = { ...blank.seating, ...bySeat(referee.seats, () => 'person' as const) };
  return summarised({ summary: { ...blank, seating, id, playedAt: 0 }, setup, head, chronicle: [entry] });
}

type Enough<T extends RulesetTypes> = (moment: Moment<T>, next: T['action']) => boolean;

/** The game played on for so many actions, or until it is `enough` or over. */
export function playedOn<T extends RulesetTypes>(
  game: SavedGame<T>,
  enough: number | Enough<T>,
  { seed = 1, level = 'random' as 'random' | 'normal' } = {},
): SavedGame<T> {
  const referee = refereeFor(game.setup);
  const dice = new SeededDice(seedFrom(seed));
  const players = bySide(() => playerFor(GENERALS[game.setup.ruleset], referee, level));
  let { head } = game;
  const chronicle = [...game.chronicle];
  for (let moment; (moment = referee.look(head.position)).decision;) {
    const now = moment;
    const action = players[moment.decision.side](moment.decision, () => referee.viewOfAsked(now), dice);
    if (typeof enough === 'number' ? head.revision - game.head.revision === enough : enough(moment, action))
      break;
    const change = advance(referee, head, action);
    head = change.head;
    chronicle.push(change.entry);
  }
  return summarised({ ...game, head, chronicle });
}

export const withSummary = <T extends RulesetTypes>(
  game: SavedGame<T>,
  change: Partial<SavedGame['summary']>,
) => ({
  ...game,
  summary: { ...game.summary, ...change },
});
