import type { FunctionComponent } from 'preact';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Side } from '../../engine/side';
import type { Match } from '../../play/match';
import type { BoardScreen } from '../../play/screen';

export interface BoardProps<T extends RulesetTypes> {
  match: Match<T>;
  screen: BoardScreen<T>;
}

/** What is shown of a campaign outside its board. */
export interface CampaignScreens<T extends RulesetTypes> {
  /** Each side's aims, the objectives and the special rules. */
  Briefing: FunctionComponent<{ scenario: T['scenario'] }>;
  dateOf: (scenario: T['scenario'], turn: number) => string;
  /** The campaign's main thrust, for the picture on its card. */
  thrustOf: (scenario: T['scenario']) => { side: Side; path: AreaId[] };
  /** The places that it is fought for, the greatest first. */
  objectivesOf: (scenario: T['scenario']) => AreaId[];
}
