import type { ScriptStep, Script } from '../../play/guided-game';
import type { RulesetTypes } from '../../engine/ruleset';

/** One tap: on a button whose words begin so, or on an area. */
export interface Cue {
  say: string;
  press?: string;
  tap?: string;
  /** It applies only while the question has this title. */
  under?: string;
  /** And only while just these blocks are picked. */
  picked?: readonly string[];
  /** The button is in a dialog. */
  inDialog?: boolean;
}

export interface Step<T extends RulesetTypes> extends ScriptStep<T> {
  /** Said while the game runs on to this step. */
  story?: string;
  /** Read one by one before it. */
  notes?: readonly string[];
  /** An area to point out during the first of them. */
  shows?: string;
  /** The taps that make it, in order. The enemy's steps have none, nor do those that need no asking. */
  cues?: readonly Cue[];
}

export interface Guide<T extends RulesetTypes> extends Script<T> {
  steps: readonly Step<T>[];
  /** Said while the game runs on to its result, and then over the result. */
  lastStory: string;
  farewell: string;
  /** The taps between the last step and the result, if there are any. */
  lastCues?: readonly Cue[];
}
