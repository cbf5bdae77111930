// A game from a file is tried against the rules before it is stored.
import * as v from 'valibot';
import { SEATS } from '../engine/seat';
import { SIDES } from '../engine/side';
import { isGame, loadRules, refereeFor } from '../games/registry';
import { Damaged } from './errors';
import type { SavedGame } from './format';
import { upToDate } from './migrations';
import { checkedGame, nameIn } from './records';
import { blankSummary, summarised } from './summarise';
import { Count, seatEntries, Summary } from './summary';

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
      byOrder: v.optional(v.object({ words: v.nullable(v.string()), used: v.optional(Count) })),
      sealed: v.optional(v.object({ actions: v.pipe(v.array(v.unknown()), v.nonEmpty()) })),
    }),
  ]),
);

const Anything = v.optional(v.unknown());
const Parts = v.object({ summary: Anything, setup: Anything, head: Anything, chronicle: Anything });

function orDamaged<T>(part: string, trial: () => T): T {
  try {
    return trial();
  } catch {
    throw new Damaged(part);
  }
}

/** Throws an Unreadable that names the part at fault. A game that has lost only its summary gets a new one. */
export async function validateGame(contents: unknown): Promise<SavedGame> {
  const { summary, setup, head, chronicle } = orDamaged('record', () => v.parse(Parts, contents));
  const parts = upToDate({ summary, setup, head, chronicle });
  const game = checkedGame(
    v.is(Summary, parts.summary) ? parts : { ...parts, summary: blankSummary(nameIn(parts.summary)) },
  );
  if (!v.is(Entries, game.chronicle)) throw new Damaged('log');
  if (!isGame(game.setup.ruleset)) throw new Damaged('campaign');
  await loadRules(game.setup.ruleset);
  const referee = orDamaged('campaign', () => refereeFor(game.setup));
  return orDamaged('position', () => {
    for (const position of [game.head.position, ...game.head.undos, game.head.opening ?? []].flat()) {
      const { view, decision } = referee.look(position);
      if (!decision === !view.result) throw new Error('A game either asks something or is over.');
      for (const seat of referee.seats) referee.view(position, seat);
    }
    return checkedGame(summarised(game));
  });
}
