import * as v from 'valibot';
import { TooNew } from './errors';

/** A game as some version stored it. Nothing is known of its parts yet. */
export type Parts = Record<'summary' | 'setup' | 'head' | 'chronicle', unknown>;

export type Migration = (game: Parts) => Parts;

/** The first takes a game from format 1 to format 2, and so on. Add one whenever a stored shape changes. */
export const MIGRATIONS: readonly Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

const Numbered = v.looseObject({ format: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) });

/** Gives back the very same object if it needs no change, or has lost its number. */
export function upToDate(game: Parts, migrations = MIGRATIONS): Parts {
  const format = migrations.length + 1;
  const { summary } = game;
  if (!v.is(Numbered, summary) || summary.format === format) return game;
  if (summary.format > format) throw new TooNew();
  const migrated = migrations.slice(summary.format - 1).reduce((parts, migrate) => migrate(parts), game);
  return { ...migrated, summary: Object.assign({}, migrated.summary, { format }) };
}
