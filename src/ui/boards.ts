import type { FunctionComponent } from 'preact';
import type { RulesetName } from '../rules';
import { Board as blocks } from '../games/blocks/ui/Board';
import { Board as fieldArmies } from '../games/field-armies/ui/Board';
import type { BoardProps } from './rulesets';

/** Apart from `SCREENS`, which the home screen loads. */
export const BOARDS: { [K in RulesetName]: FunctionComponent<BoardProps<K>> } = {
  blocks,
  'field-armies': fieldArmies,
};
