import { kept, preference } from '../settings/preference';

const read = (ruleset: string) => ({
  /** Whether the game's guide has been played to its end. */
  finished: preference(`guided.${ruleset}`, ['no', 'yes'], 'no'),
  /** A guided game is not stored. It is played again from its script, as far as this step. */
  bookmark: kept(`bookmark.${ruleset}`, (text) => (/^\d+$/.test(text ?? '') ? Number(text) : 0)),
});
const known = new Map<string, ReturnType<typeof read>>();

function progressIn(ruleset: string) {
  const progress = known.get(ruleset) ?? read(ruleset);
  known.set(ruleset, progress);
  return progress;
}

export const finished = (ruleset: string) => progressIn(ruleset).finished;

export const bookmarkOf = (ruleset: string) => progressIn(ruleset).bookmark;
