import type { RulesetName } from '../../rules';
import { preference } from '../settings/preference';

const flag = (ruleset: RulesetName) => preference(`guided.${ruleset}`, ['no', 'yes'], 'no');

export const finished = { blocks: flag('blocks'), 'field-armies': flag('field-armies') };

/** A guided game is not stored. It is played again from its script, as far as this step. */
export const bookmarkFor = (ruleset: RulesetName, steps: number) =>
  preference(
    `bookmark.${ruleset}`,
    Array.from({ length: steps }, (_, step) => `${step}`),
    '0',
  );
