import type { RulesetName } from '../../rules';
import { guide as blocks } from '../blocks/guide';
import { guide as fieldArmies } from '../field-armies/guide';
import type { Guide } from './guide';

export const GUIDES: { [K in RulesetName]: () => Guide<K> } = { blocks, 'field-armies': fieldArmies };
