import type * as kit from '../../../ui/kit/panel-props';
import type { BrigadeTypes } from '../rules';
import type { Instruction } from '../rules/actions';
import type { Field } from '../rules/field';
import type { DivisionId, UnitId } from '../rules/scenario';
import type { Names } from './names';

/** Whom an order is for. */
export type Who = { division: DivisionId } | { unit: UnitId };

export interface Selection extends kit.Selection {
  /** With none, it is the first of those in the selected area. */
  who?: Who;
  /** They have just had their order, so the next tap on the map begins another. */
  ordered?: true;
  /** Playing on may cost many turns, so it is asked twice. */
  playingOn?: true;
}

export interface PanelProps extends kit.PanelProps<BrigadeTypes, Selection> {
  names: Names;
  field: Field;
  /** Whether somebody here is giving orders. */
  ordering: boolean;
  /** Gives it and goes on to `next`, or says why it cannot be given. */
  give: (instruction: Instruction, next: Selection) => void;
}
