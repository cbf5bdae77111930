import { preference } from '../settings/preference';

const flag = (ruleset: string) => preference(`guided.${ruleset}`, ['no', 'yes'], 'no');
const flags = new Map<string, ReturnType<typeof flag>>();

/** Whether the game's guide has been played to its end. */
export function finished(ruleset: string) {
  const known = flags.get(ruleset) ?? flag(ruleset);
  flags.set(ruleset, known);
  return known;
}

/** A guided game is not stored. It is played again from its script, as far as this step. */
export const bookmarkFor = (ruleset: string, steps: number) =>
  preference(
    `bookmark.${ruleset}`,
    Array.from({ length: steps }, (_, step) => `${step}`),
    '0',
  );
