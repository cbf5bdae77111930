import type { FunctionComponent } from 'preact';
import type { General, Idea } from '../ai/general';
import type { Ruleset, RulesetTypes } from '../engine/ruleset';
import type { Guide } from '../ui/kit/guide';
import type { BoardProps, CampaignScreens } from '../ui/kit/game-screens';
import type { SketchSubject } from '../ui/map/sketch-subject';

/** All that the app knows of a game. Each part is loaded only when it is wanted. */
export interface GameDefinition<T extends RulesetTypes> {
  title: string;
  /** What it calls a turn, if not that. */
  turnName?: string;
  /** The guided game's card on the home screen. */
  lesson: { title: string; about: string };
  rules(): Promise<{ rules: Ruleset<T> }>;
  general(): Promise<{ general: General<T> }>;
  /** The strategies of one idea that would only repeat another here, and that its general does not play. */
  lacksIdeas?: readonly Idea[];
  /** The same general, off the main thread. */
  worker(): Worker;
  /** The build runs this one too, so it must not need a page. */
  sketch(): Promise<{ subject: SketchSubject<T> }>;
  campaignScreens(): Promise<{ campaignScreens: CampaignScreens<T> }>;
  board(): Promise<{ Board: FunctionComponent<BoardProps<T>> }>;
  guide(): Promise<{ guide: () => Guide<T> }>;
  rulebook(): Promise<{ default: string }>;
}
