// What is in force on a turn, which an event table can change.
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, type Side } from '../../../engine/side';

export interface Conditions {
  readonly rain: boolean;
  readonly fog: boolean;
  readonly heat: boolean;
  /** Whether each arm of a side marches a link less. */
  readonly slow: BySide<{ infantry: boolean; cavalry: boolean }>;
  readonly cap: BySide<number>;
  readonly partisans: readonly { side: Side; area: AreaId; vp: number }[];
}

export const CALM: Conditions = {
  rain: false,
  fog: false,
  heat: false,
  slow: bySide(() => ({ infantry: false, cavalry: false })),
  cap: bySide(() => 0),
  partisans: [],
};
