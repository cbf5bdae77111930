import type { FunctionComponent } from 'preact';
import type { AreaId } from '../engine/map';
import type { Side } from '../engine/side';
import type { Match } from '../play/match';
import type { BoardScreen } from '../play/screen';
import type { RulesetName, Rulesets } from '../rules';
import { blockScreens } from '../games/blocks/ui';
import { fieldArmyScreens } from '../games/field-armies/ui';

export interface BoardProps<K extends RulesetName> {
  match: Match<K>;
  screen: BoardScreen<Rulesets[K]>;
}

export interface RulesetScreens<K extends RulesetName> {
  name: string;
  /** Each side's aims, the objectives and the special rules. */
  Briefing: FunctionComponent<{ scenario: Rulesets[K]['scenario'] }>;
  dateOf: (scenario: Rulesets[K]['scenario'], turn: number) => string;
  /** The campaign's main thrust, for the picture on its card. */
  thrustOf: (scenario: Rulesets[K]['scenario']) => { side: Side; path: AreaId[] };
  /** The places that it is fought for, the greatest first. */
  objectivesOf: (scenario: Rulesets[K]['scenario']) => AreaId[];
}

export const SCREENS: { [K in RulesetName]: RulesetScreens<K> } = {
  blocks: blockScreens,
  'field-armies': fieldArmyScreens,
};
