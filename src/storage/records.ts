// Checks what comes out of storage, as far as that can be done without the rules.
import * as v from 'valibot';
import { Damaged } from './errors';
import type { Listing, SavedGame } from './format';
import type { Parts } from './migrations';
import { Summary } from './summary';

const Position = v.object({
  state: v.looseObject({}),
  dice: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4)),
});
const Head = v.object({ revision: v.number(), position: Position, undos: v.array(Position) });
const Setup = v.object({
  ruleset: v.string(),
  campaign: v.looseObject({}),
  map: v.object({ id: v.string() }),
});
const Named = v.pick(Summary, ['name']);

export const OwnCampaign = v.object({ id: v.string(), text: v.string() });

export function checkedGame({ summary, setup, head, chronicle }: Parts): SavedGame {
  const parsed = v.safeParse(Summary, summary);
  if (!parsed.success) throw new Damaged('summary');
  if (!v.is(Setup, setup)) throw new Damaged('campaign');
  if (!v.is(Head, head)) throw new Damaged('position');
  if (!Array.isArray(chronicle) || chronicle.length !== head.revision + 1) throw new Damaged('log');
  // The rules judge the rest when the game is opened.
  const game: Parts = { summary: parsed.output, setup, head, chronicle };
  return game as SavedGame;
}

export const nameIn = (summary: unknown) => (v.is(Named, summary) ? summary.name : 'A game with no name');

/** `summaries` has a key for every game of which any trace is left. */
export function listingOf(summaries: Map<string, unknown>, bin: Map<string, unknown>): Listing {
  const { games, damaged, deleted }: Listing = { games: [], damaged: [], deleted: [] };
  for (const [id, summary] of summaries) {
    const at = bin.get(id);
    const parsed = v.safeParse(Summary, summary);
    if (typeof at === 'number') deleted.push({ id, name: nameIn(summary), at });
    else if (parsed.success && parsed.output.id === id) games.push(parsed.output);
    else damaged.push({ id, name: nameIn(summary) });
  }
  games.sort((a, b) => b.playedAt - a.playedAt);
  deleted.sort((a, b) => b.at - a.at);
  return { games, damaged, deleted };
}
