import type { RulesetName, Rulesets } from '../../rules';
import { blockHints } from '../../games/blocks/rules/play-hints';
import type { PlayHints } from '../../engine/play-hints';
import { fieldArmyHints } from '../../games/field-armies/rules/play-hints';

export const PLAY_HINTS: { [K in RulesetName]: PlayHints<Rulesets[K]> } = {
  blocks: blockHints,
  'field-armies': fieldArmyHints,
};
