import type { AreaId } from '../../../engine/map';
import type { MarchTypes } from '../rules';
import type { Work } from '../rules/actions';
import type { LeaderId, UnitId } from '../rules/state';
import type * as kit from '../../../ui/kit/panel-props';
import type { Names } from './names';

/** `picked` holds units. */
export interface Selection extends kit.Selection {
  /** Who leads the picked units, if not the leader who is suggested. Null for a unit that acts alone. */
  leader?: LeaderId | null;
  /** What some of them do instead of marching, and the one that the leader moves to. */
  works?: readonly Work[];
  joins?: UnitId;
  /** The unit that marches next, and the hex that it attacks from, if not those that are suggested. */
  unit?: UnitId;
  from?: AreaId;
  /** The label of the special order, or other order with a sheet of its own, that is open. */
  order?: string;
  confirming?: 'pass' | 'rest' | 'force' | 'halt' | 'assault';
  /** Whether the rarer orders are listed. */
  more?: boolean;
  /** Whether a hex's ground and worth are spelled out. */
  about?: boolean;
  /** The secret set-up so far: a hex for each hidden unit. */
  hexes?: readonly AreaId[];
}

export interface PanelProps extends kit.PanelProps<MarchTypes, Selection> {
  names: Names;
}
