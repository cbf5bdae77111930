import type { AreaId } from '../../../engine/map';
import type * as kit from '../../../ui/kit/panel-props';
import type { DepartmentTypes } from '../rules';
import type { Action } from '../rules/actions';
import { refusal } from '../rules/refusal';
import type { DepartmentId, Id, Message } from '../rules/state';
import type { namesOf } from './names';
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
  /** A message that still needs its place. */
  writing?: { department: DepartmentId; kind: Message['kind'] };
}

export interface PanelProps extends kit.PanelProps<DepartmentTypes, Selection> {
  names: ReturnType<typeof namesOf>;
  /** Takes an action, and has this selected afterwards. */
  actAndSelect: (action: Action, selection: Selection) => void;
  openPage: (name: string | null) => void;
}

export const picking = ({ area, id }: { area: AreaId; id: Id }): Selection => ({ area, piece: id });

/** Why the rules would refuse an action, in words. */
export function objectionTo({ scenario, view }: PanelProps, action: Action): string | null {
  const why = refusal(scenario, view, action);
  return why && REFUSALS[why];
}
