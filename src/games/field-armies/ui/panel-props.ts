import type { Choice, Pick } from '../../../engine/decision';
import type { AreaId } from '../../../engine/map';
import type { BySide } from '../../../engine/side';
import type { Action, Move } from '../rules/actions';
import { refusal } from '../rules/refusal';
import type { Scenario } from '../rules/scenario';
import type { Board, Box, CardId, CommanderId, Commitment, View, Way } from '../rules/state';
import type { Prompt } from '../../../ui/computer/prompt';
import type { Line } from '../../../ui/game/EventList';
import type { Names } from './names';
import { REFUSALS } from './refusals';

/** A half-made choice. */
export interface Selection {
  area?: AreaId;
  target?: AreaId;
  way?: Way;
  /** The route to the target, if not the one suggested. */
  move?: Move;
  /** The part of the selected army that is to move. */
  detach?: Box;
  dialog?: 'split' | 'send';
  sortie?: 'cavalry-raid' | 'steam';
  card?: CardId;
  picked?: readonly number[];
  commanders?: readonly CommanderId[];
  commitment?: Commitment;
  confirming?: boolean;
  /** He took the device to read his boxes, so the map gives way to them. */
  readingBoxes?: true;
  /** Why the last tap did nothing. */
  objection?: string;
}

/** What a panel works from. */
export interface PanelProps {
  scenario: Scenario;
  names: Names;
  view: View;
  board: Board;
  /** Null until the game is over. */
  finalViews: BySide<View> | null;
  choices: readonly Choice<Action>[];
  /** What the last action brought about. */
  latest: readonly Line[];
  selection: Selection;
  select: (selection: Selection) => void;
  act: (...actions: Action[]) => void;
  undo: (() => void) | null;
  suggest: (() => void) | null;
  /** Against the computer. */
  solo: boolean;
  /** What the computer has to say, in place of the question. */
  prompt: Prompt | null;
  /** Hands the device to the player who is asked, and takes up this selection behind the curtain. */
  openBoxes: (selection: Selection) => void;
}

/** Why the rules would refuse an action, in words. */
export function objectionTo({ scenario, view }: PanelProps, action: Action): string | null {
  const why = refusal(scenario, view, action);
  return why && REFUSALS[why];
}

export function pickIn({ choices }: PanelProps): Pick<Action> | undefined {
  return choices.find((choice) => choice.kind === 'pick');
}

export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
