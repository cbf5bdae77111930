import type { FunctionComponent } from 'preact';
import type { RulesetTypes } from '../../engine/ruleset';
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
}
