import type { Pick } from '../../../engine/decision';
import type { FieldArmyTypes } from '../rules';
import type { Action, Move } from '../rules/actions';
import { refusal } from '../rules/refusal';
import type { ArmyId, Board, Box, CardId, CommanderId, Commitment, Way } from '../rules/state';
import type * as kit from '../../../ui/kit/panel-props';
import type { Names } from './names';
import { REFUSALS } from './refusals';

export interface Selection extends kit.Selection {
  way?: Way;
  /** The route to the target, if not the one suggested. */
  move?: Move;
  /** The part of the selected army that is to move. */
  detach?: Box;
  dialog?: 'split' | 'send';
  sortie?: 'cavalry-raid' | 'steam';
  card?: CardId;
  commanders?: readonly CommanderId[];
  commitment?: Commitment;
  confirming?: boolean;
  /** He took the device to read his boxes, so the map gives way to them. */
  readingBoxes?: true;
}

export interface PanelProps extends kit.PanelProps<FieldArmyTypes, Selection> {
  names: Names;
  board: Board;
  /** What the computer has to say, in place of the question. */
  prompt: kit.Prompt | null;
  /** Hands the device to the player who is asked, and takes up this selection behind the curtain. */
  openBoxes: (selection: Selection) => void;
  /** Gives each a marker, as the player's turns come round. */
  placeMarkers: (armies: readonly ArmyId[]) => void;
}

/** Why the rules would refuse an action, in words. */
export function objectionTo({ scenario, view }: PanelProps, action: Action): string | null {
  const why = refusal(scenario, view, action);
  return why && REFUSALS[why];
}

export function pickIn({ choices }: PanelProps): Pick<Action> | undefined {
  return choices.find((choice) => choice.kind === 'pick');
}
