import type { RulesetName, Rulesets } from '../../rules';
import { blockCustoms } from '../../games/blocks/rules/play-hints';
import type { Customs } from '../../engine/play-hints';
import { fieldArmyCustoms } from '../../games/field-armies/rules/play-hints';

export const CUSTOMS: { [K in RulesetName]: Customs<Rulesets[K]> } = {
  blocks: blockCustoms,
  'field-armies': fieldArmyCustoms,
};
