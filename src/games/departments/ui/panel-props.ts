import type { AreaId } from '../../../engine/map';
import type * as kit from '../../../ui/kit/panel-props';
import type { DepartmentTypes } from '../rules';
import type { Action } from '../rules/actions';
import { refusal } from '../rules/refusal';
import type { Force, Id, Message, Squadron, Step } from '../rules/state';
import { forceName, type Names } from './names';
import { REFUSALS } from './refusals';

export interface Selection extends kit.Selection {
  /** The force or squadron that is picked in the area, if not its first. */
  piece?: Id;
  /** The piece that was picked before, in case the tap was meant to send it here. */
  before?: Id;
  /** What the next tap on the map chooses, if not where to go. `via` is a place on the way to the `target`. */
  aim?: 'raid' | 'via';
  /** The force's other orders are open. */
  dialog?: true;
  /** A route that waits to be confirmed. */
  proposed?: readonly Step[];
  /** The piece whose order is shown, with the other ways to the same place. */
  ordered?: Id;
  /** A message that still needs its place. */
  writing?: Message['kind'];
}

export interface PanelProps extends kit.PanelProps<DepartmentTypes, Selection> {
  names: Names;
  /** Takes an action, and has this selected afterwards. */
  actAndSelect: (action: Action, selection: Selection) => void;
  openPage: (name: string | null) => void;
  /** Whether orders can be given just now. */
  drafting: boolean;
  byFile: boolean;
}

export type Ordered = Force | Squadron;

export const pieceWith = ({ view }: PanelProps, id: Id | undefined): Ordered | undefined =>
  [...view.forces, ...view.squadrons].find((piece) => piece.id === id);

export const pieceName = (piece: Ordered) => ('ships' in piece ? 'the squadron' : forceName(piece));

export const picking = ({ area, id }: { area: AreaId; id: Id }): Selection => ({ area, piece: id });

/** Why the rules would refuse an action, in words. */
export function objectionTo({ scenario, view }: PanelProps, action: Action): string | null {
  const why = refusal(scenario, view, action);
  return why && REFUSALS[why];
}
